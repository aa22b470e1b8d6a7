// How a game's puzzles are dealt. Opening a game reads this, and names no game.
import type { GameTypes } from "../../core/game.ts";
import type { Log } from "../../core/log.ts";
import type { Refusal, Result } from "../../core/result.ts";
import type { Standing } from "../../saves/standing.ts";
import type { Job, JobName, JobValue } from "./jobs.ts";

/** A puzzle, ready to be played. */
export interface Deal<Types extends GameTypes> {
  readonly puzzle: Types["puzzle"];
  /** Given if the player knows its secrets from the start. */
  readonly standing?: Standing;
  /** The deal after this one, where a seed or a script decides it. */
  next?(log: Log<Types>): Dealt<Types>;
}

/** A date's puzzle. */
export interface Daily<Puzzle = unknown> {
  readonly day: string;
  readonly puzzle: Puzzle;
}

/** Work for a worker, and what its answer comes to. */
export interface SlowWork<Value, Name extends JobName = JobName> {
  readonly job: Job<Name>;
  /** What the player is told while they wait. */
  readonly text: string;
  /** Given for a deal that no seed has asked for: any other of the same kind would do. */
  readonly randomKind?: string;
  finish(answer: JobValue<Name>): Value;
}

/** A deal that could keep the player waiting is left to a worker. */
export type Dealt<Types extends GameTypes> = Result<Deal<Types>> | SlowWork<Deal<Types>>;

/** What some options ask for: a date's puzzle, or a deal and the unfinished games that would do instead. */
export type Wanted<Types extends GameTypes> =
  | { readonly day: string }
  /** Too little to deal from, so only a game that was begun will do. */
  | { readonly unlessBegun: Refusal }
  | {
      deal(freshSeed: string): Dealt<Types>;
      /** Left out where the options name one puzzle, which only the deal can tell. */
      accepts?(puzzle: Types["puzzle"]): boolean;
    };

export interface Dealer<Types extends GameTypes, Options> {
  /** Reads a command's options or an address's query, as typed. */
  wantedBy(options: Options, today: string): Result<Wanted<Types>>;
  /** Another puzzle of the same kind. */
  dealLike(puzzle: Types["puzzle"], seed: string): Dealt<Types>;
  /** Whether that is worth beginning while a game is played. */
  readonly dealsAhead?: boolean;
  /** The puzzle of a date, if the game has one. */
  dealDaily?(day: string): Dealt<Types>;
  /** How to find the next daily puzzle that has the same answer as a puzzle of any game. Null if none can have. */
  findDailyWithAnswer?(game: string, puzzle: unknown, from: string): SlowWork<Daily | null> | null;
  /** Whether the puzzle's answer is on show from the start. */
  showsAnswer(puzzle: Types["puzzle"]): boolean;
}
