// Which hint to give: a wrong mark, else a post, else a cannon, else what the count alone proves.

import { counted, grouped, listOf } from "../../core/phrases.ts";
import { contradicted } from "../flight.ts";
import { cellsOf } from "../geometry.ts";
import { pictureOf } from "../pictures/picture.ts";
import type { Settled } from "../reasoning/knowledge.ts";
import { pagesOfPicture } from "../reasoning/pages.ts";
import type { Counts } from "../solver/count.ts";
import { countLayouts } from "../solver/count.ts";
import type { Meter } from "../solver/meter.ts";
import { markAt } from "../state.ts";
import type { FireballView } from "../view.ts";
import { markedField } from "../view.ts";
import { chooseShot } from "./choose-shot.ts";
import type { Hint } from "./hint-parts.ts";
import { hintOf, someLayout } from "./hint-parts.ts";
import { findHunch } from "./hunch.ts";
import { riddleHint } from "./riddle-hint.ts";
import { shotHint } from "./shot-hint.ts";
import { stepsHint, wayToAPost } from "./steps-hint.ts";
import { findWrongMark } from "./wrong-mark.ts";

/** While shots can still help, a longer or harder proof is more work than another shot. */
const FEW_STEPS = 5;
const EASY_TIER = 2;
/** Once they cannot, a proof this long is better than a hunch or a bare count. */
const MANY_STEPS = 8;

/** The player's own marks, where the shots prove them. Steps start from these. */
function provedMarks({ marks }: FireballView, { layouts, cells }: Counts): Settled {
  return {
    posts: marks.post.filter((cell) => cells[cell] === layouts),
    empties: marks.empty.filter((cell) => cells[cell] === 0),
  };
}

function countHint(view: FireballView, { layouts, cells }: Counts): Hint | null {
  const posts = cellsOf(view.size).filter((cell) => cells[cell] === layouts && markAt(view, cell) !== "post");
  if (posts.length === 0) return null;
  const where = `${posts.length > 1 ? "posts" : "a post"} on ${listOf(posts)}`;
  const caption = `The coach has no short reason for this one. It comes from the count alone: however you place ${counted(view.postCount, "post")} to fit the shots, you get ${where}.`;
  const why = pagesOfPicture("By counting", pictureOf(caption, { supposed: { posts, empties: [] } }));
  return hintOf(
    "count",
    pictureOf("More shots will not help. Look at the cells that no ball has passed."),
    why,
    `Mark ${where}.`,
    { posts },
  );
}

/** The player's own posts if they fit every shot, and otherwise some layout that does. */
function answerHint(view: FireballView, kind: "answer" | "guess", layouts: number, meter: Meter): Hint {
  const isMarked =
    view.marks.post.length === view.postCount && contradicted(markedField(view), view.shots).length === 0;
  const posts = isMarked ? view.marks.post : (someLayout(view, meter) ?? []);
  const state =
    kind === "answer"
      ? `No shot can tell the ${grouped(layouts)} layouts that fit apart, so any of them wins.`
      : `You have no shots left, and ${grouped(layouts)} layouts fit them all.`;
  const text =
    layouts === 1
      ? "Your posts are the only layout that fits the shots. Check your answer."
      : `${state} ${isMarked ? "Yours is one of them." : `One is ${listOf(posts)}.`}`;
  return hintOf(kind, pictureOf(text), [], text, { posts });
}

export function findHint(view: FireballView, meter: Meter): Hint {
  if (!view.traits.hasShotsToFire) return riddleHint(view, meter);
  const counts = countLayouts(view, meter);
  const mistake = findWrongMark(view, counts, meter);
  if (mistake !== null) return mistake;

  const given = provedMarks(view, counts);
  if (given.posts.length === view.postCount) return answerHint(view, "answer", 1, meter);
  const hasSurePost = cellsOf(view.size).some(
    (cell) => counts.cells[cell] === counts.layouts && !given.posts.includes(cell),
  );
  const isLastChance = counts.layouts === 1 || view.shotsLeft === 0;
  const way = hasSurePost ? wayToAPost(view, given, isLastChance ? 4 : EASY_TIER) : null;
  if (way !== null && way.length <= (isLastChance ? MANY_STEPS : FEW_STEPS)) return stepsHint(view, way);
  const hunch = findHunch(view, counts, meter);
  if (hunch !== null) return hunch;

  const choice = counts.layouts === 1 ? null : chooseShot(view, meter);
  if (choice !== null && view.shotsLeft !== 0) return shotHint(view, choice, meter);
  return (
    countHint(view, counts) ?? answerHint(view, choice === null ? "answer" : "guess", counts.layouts, meter)
  );
}
