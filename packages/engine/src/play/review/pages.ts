// The pages of a review, from whatever the coach has worked out so far.

import type { Result } from "../../core/result.ts";
import type { Message, Piece } from "../../core/words.ts";
import { type Field, fly, isExit } from "../../fireball/flight.ts";
import type { Cannon, Cell } from "../../fireball/geometry.ts";
import { explainBit } from "../../fireball/hints/shot-page.ts";
import type { CaptionedPicture } from "../../fireball/pictures/picture.ts";
import { captioned, pictureOf, sayAll } from "../../fireball/pictures/picture.ts";
import type { Explanation } from "../../fireball/reasoning/explain.ts";
import { pagesOfSteps } from "../../fireball/reasoning/pages.ts";
import { pageOfHabit } from "../../fireball/review/habit.ts";
import type { Certainty, ShotInContext, ShotReview } from "../../fireball/review/review.ts";
import type { Subject } from "../../fireball/review/subject.ts";
import { findTakeaway, luckyWinInFog } from "../../fireball/review/takeaway.ts";
import type { Telltale } from "../../fireball/review/telltale.ts";
import { explainTelltale, findTelltale } from "../../fireball/review/telltale.ts";
import { pageOfVerdict, titleOfShot } from "../../fireball/review/verdict-page.ts";
import type { Walkthrough } from "../../fireball/review/walkthrough.ts";
import { outcomeOf } from "../../fireball/shots.ts";
import { markAt } from "../../fireball/state.ts";
import type { CellFace, FireballView } from "../../fireball/view.ts";
import { faceOf } from "../../fireball/view.ts";
import { whyItTurned } from "../../fireball/why-it-turned.ts";
import { reviewReaderMessages, reviewReaderWords } from "../../words/review-reader.ts";
import { takeawaysMessages, takeawaysWords } from "../../words/takeaways.ts";
import { verdictsMessages, verdictsWords } from "../../words/verdicts.ts";
import type { BoardScene, ScenePath } from "../games/fireball/board-scene.ts";
import { boardScene, pathOf, truePaths } from "../games/fireball/board-scene.ts";

export interface ReviewPage {
  readonly title: string;
  readonly text: string;
  readonly pieces?: readonly Piece[];
  /** The same for those who cannot see the board, where that differs. */
  readonly plainText?: string;
  /** The steps that prove an idea's posts, where there are any. */
  readonly proof?: readonly ReviewPage[];
  /** How to read the board, where it is drawn. */
  readonly legend?: string;
  /** Bits and layout counts, for those who want them. */
  readonly details: string | null;
  /** The messages in its words, as data. */
  readonly said?: readonly Message[];
  readonly isThinking: boolean;
  board(): BoardScene;
}

/** Undefined while the coach is at work. */
export type Pending<Value> = Result<Value> | undefined;

function wholeBoard(
  view: FireballView,
  paths: readonly ScenePath[],
  cannons: readonly Cannon[] = [],
): () => BoardScene {
  return () =>
    boardScene({
      board: view,
      shots: view.shots,
      faceOf: (cell) => faceOf(view, cell),
      paths,
      highlight: { cannons },
    });
}

function telltalePages(view: FireballView, telltale: Telltale, subject: Subject): ReviewPage[] {
  const { truth, answer } = telltale;
  const { cannon } = truth;
  const page = (title: Message, text: Message[], paths: ScenePath[]): ReviewPage => ({
    ...pageOf(view, captioned({ title, text })),
    board: wholeBoard(view, paths, [cannon]),
  });
  const [real, mistaken] = [pathOf(view.size, truth, "true"), pathOf(view.size, answer, "clash")];
  const [title, text] = [takeawaysMessages.title(), explainTelltale(telltale, subject)];
  if (isExit(truth.result) && isExit(answer.result))
    return [{ ...page(title, text, [real, mistaken]), legend: takeawaysWords.thinPathIsTrue() }];
  // A ball that comes back retraces its way, so on one board the two paths would lie on top of each other.
  return [
    { ...page(title, text, [real]), legend: takeawaysWords.otherPathIsNext(subject) },
    page(
      takeawaysMessages.withAnswerTitle(subject),
      [takeawaysMessages.throughAnswer({ ...subject, cannon, ...outcomeOf(answer) })],
      [mistaken],
    ),
  ];
}

function lessonPages(
  view: FireballView,
  contexts: readonly ShotInContext[],
  reviews: readonly Pending<ShotReview>[],
  end: Pending<Certainty>,
  subject: Subject,
): ReviewPage[] {
  const telltale = findTelltale(view);
  if (telltale !== null) return telltalePages(view, telltale, subject);

  const certainty = end?.ok ? end.value : null;
  const luck = certainty && luckyWinInFog(view, certainty, subject);
  if (luck) return [pageOf(view, luck, (cell) => faceOf(view, cell))];

  const next = certainty?.nextCannon;
  const needsShots = view.ending === "solved" && next === null;
  if (end === undefined || (needsShots && reviews.includes(undefined)))
    return [waitingPage(view, takeawaysWords.title())];
  const judged = contexts.flatMap((context, at) => {
    const review = reviews[at];
    return review?.ok ? { context, review: review.value } : [];
  });
  const takeaway = findTakeaway(view, judged, certainty, subject);
  if ("example" in takeaway)
    return [
      {
        ...pageBefore(takeaway.example.context, pageOfHabit(takeaway, subject)),
        legend: verdictsWords.beforeThisShot(),
      },
    ];
  const paths = view.revealed && next ? [pathOf(view.size, fly(view.revealed, next), "true")] : [];
  return [{ ...pageOf(view, captioned(takeaway)), board: wholeBoard(view, paths, takeaway.cannons) }];
}

