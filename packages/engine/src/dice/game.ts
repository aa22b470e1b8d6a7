import { GAME_OVER, type Game } from "../core/game.ts";
import { ok, type Result, refuse } from "../core/result.ts";
import { Board } from "./board.ts";
import type { Pair, Roll } from "./dice.ts";
import {
  ascending,
  explainIllegal,
  legalRemovals,
  mayThrowOneDie,
  sameTiles,
  THROW_FIRST,
  type Tiles,
} from "./moves.ts";
import { DICE_RULES, type DiceRulesName } from "./rule-sets.ts";

export interface DicePuzzle {
  readonly rules: DiceRulesName;
  /** One pair for each tile: every turn takes a tile down, so no game needs more. */
  readonly rolls: readonly Pair[];
}

export type DiceMove =
  | { readonly kind: "remove"; readonly tiles: Tiles }
  | { readonly kind: "throw"; readonly dice: 1 | 2 }
  | { readonly kind: "quit" };

export interface Turn {
  readonly roll: Roll;
  readonly tiles: Tiles;
}

export type DiceEnding = "cleared" | "stuck" | "quit";

export interface DiceState {
  readonly puzzle: DicePuzzle;
  readonly board: Board;
  readonly turns: readonly Turn[];
  readonly roll: Roll | null;
  readonly ending: DiceEnding | null;
}

export interface DiceView {
  readonly rules: DiceRulesName;
  readonly board: Board;
  readonly turns: readonly Turn[];
  /** The roll on the table. Null while the player chooses how many dice, and on a cleared board. */
  readonly roll: Roll | null;
  readonly removals: readonly Tiles[];
  readonly choosingDice: boolean;
  readonly ending: DiceEnding | null;
  readonly isOver: boolean;
}

export interface DiceTypes {
  readonly puzzle: DicePuzzle;
  readonly move: DiceMove;
  readonly state: DiceState;
  readonly view: DiceView;
}

function throwDice(state: DiceState, dice: 1 | 2): DiceState {
  const pair = state.puzzle.rolls[state.turns.length];
  if (pair === undefined) throw new RangeError("A puzzle needs one roll for each tile.");
  const roll: Roll = dice === 1 ? [pair[0]] : pair;
  const isStuck = legalRemovals(DICE_RULES[state.puzzle.rules], state.board, roll).length === 0;
  return { ...state, roll, ending: isStuck ? "stuck" : null };
}

function beginTurn(puzzle: DicePuzzle, board: Board, turns: readonly Turn[]): DiceState {
  const state: DiceState = { puzzle, board, turns, roll: null, ending: null };
  if (board.isClear) return { ...state, ending: "cleared" };
  return mayThrowOneDie(DICE_RULES[puzzle.rules], board) ? state : throwDice(state, 2);
}

function remove({ puzzle, board, turns, roll }: DiceState, tiles: Tiles): Result<DiceState> {
  if (roll === null) return THROW_FIRST;
  const rules = DICE_RULES[puzzle.rules];
  if (!legalRemovals(rules, board, roll).some((legal) => sameTiles(legal, tiles))) {
    return explainIllegal(rules, board, roll, tiles);
  }
  return ok(beginTurn(puzzle, board.without(tiles), [...turns, { roll, tiles: ascending(tiles) }]));
}

export const diceGame: Game<DiceTypes> = {
  start: (puzzle) => beginTurn(puzzle, Board.full(DICE_RULES[puzzle.rules].tileCount), []),

  play(state, move) {
    if (state.ending !== null) return GAME_OVER;
    switch (move.kind) {
      case "remove":
        return remove(state, move.tiles);
      case "throw":
        return state.roll === null
          ? ok(throwDice(state, move.dice))
          : refuse("already-thrown", "The dice are already thrown.");
      case "quit":
        return ok({ ...state, ending: "quit" });
    }
  },

  view({ puzzle: { rules }, board, turns, roll, ending }) {
    const isOver = ending !== null;
    const removals = isOver || roll === null ? [] : legalRemovals(DICE_RULES[rules], board, roll);
    return { rules, board, turns, roll, removals, choosingDice: !isOver && roll === null, ending, isOver };
  },

  isOver: ({ ending }) => ending !== null,
  undoOf: () => "allowed",
  takeBack: (_, before) => before,
  undoAssists: true,
};
