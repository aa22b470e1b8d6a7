import type { FireballAction, Mark, PlayScene } from "@tinderbox/engine/play";
import { TOOL_TIPS } from "@tinderbox/engine/play";
import type { ComponentProps, ReactNode } from "react";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";

interface Props {
  readonly scene: PlayScene;
  /** The mark that a tap on a cell makes. */
  readonly tool: Mark;
  /** What belongs right under the tools. */
  readonly children?: ReactNode;
  onTool(tool: Mark): void;
  dispatch(action: FireballAction): void;
}

const LABELS = {
  maybe: "Maybe",
  empty: "Empty",
  paths: "Paths",
  odds: "Odds",
  hint: "Hint",
  undo: "Undo",
  redo: "Redo",
};

function Tool({ name, ...rest }: ComponentProps<typeof Button> & { name: keyof typeof LABELS }): ReactNode {
  return (
    <Button
      className="tool"
      title={name === "undo" || name === "redo" ? undefined : TOOL_TIPS[name]}
      {...rest}
    >
      <Icon name={name} />
      {LABELS[name]}
    </Button>
  );
}

export function Tools({
  scene: { can, showsPaths, showsOdds, traits },
  tool,
  onTool,
  dispatch,
  children,
}: Props): ReactNode {
  return (
    <>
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
        {traits.hasOdds && (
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
      {children}
      <div className="buttons centred">
        <Button look="quiet" title={TOOL_TIPS.clearAll} onClick={() => dispatch({ kind: "clear-all" })}>
          Clear all
        </Button>
        <Button look="quiet" title={TOOL_TIPS.markMaybes} onClick={() => dispatch({ kind: "mark-maybes" })}>
          Turn maybes into posts
        </Button>
      </div>
    </>
  );
}
