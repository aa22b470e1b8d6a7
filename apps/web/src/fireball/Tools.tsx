import type { FireballAction, FireballScene, Mark } from "@tinderbox/engine/play";
import { capitalised, TOOL_TIPS } from "@tinderbox/engine/play";
import type { ComponentProps, ReactNode } from "react";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";

interface Props {
  readonly scene: FireballScene;
  /** The mark that a tap on a cell makes. */
  readonly tool: Mark;
  onTool(tool: Mark): void;
  dispatch(action: FireballAction): void;
}

function Tool({
  name,
  ...rest
}: ComponentProps<typeof Button> & { name: keyof typeof TOOL_TIPS | "undo" | "redo" }): ReactNode {
  return (
    <Button
      className="tool"
      title={name === "undo" || name === "redo" ? undefined : TOOL_TIPS[name]}
      {...rest}
    >
      <Icon name={name} />
      {capitalised(name)}
    </Button>
  );
}

export function Tools({
  scene: { can, showsPaths, showsOdds, view },
  tool,
  onTool,
  dispatch,
}: Props): ReactNode {
  return (
    <div className="tools">
      {(["maybe", "empty"] as const).map((name) => (
        <Tool
          key={name}
          name={name}
          aria-pressed={tool === name}
          onClick={() => onTool(tool === name ? "post" : name)}
        />
      ))}
      <Tool
        name="paths"
        aria-pressed={showsPaths}
        disabled={!can.paths}
        onClick={() => dispatch({ kind: "paths" })}
      />
      {view.kind !== "riddle" && (
        <Tool
          name="odds"
          aria-pressed={showsOdds}
          disabled={!can.odds}
          onClick={() => dispatch({ kind: "odds" })}
        />
      )}
      <Tool name="hint" onClick={() => dispatch({ kind: "hint" })} />
      <Tool name="undo" disabled={!can.undo} onClick={() => dispatch({ kind: "undo" })} />
      <Tool name="redo" disabled={!can.redo} onClick={() => dispatch({ kind: "redo" })} />
    </div>
  );
}
