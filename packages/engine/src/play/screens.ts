// The screens that every front end's menus are made from. An id is also an address, and a name to type.
import type { DiceMatch } from "./games/dice/definition.ts";
import type { DuelMatch } from "./games/duel/definition.ts";
import type { FireballMatch } from "./games/fireball/definition.ts";
import type { TableMatch } from "./games/table/definition.ts";
import type { AnyMatch } from "./games.ts";

export const SCREENS = {
  fireball: { title: "Fireball", summary: "Find the hidden posts" },
  riddle: { title: "Riddles", summary: "Work it out from clues" },
  duel: { title: "Duel", summary: "Hide posts, then race" },
  dice: { title: "Dice", summary: "Alone or together" },
  table: { title: "Table", summary: "Dice for several players" },
  learn: { title: "Learn", summary: "The course, the tutorial and the rules" },
  "dice-lesson": { title: "Dice lesson", summary: "Three throws that show how Elimination works" },
  rules: { title: "Rules", summary: "Every rule, with each kind of bounce drawn" },
  calendar: { title: "Calendar", summary: "See how each day went, and play any past day's puzzles" },
  history: { title: "History", summary: "Go on with an unfinished game, or review a past one" },
  stats: { title: "Stats", summary: "Wins, medals, streaks and scores" },
  settings: { title: "Settings", summary: "The bell, the mouse, motion and the dice" },
  about: { title: "About", summary: "What this is, and where it keeps your games" },
  make: { title: "Make a puzzle", summary: "Hide posts for a friend to find" },
  open: { title: "Open a code", summary: "Play a puzzle that a friend has sent you" },
} as const;

export type ScreenId = keyof typeof SCREENS;

/** How one front end shows each game. Riddles are played on Fireball's screen. */
interface GameScreens<Shown> {
  fireball(match: FireballMatch): Shown;
  elimination(match: DiceMatch): Shown;
  table(match: TableMatch): Shown;
  duel(match: DuelMatch): Shown;
}

export function showGame<Shown>(match: AnyMatch, screens: GameScreens<Shown>): Shown {
  return screens[match.game === "riddle" ? "fireball" : match.game](match as never);
}
