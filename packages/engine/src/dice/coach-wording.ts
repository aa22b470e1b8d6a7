import { counted, grouped, listOf, signed } from "../core/phrases.ts";
import type { DiceReview, DiceStep, MoveOdds } from "./coach.ts";
import type { DiceMove } from "./game.ts";

/** A cost below this prints as 0.00. */
const NEGLIGIBLE = 0.005;

export function describeDiceMove(move: DiceMove | null): string {
  if (move === null) return "no move";
  if (move.kind === "throw") return move.dice === 1 ? "throw one die" : "throw two dice";
  return move.kind === "remove" ? `remove ${listOf(move.tiles)}` : "quit";
}

/** "9.8%" or "1 in 2,868". It never rounds the possible to nothing. */
export function describeChance(chance: number): string {
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  return chance < 0.01 ? `1 in ${grouped(Math.round(1 / chance))}` : `${(100 * chance).toFixed(1)}%`;
}

export function describeDiceHint([best, next]: readonly MoveOdds[]): string {
  if (best === undefined) return "There is no move.";
  const score = `expected score ${best.expectedScore.toFixed(2)}`;
  if (next === undefined) return `The only move is to ${describeDiceMove(best.move)}: ${score}.`;
  const rival = `${next.expectedScore.toFixed(2)} if you ${describeDiceMove(next.move)}`;
  return `It is best to ${describeDiceMove(best.move)}: ${score}, against ${rival}.`;
}

/** Luck takes up the rounding, so that the printed figures add up too. */
export function splitScore({ score, par, mistakes }: DiceReview): {
  par: string;
  luck: string;
  mistakes: string;
} {
  const luck = score - Number(par.toFixed(2)) - Number(mistakes.toFixed(2));
  return { par: par.toFixed(2), luck: signed(luck, 2), mistakes: signed(mistakes, 2) };
}

export function summariseDiceReview(review: DiceReview): string {
  const { par, luck, mistakes } = splitScore(review);
  return `Score ${review.score}: par ${par}, luck ${luck}, mistakes ${mistakes}.`;
}

/** The same in plain words, since luck below 0 is good. */
export function judgeDiceGame({ luck, mistakes }: DiceReview): string {
  const points = (value: number): string => counted(Math.round(Math.abs(value)), "point");
  const dice =
    Math.abs(luck) < 0.5
      ? "The dice were even"
      : `The dice ${luck < 0 ? "saved" : "cost"} you ${points(luck)}`;
  if (mistakes < NEGLIGIBLE) return `${dice}, and you played perfectly.`;
  return `${dice}, and your choices cost ${mistakes < 0.5 ? "less than a point" : points(mistakes)}.`;
}

export const DICE_REVIEW_EXPLAINED =
  "Par is the average score of perfect play. Low is good, so luck below 0 is good luck.";

/** What a choice cost and what was better; empty if it cost nothing. */
export function describeCost({ cost, best }: DiceStep): string {
  return cost < NEGLIGIBLE ? "" : `cost ${cost.toFixed(2)}; better: ${describeDiceMove(best)}`;
}
