// The heavy work, as plain functions of plain data, for a worker to run.

import { ok, type Result, refuse } from "../../core/result.ts";
import { type DiceStory, type MoveOdds, rankDiceMoves } from "../../dice/ranking.ts";
import { type DiceReview, reviewDiceGame } from "../../dice/review.ts";
import type { BoxReview, TableStory } from "../../dice/table/review.ts";
import { reviewTable } from "../../dice/table/review.ts";
import {
  type ComputerMove,
  type ComputerTurn,
  chooseMove,
  findProgress,
  type SeekerProgress,
} from "../../fireball/duel/computers.ts";
import type { Field } from "../../fireball/flight.ts";
import { dealOrder, type FireballOrder } from "../../fireball/generate.ts";
import { findHint } from "../../fireball/hints/hint.ts";
import type { Hint } from "../../fireball/hints/hint-parts.ts";
import { findOdds, type Odds } from "../../fireball/hints/odds.ts";
import { findPar } from "../../fireball/hints/par.ts";
import { findProof, type ProofRequest } from "../../fireball/hints/proof.ts";
import type { CaptionedPicture } from "../../fireball/pictures/picture.ts";
import type { Explanation } from "../../fireball/reasoning/explain.ts";
import { explain } from "../../fireball/reasoning/explain.ts";
import type { Certainty, ShotInContext, ShotReview } from "../../fireball/review/review.ts";
import { findCertainty, reviewShot } from "../../fireball/review/review.ts";
import { type Walkthrough, walkThrough } from "../../fireball/review/walkthrough.ts";
import type { LayoutSearch } from "../../fireball/riddles/book.ts";
import type { RiddleOrder } from "../../fireball/riddles/deal.ts";
import { dealRiddle } from "../../fireball/riddles/deal.ts";
import { riddleFromLayout } from "../../fireball/riddles/made.ts";
import type { Position } from "../../fireball/solver/count.ts";
import { Meter, type OnProgress, withinBudget } from "../../fireball/solver/meter.ts";
import type { FireballPuzzle, RiddlePuzzle } from "../../fireball/state.ts";
import type { FireballView } from "../../fireball/view.ts";
import { BOOK_JOBS } from "./book-jobs.ts";

interface Jobs {
  hint: [FireballView, Hint];
  proof: [ProofRequest, CaptionedPicture[]];
  odds: [FireballView, Odds];
  par: [FireballView, number];
  shotReview: [ShotInContext, ShotReview];
  certainty: [Position, Certainty];
  walkthrough: [FireballView, Walkthrough];
  explain: [Position, Explanation];
  fireball: [FireballOrder, FireballPuzzle];
  riddle: [RiddleOrder, RiddlePuzzle];
  dailyRiddle: [string, RiddlePuzzle];
  dailyRiddleWith: [LayoutSearch, { readonly day: string; readonly puzzle: RiddlePuzzle } | null];
  madeRiddle: [Field, RiddlePuzzle];
  duelMove: [ComputerTurn, ComputerMove];
  duelProgress: [Position, SeekerProgress];
  diceMoves: [DiceStory, MoveOdds[]];
  diceReview: [DiceStory, DiceReview];
  tableReview: [TableStory, BoxReview[]];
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

export const NOT_OVER = refuse("not-over", "The review comes when the game is over.");

export type Work = { [Name in JobName]: (view: JobView<Name>, onProgress?: OnProgress) => JobAnswer<Name> };

const WORK: Work = {
  hint: (view, onProgress) => withinBudget(() => findHint(view, Meter.for(view, onProgress))),
  proof: (request, onProgress) => withinBudget(() => findProof(request, Meter.for(request, onProgress))),
  odds: (view, onProgress) => withinBudget(() => findOdds(view, Meter.for(view, onProgress))),
  par({ isOver, revealed, ...board }, onProgress) {
    return isOver && revealed
      ? withinBudget(() => findPar(revealed, Meter.for(board, onProgress)))
      : NOT_OVER;
  },
  shotReview: (context, onProgress) =>
    withinBudget(() => reviewShot(context, Meter.for(context, onProgress))),
  certainty: (position, onProgress) =>
    withinBudget(() => findCertainty(position, Meter.for(position, onProgress))),
  walkthrough: (view, onProgress) =>
    view.isOver && view.revealed
      ? ok(
          walkThrough(
            view,
            view.ending === "solved" ? view.marks.post : view.revealed.posts,
            Meter.for(view, onProgress),
          ),
        )
      : NOT_OVER,
  explain: (position) => ok(explain(position)),
  fireball: dealOrder,
  riddle: dealRiddle,
  // Not spread, which would keep a bundler from leaving the book out of a page's first script.
  dailyRiddle: (day) => BOOK_JOBS.dailyRiddle(day),
  dailyRiddleWith: (search) => BOOK_JOBS.dailyRiddleWith(search),
  madeRiddle: riddleFromLayout,
  duelMove: (turn) => ok(chooseMove(turn, new Meter())),
  duelProgress: (position) => ok(findProgress(position, new Meter())),
  tableReview: (story) => ok(reviewTable(story)),
  diceMoves: (story) => ok(rankDiceMoves(story)),
  diceReview: (story) => (story.ending === null ? NOT_OVER : ok(reviewDiceGame(story))),
};

export function runJob<Name extends JobName>(
  { name, view }: Job<Name>,
  onProgress?: OnProgress,
): JobAnswer<Name> {
  return WORK[name](view, onProgress);
}

/** All that a worker has to do with each message. */
export function serveJob(job: Job, send: (report: Report) => void): void {
  send({ answer: runJob(job, (nodes) => send({ nodes })) });
}
