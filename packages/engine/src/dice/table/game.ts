// A match at the table: in each round every seat plays a whole box, and the lowest score wins.

import type { Game } from "../../core/game.ts";
import { GAME_OVER } from "../../core/game.ts";
import { mapResult, ok } from "../../core/result.ts";
import type { Seat } from "../../core/seats.ts";
import type { Box, DiceView } from "../box.ts";
import { fullBox, removeFrom, throwInto, viewBox } from "../box.ts";
import type { Pair } from "../dice.ts";
import type { DiceMove } from "../game.ts";
import type { RulesChoice } from "../rule-sets.ts";
import { rulesOf } from "../rule-sets.ts";

export interface TablePuzzle extends RulesChoice {
  readonly seats: readonly Seat[];
  readonly rounds: number;
  /** In the order in which they are thrown, whoever throws them. There is one for each tile of each box. */
  readonly rolls: readonly Pair[];
}

export interface TableState {
  readonly puzzle: TablePuzzle;
  /** The boxes that are over, in the order of play. */
  readonly played: readonly Box[];
  readonly box: Box;
  readonly throws: number;
  readonly isEndedEarly: boolean;
}

/** It holds no roll that has not been thrown. */
export interface TableView {
  readonly seats: readonly Seat[];
  readonly rounds: number;
  readonly played: readonly Box[];
  readonly box: DiceView;
  readonly isOver: boolean;
  /** Such a match is over, and has no winner. Its finished rounds stand. */
  readonly isEndedEarly: boolean;
}

export interface TableTypes {
  readonly puzzle: TablePuzzle;
  readonly move: DiceMove;
  readonly state: TableState;
  readonly view: TableView;
}

function isOver({ puzzle, played, isEndedEarly }: TableState): boolean {
  return isEndedEarly || played.length === puzzle.rounds * puzzle.seats.length;
}

export const tableGame: Game<TableTypes> = {
  start: (puzzle) => ({ puzzle, played: [], box: fullBox(rulesOf(puzzle)), throws: 0, isEndedEarly: false }),

  play(state, move) {
    if (isOver(state)) return GAME_OVER;
    if (move.kind === "quit") return ok({ ...state, isEndedEarly: true });
    const { puzzle, played } = state;
    const next =
      move.kind === "throw"
        ? throwInto(state.box, puzzle.rolls[state.throws], move.dice)
        : removeFrom(state.box, move.tiles);
    const throws = state.throws + Number(move.kind === "throw");
    return mapResult(next, (box) =>
      box.ending === null
        ? { ...state, box, throws }
        : { ...state, played: [...played, box], box: fullBox(box.rules), throws },
    );
  },

  view: (state) => ({
    seats: state.puzzle.seats,
    rounds: state.puzzle.rounds,
    played: state.played,
    box: viewBox(state.box),
    isOver: isOver(state),
    isEndedEarly: state.isEndedEarly,
  }),
  isOver,
  // A roll cannot be unseen.
  undoOf: (move) => (move.kind === "throw" ? "barred" : "allowed"),
  takeBack: (_, before) => before,
};
