import type { MenuItem } from "../ui/MoreMenu.tsx";
import type { BoardControls } from "./use-fireball.ts";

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
