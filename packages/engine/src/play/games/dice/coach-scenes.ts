// Hints and reviews as rows and sentences, ready to draw.

import { describeDiceHint, moveRows } from "../../../dice/odds-wording.ts";
import type { MoveOdds } from "../../../dice/ranking.ts";
import type { DiceReview } from "../../../dice/review.ts";
import {
  describeCost,
  describeDiceMove,
  describeLuck,
  judgeDiceGame,
  summariseDiceReview,
} from "../../../dice/review-wording.ts";
import { describeRoll } from "../../../dice/wording.ts";
import { diceOddsWords } from "../../../words/dice-odds.ts";
import { diceReviewWords } from "../../../words/dice-review.ts";
import type { CoachScene, PendingJob } from "../../session/pending-job.ts";

export interface DiceHintScene extends CoachScene {
  /** A row of headings, and then a row for each move, the best first. Empty until the coach has answered. */
  readonly rows: readonly (readonly string[])[];
}

export interface DiceReviewScene {
  readonly title: string;
  readonly verdict: string;
  /** A part that does not apply to a step is empty. */
  readonly steps: readonly {
    readonly number: number;
    readonly roll: string;
    readonly luck: string;
    readonly isUnlucky: boolean;
    readonly move: string;
    readonly cost: string;
  }[];
  readonly details: string;
}

function rankedHintScene(moves: readonly MoveOdds[]): DiceHintScene {
  return { text: describeDiceHint(moves), isThinking: false, rows: moveRows(moves) };
}

export function hintEvent(moves: readonly MoveOdds[]): { kind: "hint"; hint: DiceHintScene; speech: string } {
  const hint = rankedHintScene(moves);
  return { kind: "hint", hint, speech: diceOddsWords.coachSays({ hint: hint.text }) };
}

export function diceHintScene(hint: PendingJob<"diceMoves">): DiceHintScene | null {
  if (hint.answer !== null) return rankedHintScene(hint.answer);
  return hint.waitScene && { ...hint.waitScene, rows: [] };
}

export function diceReviewScene(review: DiceReview): DiceReviewScene {
  return {
    title: diceReviewWords.title({ score: `${review.score}` }),
    verdict: judgeDiceGame(review),
    steps: review.steps.map((step, at) => ({
      number: at + 1,
      roll: describeRoll(step.roll),
      luck: describeLuck(step),
      isUnlucky: step.luck > 0,
      move: describeDiceMove(step.move),
      cost: describeCost(step),
    })),
    details: `${summariseDiceReview(review)} ${diceReviewWords.explained()}`,
  };
}
