// Where the score of a game alone came from: par, luck and mistakes.

import { sum } from "../core/numbers.ts";
import { Board } from "./board.ts";
import type { Roll } from "./dice.ts";
import type { DiceMove } from "./game.ts";
import { mayThrowOneDie } from "./moves.ts";
import { oddsFor } from "./odds.ts";
import { type DicePosition, oddsOfMoves } from "./ranking.ts";
import { scoreOf } from "./rule-sets.ts";

/** One choice, or the roll that left none. */
export interface DiceStep {
  /** Null for a choice made before the roll. */
  readonly roll: Roll | null;
  /** What the roll did to the expected score. Below 0 is good luck. */
  readonly luck: number;
  readonly move: DiceMove | null;
  readonly best: DiceMove | null;
  /** The expected points that the move cost against the best one. */
  readonly cost: number;
}

/** `par + luck + mistakes` is the score. */
export interface DiceReview {
  readonly score: number;
  readonly par: number;
  readonly luck: number;
  readonly mistakes: number;
  readonly steps: readonly DiceStep[];
}

/** Follows the expected score from par to the final score. Each change is a roll's doing or a choice's. */
export function reviewDiceGame({ rules, turns, roll: lastRoll, ending }: DicePosition): DiceReview {
  const odds = oddsFor(rules);
  let board = Board.full(rules.tileCount);
  const par = odds.beforeRoll(board).expectedScore;
  let expected = par;
  const steps: DiceStep[] = [];

  function step(roll: Roll | null, move: DiceMove | null, expectedAfter: number): void {
    const [best] = oddsOfMoves(odds, rules, board, roll);
    const atBest = best?.expectedScore ?? scoreOf(rules, board);
    steps.push({
      roll,
      luck: atBest - expected,
      move,
      best: best?.move ?? null,
      cost: expectedAfter - atBest,
    });
    expected = expectedAfter;
  }
  function chooseDice(roll: Roll): void {
    if (!mayThrowOneDie(rules, board)) return;
    step(null, { kind: "throw", dice: roll.length }, odds.throwing(board, roll.length).expectedScore);
  }

  for (const { roll, tiles } of turns) {
    chooseDice(roll);
    step(roll, { kind: "remove", tiles }, odds.beforeRoll(board.without(tiles)).expectedScore);
    board = board.without(tiles);
  }
  if (lastRoll !== null) chooseDice(lastRoll);
  const score = scoreOf(rules, board);
  if (ending !== "cleared") step(lastRoll, ending === "quit" ? { kind: "quit" } : null, score);

  const total = (part: "luck" | "cost"): number => sum(steps.map((each) => each[part]));
  return { score, par, luck: total("luck"), mistakes: total("cost"), steps };
}
