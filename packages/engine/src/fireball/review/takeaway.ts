// The one thing worth learning from a game that did not end in a wrong answer.

import type { Message } from "../../core/words.ts";
import { takeawaysMessages } from "../../words/takeaways.ts";
import { contradicted, flyAll } from "../flight.ts";
import type { Cannon } from "../geometry.ts";
import { hidingPlaces } from "../hints/hiding-places.ts";
import { postValues } from "../hints/hint-parts.ts";
import { whereItHides } from "../hints/shot-page.ts";
import { type CaptionedPicture, captioned, pathThrough } from "../pictures/picture.ts";
import { isRange } from "../post-count.ts";
import { type FireballView, markedField } from "../view.ts";
import { findHabit, type Habit, type JudgedShot } from "./habit.ts";
import type { Certainty } from "./review.ts";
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
    { title: takeawaysMessages.makeSureTitle(), text: words(pointing), plainText: words(naming) },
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

/** A lesson about the whole game, with the cannons to light, or a habit that one shot shows. */
export type Takeaway =
  { readonly title: Message; readonly text: readonly Message[]; readonly cannons: readonly Cannon[] } | Habit;

function afterProving({ shots }: FireballView, judged: readonly JudgedShot[], subject: Subject): Takeaway {
  const count = judged.filter(({ review }) => review.verdict === "spare").length;
  const habit = findHabit(judged);
  // One spare shot is a sensible check.
  if (count - 1 > (habit?.cost ?? 0))
    return {
      title: takeawaysMessages.stopTitle(),
      text: [takeawaysMessages.couldHaveSaved({ ...subject, number: shots.length - count, count })],
      cannons: shots.slice(-count).map(({ cannon }) => cannon),
    };
  return (
    habit ?? { title: takeawaysMessages.title(), text: [takeawaysMessages.proved(subject)], cannons: [] }
  );
}

/** `end` is null if the game could not be judged. */
export function findTakeaway(
  view: FireballView,
  judged: readonly JudgedShot[],
  end: Certainty | null,
  subject: Subject,
): Takeaway {
  const title = takeawaysMessages.title();
  if (end === null) return { title, text: [takeawaysMessages.gameNotJudged()], cannons: [] };
  const cannon = end.nextCannon;
  if (view.ending === "gave-up")
    return { title, text: afterGivingUp(view, end, subject), cannons: cannon ? [cannon] : [] };
  if (cannon === null) return afterProving(view, judged, subject);
  return {
    title: takeawaysMessages.makeSureTitle(),
    text: [
      takeawaysMessages.rightButUnsure({ ...subject, count: end.layouts - 1 }),
      takeawaysMessages.wouldMakeSure({ ...subject, cannon }),
    ],
    cannons: [cannon],
  };
}
