import { counted, grouped, listOf } from "../../core/phrases.ts";
import type { FireballView } from "../view.ts";
import type { Certainty, ShotReview, ShotVerdict } from "./review.ts";

export const BITS_EXPLAINED =
  "A layout is one way to place the posts. One bit of information halves the layouts that fit.";

/** A shot that gave this many bits more or less than it promised is worth a word on luck. */
const NOTABLE_BITS = 1.5;

export const VERDICT_WORDS: Readonly<Record<ShotVerdict, string>> = {
  strong: "Strong shot",
  fair: "Fair shot",
  weak: "Weak shot",
  test: "A test",
  spare: "A spare shot",
};

function gainOf({ layoutsBefore, layoutsAfter }: ShotReview): number {
  return Math.log2(layoutsBefore / layoutsAfter);
}

export function describeVerdict(review: ShotReview): string {
  const { verdict, bestCannon, hasHeld, expected } = review;
  const surprise = gainOf(review) - expected;
  const luck =
    Math.abs(surprise) < NOTABLE_BITS
      ? ""
      : surprise > 0
        ? " You were lucky: it told you more than usual."
        : " You were unlucky: it told you little this time.";
  const sentences: Record<ShotVerdict, string> = {
    strong: `It was one of the best shots to try.${luck}`,
    fair: `It was worth firing, though ${bestCannon} was likely to tell you more.${luck}`,
    weak: `Its result was easy to guess. ${bestCannon} would probably have told you much more.${luck}`,
    test: hasHeld
      ? "It checked your theory, and the theory held."
      : "It checked your marks, and showed that they were not the whole story.",
    spare: "The earlier shots had left one answer already, so it could only confirm it.",
  };
  return sentences[verdict];
}

export function describeShotDetails(review: ShotReview): string {
  const { layoutsBefore, layoutsAfter, expected, best, bestCannon } = review;
  const left = `${counted(layoutsAfter, "layout")} left of ${grouped(layoutsBefore)}.`;
  if (bestCannon === null) return left;
  return `${left} It promised ${expected.toFixed(1)} bits and gave ${gainOf(review).toFixed(1)}; ${bestCannon} promised ${best.toFixed(1)}.`;
}

/** The one thing worth learning from a game that did not end in a wrong answer. A shot that could not be judged is null. */
export function describeTakeaway(
  { ending, shots }: FireballView,
  reviews: readonly (ShotReview | null)[],
  end: Certainty | null,
): string {
  if (end === null) return "There were too many possibilities to judge this game.";
  const { layouts, certain, nextCannon } = end;
  if (ending === "gave-up") {
    if (nextCannon === null) return "Your shots had already left one answer. The proof shows how to find it.";
    const found =
      certain.length > 0
        ? `Your shots had already proved ${certain.length > 1 ? "posts" : "a post"} on ${listOf(certain)}. `
        : "";
    return `${found}${nextCannon} would have been a good next shot.`;
  }
  if (nextCannon !== null)
    return `You were right, but it was not certain: ${counted(layouts - 1, "other layout")} still fitted. ${nextCannon} would have helped you make sure.`;

  const spare = reviews.filter((review) => review?.verdict === "spare").length;
  if (spare >= 2)
    return `The answer was certain after shot ${shots.length - spare}, so you could have saved ${counted(spare, "shot")}.`;
  const shortfall = (review: ShotReview | null | undefined): number =>
    review?.verdict === "weak" ? review.best - review.expected : 0;
  const worst = reviews.reduce(
    (lead, review, at) => (shortfall(review) > shortfall(reviews[lead]) ? at : lead),
    0,
  );
  if (shortfall(reviews[worst]) === 0) return "Your shots proved the answer, and none of them was weak.";
  return `Your shots proved the answer. At shot ${worst + 1}, ${reviews[worst]?.bestCannon} would probably have told you more than ${shots[worst]?.cannon}.`;
}
