// The heavy work, as plain functions of plain data, for a worker to run.

import type { Result } from "../../core/result.ts";
import type { DicePosition, MoveOdds } from "../../dice/ranking.ts";
import type { DiceReview } from "../../dice/review.ts";
import type { BoxesToReview, BoxReview } from "../../dice/table/review.ts";
import type { ComputerMove, ComputerTurn, SeekerProgress } from "../../fireball/duel/computers.ts";
import type { Field } from "../../fireball/flight.ts";
import type { FireballOrder } from "../../fireball/generate.ts";
import type { CoachPage, Hint } from "../../fireball/hints/hint-parts.ts";
import type { Odds } from "../../fireball/hints/odds.ts";
import type { ProofRequest } from "../../fireball/hints/proof.ts";
import type { KeyIdea } from "../../fireball/ideas/key-idea.ts";
import type { Explanation } from "../../fireball/reasoning/explain.ts";
import type { Certainty, ShotInContext, ShotReview } from "../../fireball/review/review.ts";
import type { Walkthrough } from "../../fireball/review/walkthrough.ts";
import type { RiddleOrder } from "../../fireball/riddles/deal.ts";
import type { LayoutSearch } from "../../fireball/riddles/laps.ts";
import type { Position } from "../../fireball/solver/count.ts";
import type { OnProgress } from "../../fireball/solver/meter.ts";
import type { FireballPuzzle, RiddlePuzzle } from "../../fireball/state.ts";
import type { TwistOrder } from "../../fireball/twists/deal.ts";
import type { FireballView } from "../../fireball/view.ts";
import { BOOK_JOBS } from "./book-jobs.ts";
import { WORK } from "./work.ts";

interface Jobs {
  hint: [FireballView, Hint];
  proof: [ProofRequest, CoachPage[]];
  odds: [FireballView, Odds];
  par: [FireballView, number];
  shotReview: [ShotInContext, ShotReview];
  certainty: [Position, Certainty];
  keyIdea: [FireballView, KeyIdea | null];
  walkthrough: [FireballView, Walkthrough];
  explain: [Position, Explanation];
  fireball: [FireballOrder, FireballPuzzle];
  riddle: [RiddleOrder | TwistOrder, RiddlePuzzle];
  dailyRiddle: [string, RiddlePuzzle];
  dailyRiddleWith: [LayoutSearch, { readonly day: string; readonly puzzle: RiddlePuzzle } | null];
  dailyTwist: Jobs["dailyRiddle"];
  dailyTwistWith: Jobs["dailyRiddleWith"];
  madeRiddle: [Field, RiddlePuzzle];
  duelMove: [ComputerTurn, ComputerMove];
  duelProgress: [Position, SeekerProgress];
  diceMoves: [DicePosition, MoveOdds[]];
  diceReview: [DicePosition, DiceReview];
  tableReview: [BoxesToReview, BoxReview[]];
}

export type JobName = keyof Jobs;
export type JobView<Name extends JobName> = Jobs[Name][0];
export type JobValue<Name extends JobName> = Jobs[Name][1];
export type JobAnswer<Name extends JobName> = Result<JobValue<Name>>;

export interface Job<Name extends JobName = JobName> {
  readonly name: Name;
  readonly view: JobView<Name>;
}

/** What a worker sends back: any number of progress reports, and then the answer. */
export type Report<Name extends JobName = JobName> =
  { readonly nodes: number; readonly answer?: undefined } | { readonly answer: JobAnswer<Name> };

export type Work = { [Name in JobName]: (view: JobView<Name>, onProgress?: OnProgress) => JobAnswer<Name> };

export function runJob<Name extends JobName>(
  { name, view }: Job<Name>,
  onProgress?: OnProgress,
): JobAnswer<Name> {
  const work: Work = { ...WORK, ...BOOK_JOBS };
  return work[name](view, onProgress);
}

/** All that a worker has to do with each message. */
export function serveJob(job: Job, send: (report: Report) => void): void {
  send({ answer: runJob(job, (nodes) => send({ nodes })) });
}
