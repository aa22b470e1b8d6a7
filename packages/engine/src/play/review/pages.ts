// The pages of a review, from whatever the coach has worked out so far.

import { counted } from "../../core/phrases.ts";
import type { Result } from "../../core/result.ts";
import { isExit } from "../../fireball/flight.ts";
import type { Cannon } from "../../fireball/geometry.ts";
import type { Picture } from "../../fireball/pictures/picture.ts";
import type { Explanation } from "../../fireball/reasoning/explain.ts";
import { pagesOfSteps } from "../../fireball/reasoning/pages.ts";
import type { Certainty, ShotInContext, ShotReview } from "../../fireball/review/review.ts";
import {
  BITS_EXPLAINED,
  describeShotDetails,
  describeTakeaway,
  describeVerdict,
  VERDICT_WORDS,
} from "../../fireball/review/review-wording.ts";
import type { Telltale } from "../../fireball/review/telltale.ts";
import { describeTelltale, findTelltale } from "../../fireball/review/telltale.ts";
import { markAt } from "../../fireball/state.ts";
import type { FireballView } from "../../fireball/view.ts";
import { faceOf } from "../../fireball/view.ts";
import { describeShot, whatWouldHappen } from "../../fireball/wording.ts";
import type { BoardScene, ScenePath } from "../games/fireball/board-scene.ts";
import { boardScene, pathOf, truePaths } from "../games/fireball/board-scene.ts";

export interface ReviewPage {
  readonly title: string;
  readonly text: string;
  /** How to read the board, where it is drawn. */
  readonly legend?: string;
  /** Bits and layout counts, for those who want them. */
  readonly details: string | null;
  readonly isThinking: boolean;
  board(): BoardScene;
}

/** Undefined while the coach is at work. */
export type Pending<Value> = Result<Value> | undefined;

const THINKING = "The coach is looking at your shots…";

function wholeBoard(
  view: FireballView,
  paths: readonly ScenePath[],
  cannon?: Cannon | null,
): () => BoardScene {
  return () =>
    boardScene({
      ...view,
      faceOf: (cell) => faceOf(view, cell),
      paths,
      highlight: { cannons: cannon ? [cannon] : [] },
    });
}

function telltalePages(view: FireballView, telltale: Telltale, details: string | null): ReviewPage[] {
  const { truth, answer } = telltale;
  const page = (title: string, text: string, paths: ScenePath[]): ReviewPage => ({
    title,
    text,
    details,
    isThinking: false,
    board: wholeBoard(view, paths, truth.cannon),
  });
  const [real, mistaken] = [pathOf(view.size, truth, "true"), pathOf(view.size, answer, "clash")];
  const takeaway = describeTelltale(telltale);
  if (isExit(truth.result) && isExit(answer.result))
    return [
      {
        ...page("The lesson", takeaway, [real, mistaken]),
        legend: "The thin, unbroken path is the true one.",
      },
    ];
  // A ball that comes back retraces its way, so on one board the two paths would lie on top of each other.
  return [
    { ...page("The lesson", takeaway, [real]), legend: "This is its true path. Yours is on the next page." },
    page("With your posts", `Through your posts, ${truth.cannon} would ${whatWouldHappen(answer.result)}.`, [
      mistaken,
    ]),
  ];
}

export function takeawayPages(
  view: FireballView,
  reviews: readonly Pending<ShotReview>[],
  end: Pending<Certainty>,
): ReviewPage[] {
  const certainty = end?.ok ? end.value : null;
  const details = certainty && `${counted(certainty.layouts, "layout")} left at the end. ${BITS_EXPLAINED}`;
  const telltale = findTelltale(view);
  if (telltale !== null) return telltalePages(view, telltale, details);

  const needsShots = view.ending === "solved" && certainty?.nextCannon === null;
  const isThinking = end === undefined || (needsShots && reviews.includes(undefined));
  const text = isThinking
    ? THINKING
    : describeTakeaway(
        view,
        reviews.map((review) => (review?.ok ? review.value : null)),
        certainty,
      );
  const paths = view.revealed ? truePaths(view.revealed, view.shots) : [];
  return [
    { title: "The lesson", text, details, isThinking, board: wholeBoard(view, paths, certainty?.nextCannon) },
  ];
}

/** The board as it was known when the shot was fired, with a better cannon lit if there was one. */
export function shotPage(
  { size, shots, shot, marks }: ShotInContext,
  review: Pending<ShotReview>,
): ReviewPage {
  const judged = review?.ok ? review.value : null;
  const better = judged?.verdict === "fair" || judged?.verdict === "weak" ? judged.bestCannon : null;
  const waiting = review === undefined ? THINKING : "There were too many possibilities to judge this shot.";
  return {
    title: `Shot ${shots.length + 1}: ${describeShot(shot)}`,
    text: judged ? `${VERDICT_WORDS[judged.verdict]}. ${describeVerdict(judged)}` : waiting,
    details: judged && describeShotDetails(judged),
    isThinking: review === undefined,
    board: () =>
      boardScene({
        size,
        shots: [...shots, shot],
        faceOf: (cell) => markAt({ marks }, cell) ?? "blank",
        highlight: { cannons: better ? [better] : [], marks: { post: judged?.certain } },
      }),
  };
}

/** How the game's own shots prove the answer, step by step. */
export function proofPages(view: FireballView, explanation: Pending<Explanation>): ReviewPage[] {
  const plain = { details: null, isThinking: false };
  if (!explanation?.ok)
    return [
      {
        ...plain,
        title: "The proof",
        text: explanation?.message ?? THINKING,
        isThinking: explanation === undefined,
        board: wholeBoard(view, []),
      },
    ];

  const { steps, posts, solved } = explanation.value;
  const boardAfter = (count: number, picture?: Picture) => (): BoardScene => {
    const done = steps.slice(0, count);
    const marks = {
      post: done.flatMap((step) => step.posts),
      maybe: [],
      empty: done.flatMap((step) => step.empties),
    };
    return boardScene({ ...view, faceOf: (cell) => markAt({ marks }, cell) ?? "blank", picture });
  };
  const pages = pagesOfSteps(steps).map((page) => ({
    ...plain,
    ...page,
    board: boardAfter(
      steps.findIndex(({ pictures }) => pictures.includes(page.picture)),
      page.picture,
    ),
  }));
  const shortfall = `Steps from these shots find ${posts.length} of ${counted(view.postCount, "post")}, and then run out.`;
  return [
    ...pages,
    {
      ...plain,
      title: "The end",
      text: solved ? explanation.value.conclusion : shortfall,
      board: boardAfter(steps.length),
    },
  ];
}
