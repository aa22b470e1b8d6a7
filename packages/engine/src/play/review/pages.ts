// The pages of a review, from whatever the coach has worked out so far.

import { counted } from "../../core/phrases.ts";
import type { Result } from "../../core/result.ts";
import { fly, isExit } from "../../fireball/flight.ts";
import type { Cannon, Cell } from "../../fireball/geometry.ts";
import type { CaptionedPicture } from "../../fireball/pictures/picture.ts";
import { pathThrough, pictureOf } from "../../fireball/pictures/picture.ts";
import type { Explanation } from "../../fireball/reasoning/explain.ts";
import { pagesOfSteps } from "../../fireball/reasoning/pages.ts";
import type { Certainty, ShotInContext, ShotReview } from "../../fireball/review/review.ts";
import {
  describeShotDetails,
  describeTakeaway,
  explainBits,
  luckyWinInFog,
  pageOfVerdict,
  titleOfShot,
} from "../../fireball/review/review-wording.ts";
import type { Subject } from "../../fireball/review/subject.ts";
import type { Telltale } from "../../fireball/review/telltale.ts";
import { describeTelltale, findTelltale } from "../../fireball/review/telltale.ts";
import type { Walkthrough } from "../../fireball/review/walkthrough.ts";
import { markAt } from "../../fireball/state.ts";
import type { CellFace, FireballView } from "../../fireball/view.ts";
import { faceOf } from "../../fireball/view.ts";
import { whatWouldHappen } from "../../fireball/wording.ts";
import type { BoardScene, ScenePath } from "../games/fireball/board-scene.ts";
import { boardScene, pathOf } from "../games/fireball/board-scene.ts";

export interface ReviewPage {
  readonly title: string;
  readonly text: string;
  /** The same for those who cannot see the board, where that differs. */
  readonly plainText?: string;
  /** The steps that prove an idea's posts, where there are any. */
  readonly proof?: readonly ReviewPage[];
  /** How to read the board, where it is drawn. */
  readonly legend?: string;
  /** Bits and layout counts, for those who want them. */
  readonly details: string | null;
  readonly isThinking: boolean;
  board(): BoardScene;
}

/** Undefined while the coach is at work. */
export type Pending<Value> = Result<Value> | undefined;

const THINKING = "The coach is looking at the shots…";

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

function telltalePages(
  view: FireballView,
  telltale: Telltale,
  details: string | null,
  subject: Subject,
): ReviewPage[] {
  const { truth, answer } = telltale;
  const page = (title: string, text: string, paths: ScenePath[]): ReviewPage => ({
    title,
    text,
    details,
    isThinking: false,
    board: wholeBoard(view, paths, truth.cannon),
  });
  const [real, mistaken] = [pathOf(view.size, truth, "true"), pathOf(view.size, answer, "clash")];
  const takeaway = describeTelltale(telltale, subject);
  if (isExit(truth.result) && isExit(answer.result))
    return [
      {
        ...page("The lesson", takeaway, [real, mistaken]),
        legend: "The thin, unbroken path is the true one.",
      },
    ];
  // A ball that comes back retraces its way, so on one board the two paths would lie on top of each other.
  return [
    {
      ...page("The lesson", takeaway, [real]),
      legend: `This is its true path. The one through ${subject.whose} posts is on the next page.`,
    },
    page(
      `With ${subject.whose} posts`,
      `Through ${subject.whose} posts, ${truth.cannon} would ${whatWouldHappen(answer.result)}.`,
      [mistaken],
    ),
  ];
}

