// A match at the table: in each round every seat plays a whole box, and the lowest score wins.

import type { Game } from "../../core/game.ts";
import { GAME_OVER } from "../../core/game.ts";
import { mapResult } from "../../core/result.ts";
import type { Box, DiceView } from "../box.ts";
import { fullBox, removeFrom, throwInto, viewBox } from "../box.ts";
import type { Pair } from "../dice.ts";
import type { BoxMove } from "../game.ts";
import type { RulesChoice } from "../rule-sets.ts";
import { rulesOf } from "../rule-sets.ts";
import type { Seat } from "./seats.ts";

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
}

/** It holds no roll that has not been thrown. */
export interface TableView {
  readonly seats: readonly Seat[];
  readonly rounds: number;
  readonly played: readonly Box[];
  readonly box: DiceView;
  readonly isOver: boolean;
}

export interface TableTypes {
  readonly puzzle: TablePuzzle;
  readonly move: BoxMove;
  readonly state: TableState;
  readonly view: TableView;
}

function isOver({ puzzle, played }: TableState): boolean {
  return played.length === puzzle.rounds * puzzle.seats.length;
}

export const tableGame: Game<TableTypes> = {
  start: (puzzle) => ({ puzzle, played: [], box: fullBox(rulesOf(puzzle)), throws: 0 }),

  play(state, move) {
    if (isOver(state)) return GAME_OVER;
    const { puzzle, played } = state;
    const next =
      move.kind === "throw"
        ? throwInto(state.box, puzzle.rolls[state.throws], move.dice)
        : removeFrom(state.box, move.tiles);
    const throws = state.throws + Number(move.kind === "throw");
    return mapResult(next, (box) =>
      box.ending === null
        ? { puzzle, played, box, throws }
        : { puzzle, played: [...played, box], box: fullBox(box.rules), throws },
    );
  },

  view: (state) => ({
    seats: state.puzzle.seats,
    rounds: state.puzzle.rounds,
    played: state.played,
    box: viewBox(state.box),
    isOver: isOver(state),
  }),
  isOver,
  // A roll cannot be unseen.
  undoOf: (move) => (move.kind === "throw" ? "barred" : "allowed"),
  takeBack: (_, before) => before,
  undoAssists: false,
};
