// The screens that every front end's menus are made from. An id is also an address, and a name to type.
import type { Words } from "../core/words.ts";
import { screensWords } from "../words/screens.ts";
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
  fireball: screen(screensWords.fireball, screensWords.fireballSummary),
  riddle: screen(screensWords.riddle, screensWords.riddleSummary),
  duel: screen(screensWords.duel, screensWords.duelSummary),
  dice: screen(screensWords.dice, screensWords.diceSummary),
  table: screen(screensWords.table, screensWords.tableSummary),
  learn: screen(screensWords.learn, screensWords.learnSummary),
  "dice-lesson": screen(screensWords.diceLesson, screensWords.diceLessonSummary),
  rules: screen(screensWords.rules, screensWords.rulesSummary),
  calendar: screen(screensWords.calendar, screensWords.calendarSummary),
  history: screen(screensWords.history, screensWords.historySummary),
  stats: screen(screensWords.stats, screensWords.statsSummary),
  settings: screen(screensWords.settings, screensWords.settingsSummary),
  about: screen(screensWords.about, screensWords.aboutSummary),
  make: screen(screensWords.make, screensWords.makeSummary),
  open: screen(screensWords.open, screensWords.openSummary),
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
