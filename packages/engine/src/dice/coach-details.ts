// The coach's figures move by move, for a hint's table and for the review.

import { capitalised, signed } from "../core/phrases.ts";
import type { DiceReview, DiceStep, MoveOdds } from "./coach.ts";
import { describeChance, describeDiceMove, NEGLIGIBLE, points } from "./coach-wording.ts";

/** A hint's moves as rows, under a row of headings. */
export function moveRows(moves: readonly MoveOdds[]): string[][] {
  const hasAim = moves[0]?.winChance !== undefined;
  return [
    ["Move", "Expected", hasAim ? "To win" : "To clear"],
    ...moves.map(({ move, expectedScore, clearChance, winChance }) => [
      capitalised(describeDiceMove(move)),
      expectedScore.toFixed(2),
      describeChance(winChance ?? clearChance),
    ]),
  ];
}

/** The figures. Luck takes up the rounding, so that the printed ones add up too. */
export function summariseDiceReview({ score, par, mistakes }: DiceReview): string {
  const luck = score - Number(par.toFixed(2)) - Number(mistakes.toFixed(2));
  return `Score ${score}: par ${par.toFixed(2)}, luck ${signed(luck, 2)}, mistakes ${signed(mistakes, 2)}.`;
}

export const DICE_REVIEW_EXPLAINED =
  "Par is the average score of perfect play. Par, luck and mistakes add up to your score, and low is good.";

/** What a roll did for the player; empty for a choice made before the roll. */
export function describeLuck({ roll, luck }: DiceStep): string {
  if (roll === null) return "";
  return Math.abs(luck) < 0.5 ? "an ordinary roll" : `${luck < 0 ? "saved" : "cost"} you ${points(luck)}`;
}

/** What a choice cost and what was better; empty if it cost nothing. */
export function describeCost({ cost, best }: DiceStep): string {
  return cost < NEGLIGIBLE ? "" : `cost ${points(cost)}; better: ${describeDiceMove(best)}`;
}
