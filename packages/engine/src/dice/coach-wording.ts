import { counted, grouped, listOf } from "../core/phrases.ts";
import type { DiceReview, MoveOdds } from "./coach.ts";
import type { DiceMove } from "./game.ts";
import type { Prospects } from "./odds.ts";

/** A cost below this prints as 0.00. */
export const NEGLIGIBLE = 0.005;

export function describeDiceMove(move: DiceMove | null): string {
  if (move === null) return "no move";
  if (move.kind === "throw") return move.dice === 1 ? "throw one die" : "throw two dice";
  return move.kind === "remove" ? `remove ${listOf(move.tiles)}` : "quit";
}

/** "9.8%" or "1 in 2,868". It never rounds the possible to nothing, or the likely to certain. */
export function describeChance(chance: number): string {
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  if (chance > 0.999) return "over 99.9%";
  return chance < 0.01 ? `1 in ${grouped(Math.round(1 / chance))}` : `${(100 * chance).toFixed(1)}%`;
}

/** The figure that a move is judged by. */
export function describeProspects({ winChance, expectedScore }: Prospects): string {
  return winChance === undefined ? expectedScore.toFixed(2) : describeChance(winChance);
}

export function describeDiceHint([best, next]: readonly MoveOdds[]): string {
  if (best === undefined) return "There is no move.";
  const figure = `${best.winChance === undefined ? "expected score" : "chance of winning the round"} ${describeProspects(best)}`;
  if (next === undefined) return `The only move is to ${describeDiceMove(best.move)}: ${figure}.`;
  return `It is best to ${describeDiceMove(best.move)}: ${figure}, against ${describeProspects(next)} if you ${describeDiceMove(next.move)}.`;
}

/** A review in plain words. */
export function judgeDiceGame({ luck, mistakes }: DiceReview): string {
  const dice =
    Math.abs(luck) < 0.5
      ? "The dice were even"
      : `The dice ${luck < 0 ? "saved" : "cost"} you ${points(luck)}`;
  if (mistakes < NEGLIGIBLE) return `${dice}, and you played perfectly.`;
  return `${dice}, and your choices cost ${points(mistakes)}.`;
}

export function points(value: number): string {
  return Math.abs(value) < 0.5 ? "less than a point" : counted(Math.round(Math.abs(value)), "point");
}
