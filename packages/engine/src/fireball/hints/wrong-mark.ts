// A mark that no layout agrees with. Each reason is checked before it is given, and shows no other post.

import type { Message } from "../../core/words.ts";
import { hintsMessages } from "../../words/hints.ts";
import { twistIdeasMessages } from "../../words/twist-ideas.ts";
import type { Shot } from "../flight.ts";
import { contradicted, fly, isExit, missOf, turnsAtPosts } from "../flight.ts";
import type { Cell } from "../geometry.ts";
import { howItEnded, messagesIn } from "../pictures/page.ts";
import type { Picture } from "../pictures/picture.ts";
import { captioned, pathOfShot } from "../pictures/picture.ts";
import { endsOf, outcomeOf } from "../shots.ts";
import type { Counts } from "../solver/count.ts";
import { spotOf } from "../solver/lines.ts";
import { type Meter, withinBudget } from "../solver/meter.ts";
import { cluesOf } from "../solver/search.ts";
import { findLayout } from "../solver/witness.ts";
import { answersOf } from "../twists/answer.ts";
import { hasTwist } from "../twists/twists.ts";
import type { FireballView } from "../view.ts";
import { theoryField } from "../view.ts";
import type { Hint } from "./hint-parts.ts";
import { hintFrom, lookAtShots, postsMet, postValues, withMoves } from "./hint-parts.ts";

/** The steps of a ball that asking whether one clue of a twist rules out a mark may take. */
const ONE_CLUE_BUDGET = 200_000;

interface Reason {
  /** The one shot that shows the mistake, if there is one. */
  readonly shot?: Shot;
  readonly text: readonly Message[];
  readonly picture?: Partial<Picture>;
}

function told(shot: Shot): Message[] {
  const ember = shot.ember === undefined ? [] : [twistIdeasMessages.leftEmber({ cell: shot.ember })];
  return [...messagesIn([howItEnded(shot)], "naming"), ...ember];
}

/** A post that stops a cannon's ball from entering also stops any ball from leaving there. */
function blockedEnd(view: FireballView, cell: Cell): Reason | undefined {
  for (const shot of view.shots.filter(({ result }) => isExit(result) || result === "out")) {
    const end = endsOf([shot]).find((cannon) => fly({ ...view, posts: [cell] }, cannon).path.length === 0);
    if (end !== undefined)
      return { shot, text: [...told(shot), hintsMessages.postBlocksCannon({ cell, cannon: end })] };
  }
  return undefined;
}

/** One of `shots` that goes wrong through the player's marks, and meets `cell` on the way. */
function wrongPath(view: FireballView, cell: Cell, shots: readonly Shot[]): Reason | undefined {
  const field = theoryField(view);
  const shot = contradicted(field, shots).find(({ cannon }) => postsMet(field, cannon).includes(cell));
  if (shot === undefined) return undefined;
  const path = pathOfShot(view, field.posts, shot);
  const fault = missOf(field, shot);
  const text = [
    ...told(shot),
    fault === "end"
      ? hintsMessages.marksMisleadBall({ cell, ...outcomeOf(path) })
      : twistIdeasMessages.marksMislead({
          cell,
          isCount: fault === "turns",
          turns: turnsAtPosts(field, path),
        }),
    hintsMessages.noLayoutHasPost({ cell }),
  ];
  return { shot, text, picture: { paths: [path] } };
}

/** The shots that are each enough to rule out a post on `cell`, or to rule out its being empty. */
function shotsAgainst(view: FireballView, cell: Cell, hasPost: boolean, meter: Meter): Shot[] {
  if (hasTwist(view)) {
    const taken = hasPost ? { posts: [cell], empties: [] } : { posts: [], empties: [cell] };
    return view.shots.filter((shot) => {
      const answers = withinBudget(() =>
        answersOf({ ...view, shots: [shot] }, meter.part(ONE_CLUE_BUDGET), taken),
      );
      return answers.ok && answers.value.length === 0;
    });
  }
  const assumed = { spot: spotOf(cell), hasPost };
  return view.shots.filter((shot) => findLayout(view, cluesOf(view.size, [shot]), meter, assumed) === null);
}

function reasonAgainstPost(view: FireballView, cell: Cell, meter: Meter): Reason {
  const against = shotsAgainst(view, cell, true, meter);
  const [shot] = against;
  const byItself = shot && { shot, text: [...told(shot), hintsMessages.shotForbidsPost({ cell })] };
  // The search of a twist may have given up on a shot that is enough by itself.
  const together = hasTwist(view) ? hintsMessages.noLayoutHasPost : hintsMessages.shotsForbidPost;
  return (
    blockedEnd(view, cell) ??
    wrongPath(view, cell, against) ??
    byItself ??
    wrongPath(view, cell, view.shots) ?? { text: [together({ cell })] }
  );
}

function reasonAgainstEmpty(view: FireballView, cell: Cell, meter: Meter): Reason {
  const [shot] = shotsAgainst(view, cell, false, meter);
  return shot === undefined
    ? { text: [hintsMessages.shotsNeedPost({ cell })] }
    : { shot, text: [...told(shot), hintsMessages.shotNeedsPost({ cell })] };
}

function mistakeHint(
  view: FireballView,
  cell: Cell,
  hasPost: boolean,
  { shot, text, picture }: Reason,
): Hint {
  const shots = shot === undefined ? [] : [shot];
  const moves = hasPost ? { posts: [cell] } : { empties: [cell] };
  const ask = hasPost ? hintsMessages.markPosts(postValues([cell])) : hintsMessages.markEmpty({ cell });
  const why = captioned(
    { title: hintsMessages.wrongMark(), text },
    { cannons: endsOf(shots), shaded: [cell], ...picture },
  );
  const look = lookAtShots(view, shots, hintsMessages.someMarkIsWrong());
  return hintFrom("wrong-mark", [look, withMoves(why, moves, ask)], moves);
}

/** A post that visibly breaks a shot comes first. */
export function findWrongMark(view: FireballView, counts: Counts, meter: Meter): Hint | null {
  const posts = theoryField(view).posts.filter((cell) => counts.cells[cell] === 0);
  const post = posts.find((cell) => blockedEnd(view, cell) ?? wrongPath(view, cell, view.shots)) ?? posts[0];
  if (post !== undefined) return mistakeHint(view, post, false, reasonAgainstPost(view, post, meter));
  const empty = view.marks.empty.find((cell) => counts.cells[cell] === counts.layouts);
  return empty === undefined ? null : mistakeHint(view, empty, true, reasonAgainstEmpty(view, empty, meter));
}
