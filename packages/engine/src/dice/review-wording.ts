// The review of a game alone, in words.

import { counted, signed } from "../core/phrases.ts";
import { describeDiceMove } from "./odds-wording.ts";
import type { DiceReview, DiceStep } from "./review.ts";

/** A cost below this prints as 0.00. */
const NEGLIGIBLE = 0.005;

/** A review in plain words. */
export function judgeDiceGame({ luck, mistakes }: DiceReview): string {
  const dice =
    Math.abs(luck) < 0.5
      ? "The dice were even"
      : `The dice ${luck < 0 ? "saved" : "cost"} you ${points(luck)}`;
  if (mistakes < NEGLIGIBLE) return `${dice}, and you played perfectly.`;
  return `${dice}, and your choices cost ${points(mistakes)}.`;
}

function points(value: number): string {
  return Math.abs(value) < 0.5 ? "less than a point" : counted(Math.round(Math.abs(value)), "point");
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
