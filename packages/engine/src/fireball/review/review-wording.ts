import { capitalised, counted, grouped, listOf } from "../../core/phrases.ts";
import type { Shot } from "../flight.ts";
import { contradicted, flyAll } from "../flight.ts";
import type { Cell } from "../geometry.ts";
import { hidingPlaces } from "../hints/hiding-places.ts";
import { BIT_IN_FOG, pageOfShotReason, whereItHides, writeBits } from "../hints/shot-page.ts";
import type { CaptionedPicture, Picture } from "../pictures/picture.ts";
import { pictureOf } from "../pictures/picture.ts";
import { isRange, type PostCount } from "../post-count.ts";
import type { FireballView } from "../view.ts";
import { markedField } from "../view.ts";
import { describeShot, whatHappened, whatWouldHappen } from "../wording.ts";
import type { Certainty, ShotInContext, ShotReview, ShotVerdict } from "./review.ts";
import { type Subject, YOU } from "./subject.ts";

export function explainBits(postCount: PostCount): string {
  const bit = isRange(postCount) ? BIT_IN_FOG : "One bit of information halves the layouts that fit.";
  return `A layout is one way to place the posts. ${bit}`;
}

/** A shot that gave this many bits more or less than it promised is worth a word on luck. */
const NOTABLE_BITS = 1.5;
/** As the chance of the result. */
const EASY_TO_GUESS = 0.9;

export const VERDICT_WORDS: Readonly<Record<ShotVerdict, string>> = {
  strong: "Strong shot",
  fair: "Fair shot",
  weak: "Weak shot",
  test: "A test",
  spare: "A spare shot",
};

function gainOf({ chance }: ShotReview): number {
  return Math.log2(1 / chance);
}

function describeLuck(review: ShotReview, { who, was }: Subject): string {
  const surprise = gainOf(review) - review.expected;
  if (Math.abs(surprise) < NOTABLE_BITS) return "";
  return ` ${capitalised(who)} ${was} ${surprise > 0 ? "lucky" : "unlucky"}.`;
}

/** The verdict on a shot, with its reason drawn on the board as it was before the shot. */
export function pageOfVerdict(
  { size, shots, shot }: ShotInContext,
  review: ShotReview,
  { whose }: Subject = YOU,
): CaptionedPicture {
  const { verdict, reason, markedPath, bestCannon, certain, chance } = review;
  const title = titleOfShot(shots.length, shot);
  const page = (text: string, parts: Partial<Picture>): CaptionedPicture => ({
    title,
    text,
    picture: pictureOf(text, { cannons: [shot.cannon], ...parts }),
  });
  if (reason === null)
    return page(
      `${VERDICT_WORDS.spare}. The earlier shots had settled the answer, so its result was certain.`,
      {
        known: { posts: certain, empties: [] },
      },
    );
  if (verdict === "test" && markedPath !== null) {
    const outcome =
      markedPath.result === shot.result
        ? "and so it did"
        : `but it ${whatHappened(shot.result)}. They were not the whole story`;
    return page(
      `${VERDICT_WORDS.test}. By ${whose} marks the ball would ${whatWouldHappen(markedPath.result)}, ${outcome}.`,
      { paths: [{ ...markedPath, verdict: markedPath.result === shot.result ? "fits" : "wrong" }] },
    );
  }
  const remark =
    verdict === "test"
      ? " It checked the likeliest result."
      : verdict === "weak" && chance >= EASY_TO_GUESS
        ? " Its result was easy to guess."
        : "";
  const better = verdict === "strong" ? "" : ` ${bestCannon} was better.`;
  return pageOfShotReason(size, reason, title, `${VERDICT_WORDS[verdict]}.${remark}${better}`);
}

export function titleOfShot(shotsBefore: number, shot: Shot): string {
  return `Shot ${shotsBefore + 1}: ${describeShot(shot)}`;
}

export function describeShotDetails(
  { postCount }: ShotInContext,
  review: ShotReview,
  subject: Subject = YOU,
): string {
  const { layoutsBefore, layoutsAfter, expected, best, bestCannon } = review;
  const left = `${counted(layoutsAfter, "layout")} left of ${grouped(layoutsBefore)}.`;
  if (bestCannon === null) return left;
  const bits = (value: number): string => writeBits(postCount, value);
  return `${left} It promised ${bits(expected)} bits and gave ${bits(gainOf(review))}; ${bestCannon} promised ${bits(best)}.${describeLuck(review, subject)}`;
}

/** A win in fog that one more post could have spoilt, with the places where it could have stood. */
export function luckyWinInFog(
  view: FireballView,
  { nextCannon }: Certainty,
  { who, was }: Subject = YOU,
): { text: string; plainText: string; shaded: Cell[] } | null {
  if (view.ending !== "solved" || nextCannon === null) return null;
  const field = markedField(view);
  const results = flyAll(field);
  // A post that no ball could ever show makes a twin, and a twin wins too.
  const shaded = hidingPlaces(view, field.posts).filter(
    (cell) => contradicted({ ...field, posts: [...field.posts, cell] }, results).length > 0,
  );
  if (shaded.length === 0) return null;
  const [text, plainText] = whereItHides(view.size, shaded).map(
    (where) =>
      `${capitalised(who)} ${was} right, but it was not certain: one more post could have hidden ${where}. ${nextCannon} would have helped ${who} make sure.`,
  ) as [string, string];
  return { text, plainText, shaded };
}

/** The one thing worth learning from a game that did not end in a wrong answer. A shot that could not be judged is null. */
export function describeTakeaway(
  { ending, shots, shotsLeft, postCount }: FireballView,
  reviews: readonly (ShotReview | null)[],
  end: Certainty | null,
  { who, whose, was }: Subject = YOU,
): string {
  if (end === null) return "There were too many possibilities to judge this game.";
  const { layouts, certain, nextCannon } = end;
  const theShots = `${capitalised(whose)} shots`;
  if (ending === "gave-up") {
    if (nextCannon === null) return `${theShots} had already left one answer.`;
    const more = isRange(postCount) ? ", but there could have been more" : "";
    const found =
      certain.length > 0
        ? `${theShots} had already proved ${certain.length > 1 ? "posts" : "a post"} on ${listOf(certain)}${more}. `
        : "";
    return `${found}A good next shot would have been ${nextCannon}${shotsLeft === 0 ? ", with one more to fire" : ""}.`;
  }
  if (nextCannon !== null)
    return `${capitalised(who)} ${was} right, but it was not certain: ${counted(layouts - 1, "other layout")} still fitted. ${nextCannon} would have helped ${who} make sure.`;

  const spare = reviews.filter((review) => review?.verdict === "spare").length;
  if (spare >= 2)
    return `The answer was certain after shot ${shots.length - spare}, so ${who} could have saved ${counted(spare, "shot")}.`;
  const shortfall = (review: ShotReview | null | undefined): number =>
    review?.verdict === "weak" ? review.best - review.expected : 0;
  const worst = reviews.reduce(
    (lead, review, at) => (shortfall(review) > shortfall(reviews[lead]) ? at : lead),
    0,
  );
  if (shortfall(reviews[worst]) === 0)
    return `${theShots} proved the answer${reviews.includes(null) ? "" : ", and none of them was weak"}.`;
  return `${theShots} proved the answer. At shot ${worst + 1}, ${reviews[worst]?.bestCannon} would probably have told ${who} more than ${shots[worst]?.cannon}.`;
}
