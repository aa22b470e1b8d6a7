import { lowestOf } from "../core/numbers.ts";
import type { Result } from "../core/result.ts";
import { mapResult } from "../core/result.ts";
import { finishInTurns } from "../core/steps.ts";
import { Board } from "../dice/board.ts";
import type { DiceRules, DiceRulesName } from "../dice/rule-sets.ts";
import { DICE_RULES, scoreOf } from "../dice/rule-sets.ts";
import { CourseProgress } from "../progress/course-progress.ts";
import { BoardMarks } from "../saves/board-marks.ts";
import { localDay } from "../saves/days.ts";
import { makingRoom } from "../saves/make-room.ts";
import { thoseThatCount } from "../saves/ranking.ts";
import { SafeStore } from "../saves/safe-store.ts";
import type { Verify } from "../saves/saved-game.ts";
import { SavedGames } from "../saves/saved-games.ts";
import type { PlayerData } from "../sharing/export-file.ts";
import { sessionWords } from "../words/session.ts";
import { DICE, groupOfDice } from "./games/dice/definition.ts";
import { moveDiceInHandToLogs } from "./games/dice/migration.ts";
import { GAMES } from "./games.ts";
import { type AnyOpening, type OpenRequest, open } from "./open.ts";
import type { Coach } from "./session/coach.ts";
import { DealsAhead } from "./session/deals-ahead.ts";
import { Matches } from "./session/matches.ts";
import type { World } from "./session/world.ts";

/** One process or one page visit: the player's data on this device, and the one way into a game. */
export class Run implements PlayerData {
  readonly storage: SafeStore;
  readonly saves: SavedGames;
  readonly matches: Matches;
  readonly course: CourseProgress;
  readonly boards: BoardMarks;
  readonly verify: Verify = (saved) => this.matches.late.verify(saved);
  #roomMade: Promise<boolean> = Promise.resolve(false);

  constructor(world: World) {
    this.storage = new SafeStore(world.shelf);
    this.saves = new SavedGames(this.storage, GAMES, world.archive);
    this.matches = new Matches(this.saves, GAMES, world);
    this.course = new CourseProgress(this.storage);
    this.boards = new BoardMarks(this.storage);
    moveDiceInHandToLogs(this.matches);
  }

  get today(): string {
    return localDay(this.matches.now());
  }

  /** From now on the next riddle is dealt while one is played. Nobody should wait for this coach to be idle. */
  dealAheadWith(coach: Coach): void {
    this.matches.dealsAhead = new DealsAhead(coach);
  }

  /** Moves older games to the archive, if it is time to. True if it moved any. `pause` gives the app a turn. */
  makeRoom(pause: () => Promise<unknown>): Promise<boolean> {
    // One at a time, or both would read the same games.
    this.#roomMade = this.#roomMade.then(() => finishInTurns(makingRoom(this.saves), pause));
    return this.#roomMade;
  }

  /** Answers with a game, a deal in progress, a question or a refusal. */
  open(request: OpenRequest): AnyOpening {
    return open(this.matches, request) as AnyOpening;
  }

  /** The share code in a message, without the words around it. It opens nothing. */
  codeIn(message: string): Result<string> {
    return mapResult(this.matches.late.findCode(this.matches, message), ({ code }) => code);
  }

  /** The lowest score of this run, which starts as a full board's. */
  lowestScore(choice: DiceRulesName | DiceRules): number {
    const rules = typeof choice === "string" ? DICE_RULES[choice] : choice;
    return this.matches.lowest.of(groupOfDice(rules)) ?? scoreOf(rules, Board.full(rules.tileCount));
  }

  /** The best score that counts, and such lines as "Lowest this run 31" and "Best ever 12" for those that have been made. */
  lowestScoresOf(rules: DiceRules): { readonly lines: string[]; readonly best: number | null } {
    const group = groupOfDice(rules);
    const line = (words: (values: { score: number }) => string, score: number | null): string[] =>
      score === null ? [] : [words({ score })];
    const lowest = line(sessionWords.lowestThisRun, this.matches.lowest.of(group));
    const games = this.saves
      .entries(DICE.name)
      .entries.filter((entry) => entry.isOver && entry.group === group);
    const best = lowestOf(thoseThatCount(games).flatMap(({ figure }) => figure ?? []));
    return { lines: [...lowest, ...line(sessionWords.bestEver, best)], best };
  }
}
