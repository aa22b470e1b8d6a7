import type { Shot } from "../flight.ts";
import { contradicted } from "../flight.ts";
import type { Cell } from "../geometry.ts";
import { pathThrough, pictureOf } from "../pictures/picture.ts";
import { pagesOfPicture } from "../reasoning/pages.ts";
import { endsOf } from "../shots.ts";
import type { Counts } from "../solver/count.ts";
import type { Meter } from "../solver/meter.ts";
import type { FireballView } from "../view.ts";
import { theoryField } from "../view.ts";
import { whatHappened, whatWouldHappen } from "../wording.ts";
import type { Hint } from "./hint-parts.ts";
import { hintOf, lookAtShots, postsMet } from "./hint-parts.ts";
import { pictureOfStory, simplestStory } from "./hunch.ts";

const LOOK = "One of your marks cannot be right.";

/** A shot that comes out wrong through the player's marks, and meets `cell` on the way. */
function brokenShot(view: FireballView, cell: Cell): Shot | undefined {
  const field = theoryField(view);
  return contradicted(field, view.shots).find(({ cannon }) => postsMet(field, cannon).includes(cell));
}

function wrongPost(view: FireballView, cell: Cell, shot: Shot | undefined): Hint {
  const verdict = `No layout that fits your shots has a post on ${cell}.`;
  const moves = { empties: [cell] };
  const conclusion = `Mark ${cell} empty.`;
  if (shot === undefined) {
    const alone = `A post on ${cell} breaks no shot by itself, but it would leave too few posts to explain them all. ${verdict}`;
    return hintOf(
      "wrong-mark",
      pictureOf(LOOK),
      pagesOfPicture("A wrong mark", pictureOf(alone, { tried: [cell] })),
      conclusion,
      moves,
    );
  }
  const path = pathThrough(view, theoryField(view).posts, shot.cannon, shot.result);
  const caption = `${shot.cannon} ${whatHappened(shot.result)}. Through your marks it would meet ${cell} and ${whatWouldHappen(path.result)}. ${verdict}`;
  const why = pagesOfPicture("A wrong mark", pictureOf(caption, { cannons: endsOf([shot]), paths: [path] }));
  return hintOf("wrong-mark", lookAtShots([shot], ` ${LOOK}`), why, conclusion, moves);
}

function wrongEmpty(view: FireballView, counts: Counts, cell: Cell, meter: Meter): Hint {
  const story = simplestStory(view, counts, cell, meter);
  const verdict = `You have marked ${cell} empty, but every layout that fits your shots has a post there.`;
  const picture =
    story === null
      ? pictureOf(verdict, { supposed: { posts: [cell], empties: [] } })
      : pictureOfStory(view, story, verdict);
  const look = story === null ? pictureOf(LOOK) : lookAtShots([story.shot], ` ${LOOK}`);
  return hintOf("wrong-mark", look, pagesOfPicture("A wrong mark", picture), `Mark ${cell} as a post.`, {
    posts: [cell],
  });
}

/** A mark that no layout agrees with. One that visibly breaks a shot comes first. */
export function findWrongMark(view: FireballView, counts: Counts, meter: Meter): Hint | null {
  const posts = theoryField(view).posts.filter((cell) => counts.cells[cell] === 0);
  const post = posts.find((cell) => brokenShot(view, cell)) ?? posts[0];
  if (post !== undefined) return wrongPost(view, post, brokenShot(view, post));
  const empty = view.marks.empty.find((cell) => counts.cells[cell] === counts.layouts);
  return empty === undefined ? null : wrongEmpty(view, counts, empty, meter);
}
