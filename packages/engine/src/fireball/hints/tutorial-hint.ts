// The tutorial shows its posts, so there is nothing to work out: the coach picks balls to watch.

import { listOf } from "../../core/phrases.ts";
import type { Field } from "../flight.ts";
import { fly, isExit } from "../flight.ts";
import { cannonsOf } from "../geometry.ts";
import { pathThrough } from "../pictures/picture.ts";
import { knownShot } from "../shots.ts";
import type { FireballView } from "../view.ts";
import { whatWouldHappen } from "../wording.ts";
import type { Hint } from "./hint-parts.ts";
import { doPage, hintFrom, postsMet } from "./hint-parts.ts";

const IN_SIGHT = "The posts are in plain sight here.";

/** A ball that meets a post which no ball has met. One that comes out, after few posts, is easiest to follow. */
function ballToWatch(view: FireballView, field: Field): Hint | null {
  const seen = view.shots.flatMap(({ cannon }) => postsMet(field, cannon));
  const [ball] = cannonsOf(view.size)
    .filter((cannon) => knownShot(view.shots, cannon) === null)
    .map((cannon) => ({ ...fly(field, cannon), met: postsMet(field, cannon) }))
    .filter(({ met }) => met.some((post) => !seen.includes(post)))
    .sort((a, b) => Number(isExit(b.result)) - Number(isExit(a.result)) || a.met.length - b.met.length);
  if (ball === undefined) return null;
  const { cannon, result, met } = ball;
  const text = `${IN_SIGHT} Fire ${cannon}, and watch the ball meet ${listOf(met)} and ${whatWouldHappen(result)}.`;
  const picture = { cannons: [cannon], found: met, paths: [pathThrough(view, field.posts, cannon)] };
  return hintFrom("shot", [doPage(text, picture)], { cannon });
}

export function tutorialHint(view: FireballView, field: Field): Hint {
  const { posts } = field;
  const marked = view.marks.post;
  const isMarked = marked.length === posts.length && posts.every((post) => marked.includes(post));
  const shot = isMarked || view.shotsLeft === 0 ? null : ballToWatch(view, field);
  const text = isMarked
    ? "You have marked every post. Check your answer."
    : `${IN_SIGHT} Mark ${listOf(posts)}, and no other cell. Then check your answer.`;
  return shot ?? hintFrom("answer", [doPage(text, { found: posts })], { posts });
}
