import type { GameTypes } from "./game.ts";
import type { Result } from "./result.ts";

/** A game's stored form: words with single spaces between them. Saves and share codes depend on every one. */
export interface Notation<Types extends GameTypes> {
  writePuzzle(puzzle: Types["puzzle"]): string;
  readPuzzle(text: string): Result<Types["puzzle"]>;
  writeMove(move: Types["move"]): string;
  readMove(text: string, puzzle: Types["puzzle"]): Result<Types["move"]>;
  /** Equal for two puzzles if playing one gives the other away. */
  identify(puzzle: Types["puzzle"]): string;
  /** For a puzzle that is more than its answer: the identity of the bare answer, as someone might type it in. */
  identifyAnswer?(puzzle: Types["puzzle"]): string;
  /** For a puzzle whose length is a secret: how many more words it could have had. Null for any other. */
  spareWords?(puzzle: Types["puzzle"]): number | null;
  /** For share codes, which spend one byte a word. Words may be added at the end, and never moved. */
  readonly words: readonly string[];
  /** Those of the words that begin a move. */
  readonly verbs: readonly string[];
}
