// The review of a game alone, in words.

import { signed } from "../core/phrases.ts";
import { diceReviewWords } from "../words/dice-review.ts";
import type { DiceMove } from "./game.ts";
import { formatScore, labelOfMove, throwsOneDie, tilesIn } from "./odds-wording.ts";
import type { DiceReview, DiceStep } from "./review.ts";

/** A cost below this prints as 0.00. */
const NEGLIGIBLE = 0.005;

const wholePoints = (value: number): number => Math.round(Math.abs(value));

function luckOf(value: number): { dice: "saved" | "cost" | "other"; luck: number } {
  const luck = wholePoints(value);
  if (luck === 0) return { dice: "other", luck };
  return { dice: value < 0 ? "saved" : "cost", luck };
}

/** A review in plain words. */
export function judgeDiceGame({ luck, mistakes }: DiceReview): string {
  if (mistakes < NEGLIGIBLE) return diceReviewWords.perfect(luckOf(luck));
  return diceReviewWords.imperfect({ ...luckOf(luck), mistakes: wholePoints(mistakes) });
}

/** The figures. Luck takes up the rounding, so that the printed ones add up too. */
export function summariseDiceReview({ score, par, mistakes }: DiceReview): string {
  const cost = Number(mistakes.toFixed(2));
  return diceReviewWords.figures({
    score: `${score}`,
    par: formatScore(par),
    luck: signed(score - Number(par.toFixed(2)) - cost, 2),
    mistakes: signed(cost, 2),
  });
}

export function describeDiceMove(move: DiceMove | null): string {
  if (move === null) return diceReviewWords.noMove();
  return move.kind === "quit" ? diceReviewWords.quit() : labelOfMove(move);
}

/** What a roll did for the player; empty for a choice made before the roll. */
export function describeLuck({ roll, luck }: DiceStep): string {
  return roll === null ? "" : diceReviewWords.rollLuck(luckOf(luck));
}

/** What a choice cost and what was better; empty if it cost nothing. */
export function describeCost({ cost, best }: DiceStep): string {
  if (cost < NEGLIGIBLE || best === null) return "";
  const points = wholePoints(cost);
  if (best.kind === "throw") return diceReviewWords.betterThrow({ points, isOneDie: throwsOneDie(best) });
  return diceReviewWords.betterRemoval({ points, tileList: tilesIn(best) });
}
