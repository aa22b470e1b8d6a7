import { type Mark, TOOL_TIPS } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import type { MenuItem } from "../ui/MoreMenu.tsx";
import { Tool } from "../ui/Tool.tsx";
import { UndoTool } from "../ui/UndoTool.tsx";
import { sitePlayWords } from "../words/site-play.ts";
import type { BoardControls } from "./use-fireball.ts";

const MARK_NAMES = { maybe: sitePlayWords.maybe, empty: sitePlayWords.empty };

interface Props {
  readonly game: BoardControls;
  readonly hasCoach?: boolean;
  /** The mark that a tap on a cell makes. */
  readonly tool: Mark;
  onTool(tool: Mark): void;
}

export function Tools({ game: { play, dispatch }, hasCoach = true, tool, onTool }: Props): ReactNode {
  const { can } = play;
  return (
    <>
      {(["maybe", "empty"] as const).map((mark) => (
        <Tool
          key={mark}
          icon={mark}
          label={MARK_NAMES[mark]()}
          title={TOOL_TIPS[mark]}
          aria-pressed={tool === mark}
          onClick={() => onTool(tool === mark ? "post" : mark)}
        />
      ))}
      <UndoTool kind="undo" can={can} dispatch={dispatch} />
      {hasCoach && (
        <Tool
          icon="hint"
          label={sitePlayWords.hint()}
          title={TOOL_TIPS.hint}
          data-takes-focus
          onClick={() => dispatch({ kind: "hint" })}
        />
      )}
    </>
  );
}

/** The tools that are wanted less often, for the menu. */
export function moreTools({
  play: { can, showsOdds, showsPaths },
  dispatch,
}: BoardControls): (MenuItem | false)[] {
  if (!can.play) return [];
  function toggleOdds(): void {
    // A hint would keep the place that their words need.
    dispatch({ kind: "hide-hint" });
    dispatch({ kind: "odds" });
  }
  return [
    can.odds && { label: showsOdds ? sitePlayWords.hideOdds() : sitePlayWords.odds(), onSelect: toggleOdds },
    can.paths && {
      label: showsPaths ? sitePlayWords.pathsOff() : sitePlayWords.paths(),
      onSelect: () => dispatch({ kind: "paths" }),
    },
    { label: sitePlayWords.redo(), disabled: !can.redo, onSelect: () => dispatch({ kind: "redo" }) },
    { label: sitePlayWords.clearAll(), onSelect: () => dispatch({ kind: "clear-all" }) },
    { label: sitePlayWords.markMaybes(), onSelect: () => dispatch({ kind: "mark-maybes" }) },
  ];
}
