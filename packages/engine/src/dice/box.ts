// One player's box: its tiles, and the throws and moves that take them down. A game alone is one box, and a table is many.

import type { Result } from "../core/result.ts";
import { ok, refuse } from "../core/result.ts";
import { diceWords } from "../words/dice.ts";
import { Board } from "./board.ts";
import type { Pair, Roll } from "./dice.ts";
import type { Tiles } from "./moves.ts";
import { ascending, explainIllegal, legalRemovals, mayThrowOneDie, sameTiles, THROW_FIRST } from "./moves.ts";
import type { DiceRules } from "./rule-sets.ts";
import { scoreOf } from "./rule-sets.ts";

export interface Turn {
  readonly roll: Roll;
  readonly tiles: Tiles;
}

export type DiceEnding = "cleared" | "stuck" | "quit";

export interface Box {
  readonly rules: DiceRules;
  readonly board: Board;
  readonly turns: readonly Turn[];
  /** The roll on the table. Null before the dice are thrown, and on a cleared board. */
  readonly roll: Roll | null;
  readonly ending: DiceEnding | null;
}

export interface DiceView extends Box {
  readonly score: number;
  readonly removals: readonly Tiles[];
  readonly choosingDice: boolean;
  readonly isOver: boolean;
}

export function fullBox(rules: DiceRules): Box {
  return { rules, board: Board.full(rules.tileCount), turns: [], roll: null, ending: null };
}

/** One die is the first of the pair. */
export function throwInto(box: Box, pair: Pair | undefined, dice: 1 | 2): Result<Box> {
  if (box.roll !== null) return refuse("already-thrown", diceWords.alreadyThrown);
  if (dice === 1 && !mayThrowOneDie(box.rules, box.board)) return refuse("two-dice", diceWords.mustThrowBoth);
  if (pair === undefined) throw new RangeError("A puzzle needs one roll for each tile.");
  const roll: Roll = dice === 1 ? [pair[0]] : pair;
  return ok({
    ...box,
    roll,
    ending: legalRemovals(box.rules, box.board, roll).length === 0 ? "stuck" : null,
  });
}

export function removeFrom({ rules, board, turns, roll }: Box, tiles: Tiles): Result<Box> {
  if (roll === null) return THROW_FIRST;
  if (!legalRemovals(rules, board, roll).some((legal) => sameTiles(legal, tiles)))
    return explainIllegal(rules, board, roll, tiles);
  const left = board.without(tiles);
  return ok({
    rules,
    board: left,
    turns: [...turns, { roll, tiles: ascending(tiles) }],
    roll: null,
    ending: left.isClear ? "cleared" : null,
  });
}

export function viewBox({ rules, board, turns, roll, ending }: Box): DiceView {
  const isOver = ending !== null;
  return {
    rules,
    board,
    turns,
    roll,
    ending,
    isOver,
    score: scoreOf(rules, board),
    removals: isOver || roll === null ? [] : legalRemovals(rules, board, roll),
    choosingDice: !isOver && roll === null && mayThrowOneDie(rules, board),
  };
}
