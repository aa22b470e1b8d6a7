// The dice coach's answers as lines of text.
import {
  capitalised,
  DICE_REVIEW_EXPLAINED,
  type DiceReview,
  describeChance,
  describeCost,
  describeDiceHint,
  describeDiceMove,
  describeLuck,
  describeRoll,
  judgeDiceGame,
  type MoveOdds,
  summariseDiceReview,
} from "@tinderbox/engine/play";
import { inColumns } from "./columns.ts";

export function moveTable(moves: readonly MoveOdds[]): string[] {
  return inColumns([
    ["Move", "Expected", "To clear"],
    ...moves.map(({ move, expectedScore, clearChance }) => [
      capitalised(describeDiceMove(move)),
      expectedScore.toFixed(2),
      describeChance(clearChance),
    ]),
  ]);
}

export function diceHintLines(moves: readonly MoveOdds[]): string[] {
  return [describeDiceHint(moves), ...moveTable(moves)];
}

export function diceReviewLines(review: DiceReview): string[] {
  const steps = review.steps.map((step) => [
    step.roll === null ? "" : `Rolled ${describeRoll(step.roll)}`,
    describeLuck(step),
    describeDiceMove(step.move),
    describeCost(step),
  ]);
  return [
    judgeDiceGame(review),
    ...inColumns(steps),
    `Details: ${summariseDiceReview(review)} ${DICE_REVIEW_EXPLAINED}`,
  ];
}
