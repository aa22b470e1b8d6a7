import type { Result } from "../core/result.ts";
import { mapResult } from "../core/result.ts";
import { Board } from "../dice/board.ts";
import type { DiceRequest } from "../dice/options.ts";
import type { DiceRules, DiceRulesName } from "../dice/rule-sets.ts";
import { DICE_RULES, scoreOf } from "../dice/rule-sets.ts";
import { dailyPuzzle } from "../fireball/daily.ts";
import type { FireballRequest } from "../fireball/options.ts";
import { BestFigures } from "../saves/best-figures.ts";
import { CourseProgress } from "../saves/course-progress.ts";
import { localDay } from "../saves/days.ts";
import { SafeStore } from "../saves/safe-store.ts";
import { SavedGames } from "../saves/saved-games.ts";
import type { PlayerData } from "../saves/transfer.ts";
import type { DiceMatch } from "./dice/definition.ts";
import { startDice } from "./dice/start.ts";
import type { FireballMatch } from "./fireball/definition.ts";
import { FIREBALL } from "./fireball/definition.ts";
import { startFireball } from "./fireball/start.ts";
import type { AnyMatch } from "./games.ts";
import { definitionOf, GAMES } from "./games.ts";
import type { Resume } from "./matches.ts";
import { Matches } from "./matches.ts";
import { findOpening } from "./open-code.ts";
import type { RiddleRequest } from "./riddle/options.ts";
import type { RiddleStart } from "./riddle/start.ts";
import { startRiddle } from "./riddle/start.ts";
import type { World } from "./world.ts";

/** One process or one page visit: the player's data on this device, and the ways into each game. */
export class Run implements PlayerData {
  readonly storage: SafeStore;
  readonly saves: SavedGames;
  readonly matches: Matches;
  readonly course: CourseProgress;
  readonly #best: BestFigures;

  constructor(world: World) {
    this.storage = new SafeStore(world.shelf);
    this.saves = new SavedGames(this.storage, GAMES);
    this.matches = new Matches(this.saves, world);
    this.#best = new BestFigures(this.saves);
    this.course = new CourseProgress(this.storage);
  }

  get today(): string {
    return localDay(this.matches.now());
  }

  startFireball(request: FireballRequest, resume: Resume = "never"): Result<FireballMatch> {
    return startFireball(this.matches, request, resume);
  }

  /** For a date, `never` makes another attempt, which is practice. */
  startRiddle(request: RiddleRequest, resume: Resume): RiddleStart {
    return startRiddle(this.matches, request, resume);
  }

  startDice(request: DiceRequest, resume: Resume = "never"): DiceMatch {
    return startDice(this.matches, request, resume);
  }

  /** A day's Fireball as the player left it. With `isFresh`, another attempt, which is practice. */
  openDaily(day: string = this.today, isFresh = false): FireballMatch {
    return this.matches.daily(FIREBALL, day, () => dailyPuzzle(day), isFresh);
  }

  openSaved(id: string): Result<AnyMatch> {
    return mapResult(
      this.saves.load(id),
      (stored) => this.matches.reopen(definitionOf(stored), stored) as AnyMatch,
    );
  }

  /** Opens the share code in a message, whatever it gives away. The apps ask first, through `findOpening`. */
  openCode(message: string): Result<AnyMatch> {
    return mapResult(findOpening(this.matches, message), (opening) => opening.open());
  }

  /** The lowest score of this run, which starts as a full board's. */
  lowestScore(choice: DiceRulesName | DiceRules): number {
    const rules = typeof choice === "string" ? DICE_RULES[choice] : choice;
    return this.matches.lowest.of(rules.title) ?? scoreOf(rules, Board.full(rules.tileCount));
  }

  /**
   * Tells such lines as "Lowest this run 31" and "Best ever 12", and leaves out a score that nobody has made.
   * `later` gives the app a turn between reading one batch of games and the next. Returns how to stop.
   */
  tellLowestScores(
    { title }: DiceRules,
    tell: (lines: string[]) => void,
    later: (work: () => void) => void,
  ): () => void {
    const line = (name: string, score: number | null): string[] =>
      score === null ? [] : [`${name} ${score}`];
    const lowest = line("Lowest this run", this.matches.lowest.of(title));
    let isStopped = false;
    const readOn = (): void => {
      if (isStopped) return;
      if (this.#best.readSome()) tell([...lowest, ...line("Best ever", this.#best.of(title))]);
      else later(readOn);
    };
    this.#best.startAgain();
    tell(lowest);
    readOn();
    return () => {
      isStopped = true;
    };
  }
}
