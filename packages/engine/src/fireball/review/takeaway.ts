// The one thing worth learning from a game that did not end in a wrong answer.

import type { Message } from "../../core/words.ts";
import { takeawaysMessages } from "../../words/takeaways.ts";
import { contradicted, flyAll, type Shot } from "../flight.ts";
import type { Cannon } from "../geometry.ts";
import { hidingPlaces } from "../hints/hiding-places.ts";
import { postValues } from "../hints/hint-parts.ts";
import { whereItHides } from "../hints/shot-page.ts";
import { type CaptionedPicture, captioned, pathThrough } from "../pictures/picture.ts";
import { isRange } from "../post-count.ts";
import { type FireballView, markedField } from "../view.ts";
import type { Certainty, ShotReview } from "./review.ts";
import type { Subject } from "./subject.ts";

/** A win in fog that one more post could have spoilt, with the places where it could have stood. */
export function luckyWinInFog(
  view: FireballView,
  { nextCannon: cannon }: Certainty,
  subject: Subject,
): CaptionedPicture | null {
  if (view.ending !== "solved" || cannon === null) return null;
  const field = markedField(view);
  const results = flyAll(field);
  // A post that no ball could ever show makes a twin, and a twin wins too.
  const shaded = hidingPlaces(view, field.posts).filter(
    (cell) => contradicted({ ...field, posts: [...field.posts, cell] }, results).length > 0,
  );
  if (shaded.length === 0) return null;
  const [pointing, naming] = whereItHides(view.size, shaded);
  const words = (where: Message): Message[] => [
    takeawaysMessages.rightButRoom(subject),
    where,
    takeawaysMessages.wouldMakeSure({ ...subject, cannon }),
  ];
  return captioned(
    { title: takeawaysMessages.title(), text: words(pointing), plainText: words(naming) },
    { cannons: [cannon], shaded, paths: [pathThrough(view, field.posts, cannon)] },
  );
}

function afterGivingUp(
  { shotsLeft, postCount }: FireballView,
  { certain, nextCannon: cannon }: Certainty,
  subject: Subject,
): Message[] {
  if (cannon === null) return [takeawaysMessages.leftOneAnswer(subject)];
  const next =
    shotsLeft === 0
      ? takeawaysMessages.goodExtraShot({ cannon })
      : takeawaysMessages.goodNextShot({ cannon });
  if (certain.length === 0) return [next];
  const proved = takeawaysMessages.provedPosts({ ...subject, ...postValues(certain) });
  return isRange(postCount) ? [proved, takeawaysMessages.couldBeMore(), next] : [proved, next];
}

function afterProving(
  shots: readonly Shot[],
  reviews: readonly (ShotReview | null)[],
  subject: Subject,
): Message[] {
  const count = reviews.filter((review) => review?.verdict === "spare").length;
  if (count >= 2)
    return [takeawaysMessages.couldHaveSaved({ ...subject, number: shots.length - count, count })];
  const shortfalls = reviews.map((review) =>
    review?.verdict === "weak" ? review.best - review.expected : 0,
  );
  const worst = Math.max(0, ...shortfalls);
  if (worst === 0)
    return [
      reviews.includes(null)
        ? takeawaysMessages.proved(subject)
        : takeawaysMessages.provedWithNoWeakShot(subject),
    ];
  const at = shortfalls.indexOf(worst);
  const [cannon, betterCannon] = [shots[at]?.cannon, reviews[at]?.bestCannon] as [Cannon, Cannon];
  return [
    takeawaysMessages.proved(subject),
    takeawaysMessages.weakestShot({ ...subject, number: at + 1, cannon, betterCannon }),
  ];
}

/** A shot that could not be judged is null, and so is `end` if the game could not be. */
export function findTakeaway(
  view: FireballView,
  reviews: readonly (ShotReview | null)[],
  end: Certainty | null,
  subject: Subject,
): Message[] {
  if (end === null) return [takeawaysMessages.gameNotJudged()];
  if (view.ending === "gave-up") return afterGivingUp(view, end, subject);
  if (end.nextCannon === null) return afterProving(view.shots, reviews, subject);
  return [
    takeawaysMessages.rightButUnsure({ ...subject, count: end.layouts - 1 }),
    takeawaysMessages.wouldMakeSure({ ...subject, cannon: end.nextCannon }),
  ];
}
