// The verdict on a shot, as a page of the review.

import type { Message, Words } from "../../core/words.ts";
import { verdictsMessages, verdictsWords } from "../../words/verdicts.ts";
import { pageOfShotReason, writeBits } from "../hints/shot-page.ts";
import { type CaptionedPicture, captioned } from "../pictures/picture.ts";
import { outcomeOf } from "../shots.ts";
import { isLucky, NOTABLE_BITS, type ShotInContext, type ShotReview, type ShotVerdict } from "./review.ts";
import type { Subject } from "./subject.ts";

/** As the chance of the result. */
const EASY_TO_GUESS = 0.9;

const VERDICT_LABELS: Readonly<Record<ShotVerdict, Words>> = {
  strong: verdictsWords.strongLabel,
  fair: verdictsWords.fairLabel,
  weak: verdictsWords.weakLabel,
  test: verdictsWords.testLabel,
  spare: verdictsWords.spareLabel,
};

export function labelOfVerdict(review: ShotReview): string {
  return isLucky(review) ? verdictsWords.luckyLabel() : VERDICT_LABELS[review.verdict]();
}

export function titleOfShot({ shots, shot }: ShotInContext): Message {
  return verdictsMessages.shotTitle({ number: shots.length + 1, cannon: shot.cannon, ...outcomeOf(shot) });
}

function detailsOf({ postCount, shot }: ShotInContext, review: ShotReview, subject: Subject): Message[] {
  const { layoutsBefore, layoutsAfter, expected, best, bestCannon, chance } = review;
  const left = verdictsMessages.layoutsLeft({ count: layoutsAfter, before: layoutsBefore });
  if (bestCannon === null) return [left];
  const bits = (value: number): string => writeBits(postCount, value);
  const gain = Math.log2(1 / chance);
  const luck = gain > expected ? verdictsMessages.lucky(subject) : verdictsMessages.unlucky(subject);
  return [
    left,
    verdictsMessages.promisedAndGave({ promised: bits(expected), gave: bits(gain) }),
    bestCannon === shot.cannon
      ? verdictsMessages.wasBest()
      : verdictsMessages.bestPromised({ cannon: bestCannon, bits: bits(best) }),
    ...(Math.abs(gain - expected) < NOTABLE_BITS ? [] : [luck]),
  ];
}

/** What comes before the reason for the shot, or for a better one. */
function leadOf(review: ShotReview): Message[] {
  const { verdict, bestCannon, chance, layoutsAfter } = review;
  if (verdict === "strong" || bestCannon === null) return [verdictsMessages.strong()];
  if (isLucky(review))
    return [
      verdictsMessages.luckyResult({ isWeak: verdict === "weak" }),
      ...(layoutsAfter === 1 ? [verdictsMessages.cracked()] : []),
      verdictsMessages.betterBet({ cannon: bestCannon }),
    ];
  const better = verdictsMessages.better({ cannon: bestCannon });
  if (verdict === "test") return [verdictsMessages.testOfLikeliest(), better];
  if (verdict === "fair") return [verdictsMessages.fair(), better];
  return [
    verdictsMessages.weak(),
    ...(chance >= EASY_TO_GUESS ? [verdictsMessages.easyToGuess()] : []),
    better,
  ];
}

/** The reason for the verdict is drawn on the board as it was before the shot. */
export function pageOfVerdict(
  context: ShotInContext,
  review: ShotReview,
  subject: Subject,
): CaptionedPicture {
  const { size, shot } = context;
  const { verdict, reason, markedPath, certain } = review;
  const [title, details, cannons] = [
    titleOfShot(context),
    detailsOf(context, review, subject),
    [shot.cannon],
  ];
  if (reason === null)
    return captioned(
      { title, text: [verdictsMessages.spare()], details },
      { cannons, known: { posts: certain, empties: [] } },
    );
  if (verdict !== "test" || markedPath === null)
    return pageOfShotReason(size, reason, { title, text: leadOf(review), details }, subject);
  const didHold = markedPath.result === shot.result;
  const text = [
    verdictsMessages.testOfMarks({ ...subject, ...outcomeOf(markedPath) }),
    didHold ? verdictsMessages.marksHeld() : verdictsMessages.marksFailed(outcomeOf(shot)),
  ];
  return captioned(
    { title, text, details },
    { cannons, paths: [{ ...markedPath, verdict: didHold ? "fits" : "wrong" }] },
  );
}
