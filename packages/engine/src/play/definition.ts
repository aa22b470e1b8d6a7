import type { GameTypes } from "../core/game.ts";
import type { Log } from "../core/log.ts";
import type { Result } from "../core/result.ts";
import type { GameDefinition } from "../saves/definition.ts";
import type { Standing } from "../saves/standing.ts";
import type { Job } from "./jobs.ts";

/** A puzzle, ready to be played. */
export interface Deal<Types extends GameTypes> {
  readonly puzzle: Types["puzzle"];
  /** Given if the player knows its secrets from the start. */
  readonly standing?: Standing;
  /** The deal after this one, where a seed or a script decides it. */
  next?(log: Log<Types>): Result<Deal<Types>>;
}

/** An entry in the list of games: what saves need to know about it, and how it is dealt. */
export interface PlayDefinition<Types extends GameTypes = GameTypes, Name extends string = string>
  extends GameDefinition<Types, Name> {
  /** Another puzzle of the same kind. */
  dealLike(puzzle: Types["puzzle"], seed: string): Result<Deal<Types>>;
  /** Whether the puzzle's answer is on show from the start. */
  showsAnswer(puzzle: Types["puzzle"]): boolean;
  /** The puzzle of a date, if the game has one. */
  dailyPuzzle?(day: string): Types["puzzle"];
  /** A quick way to rule a date out, for a game whose daily puzzle is slow to deal. */
  mayBeDaily?(puzzle: Types["puzzle"], day: string): boolean;
  /** The work that gives a finished game its par, if it has one. */
  parJob?(view: Types["view"]): { readonly job: Job<"par">; readonly isQuick: boolean } | null;
}
