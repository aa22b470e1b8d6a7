import { type Mark, TOOL_TIPS } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import type { MenuItem } from "../ui/MoreMenu.tsx";
import { Tool } from "../ui/Tool.tsx";
import type { BoardControls } from "./use-fireball.ts";

const MARK_NAMES = { maybe: "Maybe", empty: "Empty" };

interface Props {
  readonly game: BoardControls;
  readonly hasCoach?: boolean;
  /** The mark that a tap on a cell makes. */
  readonly tool: Mark;
  onTool(tool: Mark): void;
}

export function Tools({ game: { play, dispatch }, hasCoach = true, tool, onTool }: Props): ReactNode {
  const { can, showsPaths } = play;
  return (
    <>
      {(["maybe", "empty"] as const).map((mark) => (
        <Tool
          key={mark}
          icon={mark}
          title={TOOL_TIPS[mark]}
          aria-pressed={tool === mark}
          onClick={() => onTool(tool === mark ? "post" : mark)}
        >
          {MARK_NAMES[mark]}
        </Tool>
      ))}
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
      {hasCoach && (
        <Tool icon="hint" title={TOOL_TIPS.hint} onClick={() => dispatch({ kind: "hint" })}>
          Hint
        </Tool>
      )}
    </>
  );
}

/** The tools that are wanted less often, for the menu. */
export function moreTools({ play: { can, showsOdds }, dispatch }: BoardControls): (MenuItem | false)[] {
  if (!can.play) return [];
  function toggleOdds(): void {
    // A hint would keep the place that their words need.
    dispatch({ kind: "hide-hint" });
    dispatch({ kind: "odds" });
  }
  return [
    can.odds && { label: showsOdds ? "Hide the odds" : "Odds", onSelect: toggleOdds },
    { label: "Redo", disabled: !can.redo, onSelect: () => dispatch({ kind: "redo" }) },
    { label: "Clear all", onSelect: () => dispatch({ kind: "clear-all" }) },
    { label: "Turn maybes into posts", onSelect: () => dispatch({ kind: "mark-maybes" }) },
  ];
}
