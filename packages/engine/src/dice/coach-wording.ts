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

/** The figures. Luck takes up the rounding, so that the printed ones add up too. */
export function summariseDiceReview({ score, par, mistakes }: DiceReview): string {
  const luck = score - Number(par.toFixed(2)) - Number(mistakes.toFixed(2));
  return `Score ${score}: par ${par.toFixed(2)}, luck ${signed(luck, 2)}, mistakes ${signed(mistakes, 2)}.`;
}

/** The same in plain words, since luck below 0 is good. */
export function judgeDiceGame({ luck, mistakes }: DiceReview): string {
  const dice =
    Math.abs(luck) < 0.5
      ? "The dice were even"
      : `The dice ${luck < 0 ? "saved" : "cost"} you ${points(luck)}`;
  if (mistakes < NEGLIGIBLE) return `${dice}, and you played perfectly.`;
  return `${dice}, and your choices cost ${points(mistakes)}.`;
}

export const DICE_REVIEW_EXPLAINED =
  "Par is the average score of perfect play. Par, luck and mistakes add up to your score, and low is good.";

function points(value: number): string {
  return Math.abs(value) < 0.5 ? "less than a point" : counted(Math.round(Math.abs(value)), "point");
}

/** What a roll did for the player; empty for a choice made before the roll. */
export function describeLuck({ roll, luck }: DiceStep): string {
  if (roll === null) return "";
  return Math.abs(luck) < 0.5 ? "an ordinary roll" : `${luck < 0 ? "saved" : "cost"} you ${points(luck)}`;
}

/** What a choice cost and what was better; empty if it cost nothing. */
export function describeCost({ cost, best }: DiceStep): string {
  return cost < NEGLIGIBLE ? "" : `cost ${points(cost)}; better: ${describeDiceMove(best)}`;
}
