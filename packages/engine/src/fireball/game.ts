import type { Game } from "../core/game.ts";
import type { RiddlePuzzle } from "./state.ts";
import {
  type FireballMove,
  type FireballPuzzle,
  type FireballState,
  openingState,
  playFireball,
} from "./state.ts";
import { type FireballView, viewFireball } from "./view.ts";

export interface FireballTypes {
  readonly puzzle: FireballPuzzle;
  readonly move: FireballMove;
  readonly state: FireballState;
  readonly view: FireballView;
}

export interface RiddleTypes extends FireballTypes {
  readonly puzzle: RiddlePuzzle;
}

export const fireballGame: Game<FireballTypes> = {
  start: openingState,
  play: playFireball,
  view: viewFireball,
  isOver: ({ ending }) => ending !== null,
  // A shot's result cannot be unseen.
  undoOf: (move) => (move.kind === "mark" ? "allowed" : "skipped"),
  takeBack: (state, { marks }) => ({ ...state, marks }),
};
