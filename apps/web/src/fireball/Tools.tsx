import type { FireballAction, Mark, PlayScene } from "@tinderbox/engine/play";
import { TOOL_TIPS } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { Tool } from "../ui/Tool.tsx";

interface Props {
  readonly scene: PlayScene;
  /** The mark that a tap on a cell makes. */
  readonly tool: Mark;
  onTool(tool: Mark): void;
  dispatch(action: FireballAction): void;
}

/** The tools that need no coach. */
export function MarkingTools({ scene: { can, showsPaths }, tool, onTool, dispatch }: Props): ReactNode {
  const toggle = (mark: Mark): void => onTool(tool === mark ? "post" : mark);
  return (
    <>
      <Tool
        icon="maybe"
        title={TOOL_TIPS.maybe}
        aria-pressed={tool === "maybe"}
        onClick={() => toggle("maybe")}
      >
        Maybe
      </Tool>
      <Tool
        icon="empty"
        title={TOOL_TIPS.empty}
        aria-pressed={tool === "empty"}
        onClick={() => toggle("empty")}
      >
        Empty
      </Tool>
      <Tool
        icon="paths"
        title={TOOL_TIPS.paths}
        aria-pressed={showsPaths}
        disabled={!can.paths}
        onClick={() => dispatch({ kind: "paths" })}
      >
        Paths
      </Tool>
      <Tool icon="undo" disabled={!can.undo} onClick={() => dispatch({ kind: "undo" })}>
        Undo
      </Tool>
    </>
  );
}

export function Tools(props: Props): ReactNode {
  return (
    <>
      <MarkingTools {...props} />
      <Tool icon="hint" title={TOOL_TIPS.hint} onClick={() => props.dispatch({ kind: "hint" })}>
        Hint
      </Tool>
    </>
  );
}
