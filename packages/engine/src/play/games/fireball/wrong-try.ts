import { contradicted } from "../../../fireball/flight.ts";
import { cellsBesideMirrors } from "../../../fireball/mirrors.ts";
import type { Picture } from "../../../fireball/pictures/picture.ts";
import { pathOfShot, pictureOf } from "../../../fireball/pictures/picture.ts";
import { mostPosts } from "../../../fireball/post-count.ts";
import { endsOf, outcomeOf } from "../../../fireball/shots.ts";
import type { FireballView } from "../../../fireball/view.ts";
import { markedField, theoryField } from "../../../fireball/view.ts";
import { boardPlayWords } from "../../../words/board-play.ts";
import { sceneOfPicture } from "./board-scene.ts";
import type { DiagramScene } from "./diagram.ts";
import { describeMiss, type Supposed } from "./fit.ts";

/** Whether a riddle has all its posts marked, and so is being judged by them. */
export function isTrying({ traits, isOver, marks, postCount }: FireballView): boolean {
  return !traits.hasAnswerToGive && !isOver && marks.post.length === postCount;
}

/** The marks that balls are flown through, in words and pictures alike. Maybes count, except beside a whole try, and so do posts on show. */
export function testedField(view: FireballView): Supposed {
  if (view.traits.hasPostsOnShow && view.revealed) {
    const field = theoryField(view);
    return { ...field, posts: [...new Set([...view.revealed.posts, ...field.posts])] };
  }
  if (isTrying(view)) return markedField(view);
  const isWhole = view.marks.post.length >= mostPosts(view.postCount);
  return {
    ...theoryField(view),
    ...(!isWhole && { cleared: [...view.marks.empty, ...cellsBesideMirrors(view)] }),
  };
}

/** Why a riddle's marks do not solve it, once there are enough of them. */
export function describeWrongTry(view: FireballView): string | null {
  const extra =
    !view.traits.hasAnswerToGive && !view.isOver ? view.marks.post.length - mostPosts(view.postCount) : 0;
  if (extra > 0) return boardPlayWords.tooManyPosts({ count: mostPosts(view.postCount), extra });
  return wrongTryOf(view)?.caption ?? null;
}

/** For a riddle with the right number of posts marked and no solution yet: a shot that they break, drawn through them. */
export function wrongTryOf(view: FireballView): Picture | null {
  if (!isTrying(view)) return null;
  const [shot] = contradicted(markedField(view), view.shots);
  if (shot === undefined) return null;
  const path = pathOfShot(view, view.marks.post, shot);
  const reason = describeMiss(markedField(view), shot);
  const { result: markedEnd, exitCannon: markedCannon } = outcomeOf(path);
  const caption = reason
    ? boardPlayWords.notYetBecause({ reason })
    : boardPlayWords.notYet({
        cannon: shot.cannon,
        ...outcomeOf(shot),
        markedEnd,
        markedCannon,
        count: view.marks.post.length,
      });
  return pictureOf(caption, { cannons: endsOf([shot]), paths: [path] });
}

/** The same on a board of its own. */
export function wrongTryDiagram(view: FireballView): DiagramScene | null {
  const picture = wrongTryOf(view);
  const known = { posts: view.marks.post, empties: [] };
  return picture && { board: sceneOfPicture(view, { ...picture, known }), description: picture.caption };
}
