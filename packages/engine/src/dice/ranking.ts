// The legal moves of a position, ranked by their odds.

import { Board } from "./board.ts";
import type { DiceView } from "./box.ts";
import type { Roll } from "./dice.ts";
import type { DiceMove } from "./game.ts";
import { mayThrowOneDie } from "./moves.ts";
import { type Aim, compareProspects, type DiceOdds, oddsFor, type Prospects } from "./odds.ts";
import type { DiceRules } from "./rule-sets.ts";

/** A view without its board, whose methods would not survive the trip to a worker. */
export type DicePosition = Pick<DiceView, "rules" | "turns" | "roll" | "ending"> & { readonly aim?: Aim };

export interface MoveOdds extends Prospects {
  readonly move: DiceMove;
}

export function oddsOfMoves(odds: DiceOdds, rules: DiceRules, board: Board, roll: Roll | null): MoveOdds[] {
  if (roll !== null) {
    return odds
      .removals(board, roll)
      .map(({ tiles, ...prospects }) => ({ move: { kind: "remove", tiles }, ...prospects }));
  }
  return (mayThrowOneDie(rules, board) ? ([1, 2] as const) : ([2] as const))
    .map((dice): MoveOdds => ({ move: { kind: "throw", dice }, ...odds.throwing(board, dice) }))
    .sort(compareProspects);
}

/** Every legal move now, the best first. */
export function rankDiceMoves({ rules, turns, roll, aim }: DicePosition): MoveOdds[] {
  const board = Board.full(rules.tileCount).without(turns.flatMap(({ tiles }) => tiles));
  return oddsOfMoves(oddsFor(rules, aim), rules, board, roll);
}
