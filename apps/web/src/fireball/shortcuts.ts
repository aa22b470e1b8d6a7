import type { FireballAction } from "@tinderbox/engine/play";
import type { Shortcut } from "../ui/shortcuts.tsx";
import { undoShortcuts } from "../ui/shortcuts.tsx";
import { siteKeysWords } from "../words/site-keys.ts";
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
    { keys: [], shown: siteKeysWords.arrowKeys(), label: siteKeysWords.move() },
    { keys: [], shown: siteKeysWords.enterKey(), label: siteKeysWords.fire() },
    { keys: ["d"], label: siteKeysWords.draw() },
    { keys: ["m"], label: siteKeysWords.maybe() },
    { keys: ["x"], label: siteKeysWords.empty() },
    {
      keys: ["b"],
      label: siteKeysWords.board(),
      run: () => document.querySelector<HTMLElement>('.board [tabindex="0"]')?.focus(),
    },
    key("p", siteKeysWords.paths(), { kind: "paths" }),
    key("z", siteKeysWords.clearMarks(), { kind: "clear-all" }),
    key("s", siteKeysWords.markMaybes(), { kind: "mark-maybes" }),
    ...undoShortcuts(dispatch),
    ...(play.can.check ? [key("c", siteKeysWords.answer(), { kind: "check" })] : []),
    {
      keys: ["w"],
      label: siteKeysWords.position(),
      run: () => announce(play.words.spoken),
    },
  ];
}

/** The keys that a game and a board of the course have in common. */
export function boardShortcuts(game: BoardControls, announce: (text: string) => void): Shortcut[] {
  const key = keysFor(game);
  return [
    ...markingShortcuts(game, announce),
    key("h", siteKeysWords.readHint(), { kind: "hint" }),
    key("t", siteKeysWords.prove(), { kind: "prove" }),
    key("a", siteKeysWords.apply(), { kind: "apply" }),
    ...(game.play.can.check ? [key("o", siteKeysWords.odds(), { kind: "odds" })] : []),
  ];
}