export function takeawayPages(
  view: FireballView,
  contexts: readonly ShotInContext[],
  reviews: readonly Pending<ShotReview>[],
  end: Pending<Certainty>,
  subject: Subject,
): ReviewPage[] {
  const pages = lessonPages(view, contexts, reviews, end, subject);
  if (!end?.ok) return pages;
  const details = [
    takeawaysMessages.layoutsAtEnd({ count: end.value.layouts }),
    takeawaysMessages.whatALayoutIs(),
    explainBit(view.postCount),
  ];
  return pages.map((page) => ({
    ...page,
    details: sayAll(details),
    said: [...(page.said ?? []), ...details],
  }));
}

function pageOf(
  position: Pick<FireballView, "size" | "mirrors" | "shots">,
  { picture, details, ...words }: CaptionedPicture,
  faceOf: (cell: Cell) => CellFace = () => "blank",
): ReviewPage {
  return {
    ...words,
    details: details ?? null,
    isThinking: false,
    board: () => boardScene({ board: position, shots: position.shots, faceOf, picture }),
  };
}

function pageBefore(context: ShotInContext, page: CaptionedPicture): ReviewPage {
  return pageOf(context, page, (cell) => markAt(context, cell) ?? "blank");
}

/** The board as it was known when the shot was fired, with the reason for the verdict drawn on it. */
export function shotPage(context: ShotInContext, review: Pending<ShotReview>, subject: Subject): ReviewPage {
  if (review?.ok)
    return {
      ...pageBefore(context, pageOfVerdict(context, review.value, subject)),
      legend: verdictsWords.beforeThisShot(),
    };
  const text = [review === undefined ? reviewReaderMessages.thinking() : verdictsMessages.shotNotJudged()];
  const page = captioned({ title: titleOfShot(context), text }, { cannons: [context.shot.cannon] });
  return { ...pageBefore(context, page), isThinking: review === undefined };
}

/** With the posts showing there was nothing to find out, so the shots are explained and not judged. */
export function tutorialPages(view: FireballView, field: Field): ReviewPage[] {
  const page = (title: Message, text: Message[], paths: ScenePath[]): ReviewPage => ({
    ...pageOf(view, captioned({ title, text })),
    board: wholeBoard(view, paths),
  });
  return [
    page(
      takeawaysMessages.tutorialTitle(),
      [takeawaysMessages.nothingToJudge()],
      truePaths(field, view.shots),
    ),
    ...view.shots.map((shot, at) =>
      page(titleOfShot({ ...view, shots: view.shots.slice(0, at), shot }), whyItTurned(field, shot.cannon), [
        pathOf(view.size, fly(field, shot.cannon), "true"),
      ]),
    ),
  ];
}

function waitingPage(view: FireballView, title: string, refusal?: string): ReviewPage {
  return {
    title,
    text: refusal ?? reviewReaderWords.thinking(),
    details: null,
    isThinking: refusal === undefined,
    board: wholeBoard(view, []),
  };
}

/** The page of the key idea, to go before the rest. None if it comes first anyway. */
function keyIdeaOf(walkthrough: Walkthrough): Walkthrough {
  const key = walkthrough.find(({ isKey }) => isKey);
  if (key === undefined || key === walkthrough[0]) return [];
  return [{ ...key, page: { ...key.page, title: reviewReaderWords.keyIdea({ title: key.page.title }) } }];
}

/** What the game's own shots show, an idea to a page. A riddle's solution opens with the idea that cracks it. */
export function solutionPages(view: FireballView, solution: Pending<Walkthrough>): ReviewPage[] {
  if (!solution?.ok) return [waitingPage(view, reviewReaderWords.ideasTitle(), solution?.message)];
  const opening = view.traits.hasShotsToFire ? [] : keyIdeaOf(solution.value);
  return [...opening, ...solution.value].map(({ page, proof }) => ({
    ...pageOf(view, page),
    proof: proof.map((step) => pageOf(view, step)),
  }));
}

/** As much of the answer as steps prove from the game's own shots. */
export function proofPages(view: FireballView, explanation: Pending<Explanation>): ReviewPage[] {
  if (!explanation?.ok) return [waitingPage(view, reviewReaderWords.proofTitle(), explanation?.message)];
  const { steps, posts, solved, conclusion } = explanation.value;
  const [found, count] = [posts.length, view.revealed?.posts.length ?? 0];
  const reach =
    found === count ? takeawaysMessages.stepsFindAll() : takeawaysMessages.stepsFindSome({ found, count });
  const said = solved ? [] : [reach];
  const text = solved ? conclusion : sayAll(said);
  const picture = pictureOf(text, { known: { posts, empties: [] } });
  const end = { title: reviewReaderWords.endTitle(), text, said, picture };
  return [...pagesOfSteps(steps), end].map((page) => pageOf(view, page));
}
