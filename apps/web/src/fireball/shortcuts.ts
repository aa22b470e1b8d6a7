import type { FireballAction } from "@tinderbox/engine/play";
import type { Shortcut } from "../ui/shortcuts.tsx";
import { undoShortcuts } from "../ui/shortcuts.tsx";
import type { BoardControls } from "./use-fireball.ts";

function keysFor({
  dispatch,
}: BoardControls): (name: string, label: string, action: FireballAction) => Shortcut {
  return (name, label, action) => ({ keys: [name], label, run: () => dispatch(action) });
}

/** The keys of a board that need no coach. */
export function markingShortcuts(game: BoardControls, announce: (text: string) => void): Shortcut[] {
  const { play, dispatch } = game;
  const key = keysFor(game);
  return [
    { keys: [], shown: "Arrows", label: "Move over the cannons and cells" },
    { keys: [], shown: "Enter", label: "Fire a cannon, or mark a post" },
    { keys: ["m"], label: "Mark a cell maybe, or try a cannon without firing it" },
    { keys: ["x"], label: "Mark a cell empty, or a cannon's whole lane" },
    {
      keys: ["b"],
      label: "Go to the board",
      run: () => document.querySelector<HTMLElement>('.board [tabindex="0"]')?.focus(),
    },
    key("p", "Draw your shots through your marks", { kind: "paths" }),
    key("z", "Take all marks off", { kind: "clear-all" }),
    key("s", "Turn the maybes into posts", { kind: "mark-maybes" }),
    ...undoShortcuts(dispatch),
    ...(play.can.check ? [key("c", "Check your final answer", { kind: "check" })] : []),
    {
      keys: ["w"],
      label: "Have a screen reader say the position",
      run: () => announce(play.words.spoken),
    },
  ];
}

/** The keys that a game and a board of the course have in common. */
export function boardShortcuts(game: BoardControls, announce: (text: string) => void): Shortcut[] {
  const key = keysFor(game);
  return [
    ...markingShortcuts(game, announce),
    key("h", "Ask for a hint, and read on", { kind: "hint" }),
    key("t", "Have the coach prove the hint's idea", { kind: "prove" }),
    key("a", "Do what the hint says", { kind: "apply" }),
    ...(game.play.can.check ? [key("o", "Show or hide the odds", { kind: "odds" })] : []),
  ];
}
