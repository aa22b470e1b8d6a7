// The screens that every front end's menus are made from. An id is also an address, and a name to type.
import type { Words } from "../core/words.ts";
import { screenNamesWords } from "../words/screen-names.ts";
import type { DiceMatch } from "./games/dice/definition.ts";
import type { DuelMatch } from "./games/duel/definition.ts";
import type { FireballMatch } from "./games/fireball/definition.ts";
import type { TableMatch } from "./games/table/definition.ts";
import type { AnyMatch } from "./games.ts";

function screen(title: Words, summary: Words): { readonly title: string; readonly summary: string } {
  return {
    get title(): string {
      return title();
    },
    get summary(): string {
      return summary();
    },
  };
}

export const SCREENS = {
  fireball: screen(screenNamesWords.fireball, screenNamesWords.fireballSummary),
  riddles: screen(screenNamesWords.riddle, screenNamesWords.riddleSummary),
  duel: screen(screenNamesWords.duel, screenNamesWords.duelSummary),
  dice: screen(screenNamesWords.dice, screenNamesWords.diceSummary),
  table: screen(screenNamesWords.table, screenNamesWords.tableSummary),
  learn: screen(screenNamesWords.learn, screenNamesWords.learnSummary),
  "dice-lesson": screen(screenNamesWords.diceLesson, screenNamesWords.diceLessonSummary),
  rules: screen(screenNamesWords.rules, screenNamesWords.rulesSummary),
  calendar: screen(screenNamesWords.calendar, screenNamesWords.calendarSummary),
  history: screen(screenNamesWords.history, screenNamesWords.historySummary),
  stats: screen(screenNamesWords.stats, screenNamesWords.statsSummary),
  settings: screen(screenNamesWords.settings, screenNamesWords.settingsSummary),
  about: screen(screenNamesWords.about, screenNamesWords.aboutSummary),
  make: screen(screenNamesWords.make, screenNamesWords.makeSummary),
  open: screen(screenNamesWords.open, screenNamesWords.openSummary),
} as const;

export type ScreenId = keyof typeof SCREENS;

/** How one front end shows each game. Riddles and twists are played on Fireball's screen. */
interface GameScreens<Shown> {
  fireball(match: FireballMatch): Shown;
  elimination(match: DiceMatch): Shown;
  table(match: TableMatch): Shown;
  duel(match: DuelMatch): Shown;
}

export function showGame<Shown>(match: AnyMatch, screens: GameScreens<Shown>): Shown {
  const { game } = match;
  return screens[game === "riddle" || game === "twist" ? "fireball" : game](match as never);
}
