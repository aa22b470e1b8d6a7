// The tutorial shows its posts, so there is nothing to work out: the coach picks balls to watch.

import { hintsMessages } from "../../words/hints.ts";
import type { Field } from "../flight.ts";
import { fly, isExit } from "../flight.ts";
import { cannonsOf } from "../geometry.ts";
import { pathThrough } from "../pictures/picture.ts";
import { knownShot, outcomeOf } from "../shots.ts";
import type { FireballView } from "../view.ts";
import type { Hint } from "./hint-parts.ts";
import { doPage, hintFrom, postsMet } from "./hint-parts.ts";

/** A ball that meets a post which no ball has met. One that comes out, after few posts, is easiest to follow. */
function ballToWatch(view: FireballView, field: Field): Hint | null {
  const seen = view.shots.flatMap(({ cannon }) => postsMet(field, cannon));
  const [ball] = cannonsOf(view.size)
    .filter((cannon) => knownShot(view.shots, cannon) === null)
    .map((cannon) => ({ ...fly(field, cannon), met: postsMet(field, cannon) }))
    .filter(({ met }) => met.some((post) => !seen.includes(post)))
    .sort((a, b) => Number(isExit(b.result)) - Number(isExit(a.result)) || a.met.length - b.met.length);
  if (ball === undefined) return null;
  const { cannon, met } = ball;
  const text = [
    hintsMessages.inPlainSight(),
    hintsMessages.watchBall({ cannon, posts: met, ...outcomeOf(ball) }),
  ];
  const picture = { cannons: [cannon], found: met, paths: [pathThrough(view, field.posts, cannon)] };
  return hintFrom("shot", [doPage(text, picture)], { cannon });
}

export function tutorialHint(view: FireballView, field: Field): Hint {
  const { posts } = field;
  const marked = view.marks.post;
  const isMarked = marked.length === posts.length && posts.every((post) => marked.includes(post));
  const shot = isMarked || view.shotsLeft === 0 ? null : ballToWatch(view, field);
  const text = isMarked
    ? [hintsMessages.allMarked(), hintsMessages.answerNow()]
    : [hintsMessages.inPlainSight(), hintsMessages.markShownPosts({ posts })];
  return shot ?? hintFrom("answer", [doPage(text, { found: posts })], { posts });
}
