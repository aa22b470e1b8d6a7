// The dice coach's answers as lines of text.
import type { BoxReview } from "@tinderbox/engine/play";
import {
  DICE_REVIEW_EXPLAINED,
  type DiceReview,
  describeCost,
  describeDiceHint,
  describeDiceMove,
  describeLuck,
  describeRoll,
  judgeDiceGame,
  type MoveOdds,
  moveRows,
  summariseDiceReview,
} from "@tinderbox/engine/play";
import { inColumns } from "./columns.ts";

export function moveTable(moves: readonly MoveOdds[]): string[] {
  return inColumns(moveRows(moves));
}

export function tableReviewLines(review: readonly BoxReview[]): string[] {
  return review.flatMap(({ title, lines }) => [`${title}.`, ...lines.map((line) => `  ${line}`)]);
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
