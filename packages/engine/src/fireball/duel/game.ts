import type { Game } from "../../core/game.ts";
import { type DuelMove, type DuelPuzzle, type DuelState, openDuel, playDuel, withSeeker } from "./state.ts";
import { type DuelView, viewDuel } from "./view.ts";

export interface DuelTypes {
  readonly puzzle: DuelPuzzle;
  readonly move: DuelMove;
  readonly state: DuelState;
  readonly view: DuelView;
}

export const duelGame: Game<DuelTypes> = {
  start: openDuel,
  play: playDuel,
  view: viewDuel,
  isOver: ({ ending }) => ending !== null,
  // Undo stops at a hand-over, so it never reaches the other player's marks.
  undoOf: ({ kind }) => (kind === "mark" ? "allowed" : kind === "hand-over" ? "barred" : "skipped"),
  takeBack(state, before) {
    const { marks } = before.seekers[state.holder].board;
    return withSeeker(state, state.holder, { board: { ...state.seekers[state.holder].board, marks } });
  },
};