export function takeawayPages(
  view: FireballView,
  reviews: readonly Pending<ShotReview>[],
  end: Pending<Certainty>,
  subject: Subject,
): ReviewPage[] {
  const certainty = end?.ok ? end.value : null;
  const details =
    certainty && `${counted(certainty.layouts, "layout")} left at the end. ${explainBits(view.postCount)}`;
  const telltale = findTelltale(view);
  if (telltale !== null) return telltalePages(view, telltale, details, subject);

  const next = certainty?.nextCannon;
  const luck = certainty && luckyWinInFog(view, certainty, subject);
  if (luck && next) {
    const { shaded, ...words } = luck;
    const paths = [pathThrough(view, view.marks.post, next)];
    const picture = pictureOf(words.plainText, { cannons: [next], shaded, paths });
    return [
      { ...pageOf(view, { title: "The lesson", ...words, picture }, (cell) => faceOf(view, cell)), details },
    ];
  }

  const needsShots = view.ending === "solved" && certainty?.nextCannon === null;
  const isThinking = end === undefined || (needsShots && reviews.includes(undefined));
  const text = isThinking
    ? THINKING
    : describeTakeaway(
        view,
        reviews.map((review) => (review?.ok ? review.value : null)),
        certainty,
        subject,
      );
  const paths = view.revealed && next ? [pathOf(view.size, fly(view.revealed, next), "true")] : [];
  return [{ title: "The lesson", text, details, isThinking, board: wholeBoard(view, paths, next) }];
}

function pageOf(
  { size, shots }: Pick<FireballView, "size" | "shots">,
  { picture, details, ...words }: CaptionedPicture,
  faceOf: (cell: Cell) => CellFace = () => "blank",
): ReviewPage {
  return {
    ...words,
    details: details ?? null,
    isThinking: false,
    board: () => boardScene({ size, shots, faceOf, picture }),
  };
}

/** The board as it was known when the shot was fired, with the reason for the verdict drawn on it. */
export function shotPage(context: ShotInContext, review: Pending<ShotReview>, subject: Subject): ReviewPage {
  const { shots, shot } = context;
  const marked = (cell: Cell): CellFace => markAt(context, cell) ?? "blank";
  if (review?.ok)
    return {
      ...pageOf(context, pageOfVerdict(context, review.value, subject), marked),
      details: describeShotDetails(context, review.value, subject),
      legend: "The board is as it was before this shot.",
    };
  const text = review === undefined ? THINKING : "There were too many possibilities to judge this shot.";
  const picture = pictureOf(text, { cannons: [shot.cannon] });
  return {
    ...pageOf(context, { title: titleOfShot(shots.length, shot), text, picture }, marked),
    isThinking: review === undefined,
  };
}

function waitingPage(view: FireballView, title: string, refusal: string | undefined): ReviewPage {
  return {
    title,
    text: refusal ?? THINKING,
    details: null,
    isThinking: refusal === undefined,
    board: wholeBoard(view, []),
  };
}

/** The page of the joint idea with the most shots, to go before the rest. None if it comes first anyway. */
function keyIdeaOf(walkthrough: Walkthrough): Walkthrough {
  const most = Math.max(2, ...walkthrough.map(({ shotCount = 0 }) => shotCount));
  const key = walkthrough.find(({ shotCount }) => shotCount === most);
  if (key === undefined || key === walkthrough[0]) return [];
  return [{ ...key, page: { ...key.page, title: `The key idea: ${key.page.title}` } }];
}

/** What the game's own shots show, an idea to a page. A riddle's solution opens with the idea that cracks it. */
export function solutionPages(view: FireballView, solution: Pending<Walkthrough>): ReviewPage[] {
  if (!solution?.ok) return [waitingPage(view, "The ideas", solution?.message)];
  const opening = view.traits.hasShotsToFire ? [] : keyIdeaOf(solution.value);
  return [...opening, ...solution.value].map(({ page, proof }) => ({
    ...pageOf(view, page),
    proof: proof.map((step) => pageOf(view, step)),
  }));
}

/** As much of the answer as steps prove from the game's own shots. */
export function proofPages(view: FireballView, explanation: Pending<Explanation>): ReviewPage[] {
  if (!explanation?.ok) return [waitingPage(view, "The proof", explanation?.message)];
  const { steps, posts, solved, conclusion } = explanation.value;
  const hidden = view.revealed?.posts.length ?? 0;
  const reach =
    posts.length === hidden
      ? "every post, but run out before they show that there are no more"
      : `${posts.length} of ${counted(hidden, "post")}, and then run out`;
  const text = solved ? conclusion : `Steps from these shots find ${reach}.`;
  const end = { title: "The end", text, picture: pictureOf(text, { known: { posts, empties: [] } }) };
  return [...pagesOfSteps(steps), end].map((page) => pageOf(view, page));
}
