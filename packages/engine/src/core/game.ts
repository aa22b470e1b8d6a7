import { movesWords } from "../words/moves.ts";
import { ok, type Result, refuse } from "./result.ts";

/** The four types that a game is made of. */
export interface GameTypes {
  /** Everything that is fixed when the game starts, secrets included. */
  readonly puzzle: unknown;
  readonly move: unknown;
  readonly state: unknown;
  /** What the player has seen, and no more. */
  readonly view: { readonly isOver: boolean };
}

/** A game is a puzzle and a list of moves. Every function here is pure. */
export interface Game<Types extends GameTypes> {
  start(puzzle: Types["puzzle"]): Types["state"];
  /** A legal move that changes nothing, such as a repeated shot, gives back the same state object. */
  play(state: Types["state"], move: Types["move"]): Result<Types["state"]>;
  view(state: Types["state"]): Types["view"];
  isOver(state: Types["state"]): boolean;
  /**
   * `allowed`: it can be taken back. `assisted`: so can this, but it showed the player something, so that is help.
   * `skipped`: undo passes over it. `barred`: undo stops at it.
   */
  undoOf(move: Types["move"]): "allowed" | "assisted" | "skipped" | "barred";
  /** The state without the latest move that can be undone, given the state just before that move. */
  takeBack(state: Types["state"], before: Types["state"]): Types["state"];
}

export const GAME_OVER = refuse("game-over", movesWords.gameOver);

/** The state after `moves`, or the refusal of the first illegal one. */
export function replay<Types extends GameTypes>(
  game: Game<Types>,
  puzzle: Types["puzzle"],
  moves: readonly Types["move"][],
): Result<Types["state"]> {
  let state = game.start(puzzle);
  for (const move of moves) {
    const next = game.play(state, move);
    if (!next.ok) return next;
    state = next.value;
  }
  return ok(state);
}
