// How each job is done, apart from those that read the books of dailies, which are loaded late.

import { ok, refuse } from "../../core/result.ts";
import { rankDiceMoves } from "../../dice/ranking.ts";
import { reviewDiceGame } from "../../dice/review.ts";
import { reviewTable } from "../../dice/table/review.ts";
import { chooseMove, findProgress } from "../../fireball/duel/computers.ts";
import { dealOrder } from "../../fireball/generate.ts";
import { findHint } from "../../fireball/hints/hint.ts";
import { findOdds } from "../../fireball/hints/odds.ts";
import { findPar } from "../../fireball/hints/par.ts";
import { findProof } from "../../fireball/hints/proof.ts";
import { findKeyIdea } from "../../fireball/ideas/key-idea.ts";
import { explain } from "../../fireball/reasoning/explain.ts";
import { findCertainty, reviewShot } from "../../fireball/review/review.ts";
import { walkThrough } from "../../fireball/review/walkthrough.ts";
import { dealRiddle } from "../../fireball/riddles/deal.ts";
import { riddleFromLayout } from "../../fireball/riddles/made.ts";
import { Meter, type OnProgress, withinBudget } from "../../fireball/solver/meter.ts";
import { dealTwist } from "../../fireball/twists/deal.ts";
import { waitingWords } from "../../words/waiting.ts";
import type { BookJobs } from "./book-jobs.ts";
import type { Work } from "./jobs.ts";

export const NOT_OVER = refuse("not-over", waitingWords.notOver);

/** Work that gives up once it has used its board's budget. */
function metered<View extends Parameters<typeof Meter.for>[0], Value>(
  find: (view: View, meter: Meter) => Value,
) {
  return (view: View, onProgress?: OnProgress) => withinBudget(() => find(view, Meter.for(view, onProgress)));
}

// The calls are marked pure so that a script that only imports NOT_OVER leaves the whole coach out.
export const WORK: Omit<Work, keyof BookJobs> = {
  hint: /* @__PURE__ */ metered(findHint),
  proof: /* @__PURE__ */ metered(findProof),
  odds: /* @__PURE__ */ metered(findOdds),
  par({ isOver, revealed, ...board }, onProgress) {
    return isOver && revealed
      ? withinBudget(() => findPar(revealed, Meter.for(board, onProgress)))
      : NOT_OVER;
  },
  shotReview: /* @__PURE__ */ metered(reviewShot),
  certainty: /* @__PURE__ */ metered(findCertainty),
  keyIdea: (view) => ok(findKeyIdea(view)),
  walkthrough(view, onProgress) {
    if (!view.isOver || view.revealed === null) return NOT_OVER;
    const posts = view.ending === "solved" ? view.marks.post : view.revealed.posts;
    return ok(walkThrough(view, posts, Meter.for(view, onProgress)));
  },
  explain: (position) => ok(explain(position)),
  fireball: dealOrder,
  riddle: (order, onTry) => ("twists" in order ? dealTwist(order, onTry) : dealRiddle(order, onTry)),
  madeRiddle: riddleFromLayout,
  duelMove: (turn) => ok(chooseMove(turn, new Meter())),
  duelProgress: (position) => ok(findProgress(position, new Meter())),
  tableReview: (boxes) => ok(reviewTable(boxes)),
  diceMoves: (position) => ok(rankDiceMoves(position)),
  diceReview: (position) => (position.ending === null ? NOT_OVER : ok(reviewDiceGame(position))),
};
