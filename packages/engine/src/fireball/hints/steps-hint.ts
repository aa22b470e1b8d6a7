import { listOf } from "../../core/phrases.ts";
import { inReadingOrder } from "../geometry.ts";
import { pictureOf } from "../pictures/picture.ts";
import { nameCells } from "../reasoning/cell-names.ts";
import type { Deduction, Tier } from "../reasoning/deduce.ts";
import { deductions } from "../reasoning/deduce.ts";
import { postsIn } from "../reasoning/explain.ts";
import type { Settled } from "../reasoning/knowledge.ts";
import { pagesOfSteps } from "../reasoning/pages.ts";
import type { Needed } from "../reasoning/steps.ts";
import { neededFor, stepOf } from "../reasoning/steps.ts";
import type { FireballView } from "../view.ts";
import type { Hint } from "./hint-parts.ts";
import { hintOf, lookAtShots } from "./hint-parts.ts";

/** The shortest way by steps from `given` to a post that is not marked yet. Null if there is none up to `mostTier`. */
export function wayToAPost(view: FireballView, given: Settled, mostTier: Tier): Needed[] | null {
  const all: Deduction[] = [];
  for (const deduction of deductions(view, mostTier, given)) {
    // Once there is a post to show, nothing harder is worth looking for.
    if (deduction.tier > 1 && postsIn(all).length > 0) break;
    all.push(deduction);
  }
  return (
    postsIn(all)
      .map((post) => neededFor(all, [post]))
      .sort((a, b) => a.length - b.length)[0] ?? null
  );
}

export function stepsHint({ size }: FireballView, way: readonly Needed[]): Hint {
  const steps = way.map(stepOf);
  const posts = inReadingOrder(steps.flatMap((step) => step.posts));
  const empties = inReadingOrder(steps.flatMap((step) => step.empties));
  const shots = [...new Set(steps.flatMap((step) => step.shots))];
  const promise = posts.length > 0 ? "prove where a post is" : "rule out some cells, on the way to a post";
  const look =
    shots.length > 0
      ? lookAtShots(shots, ` ${shots.length > 1 ? "Together they are" : "It is"} enough to ${promise}.`)
      : pictureOf("Look at the cells that are left.");
  const marks = [
    ...(posts.length > 0 ? [`${listOf(posts)} as ${posts.length > 1 ? "posts" : "a post"}`] : []),
    ...(empties.length > 0 ? [`${listOf(nameCells(size, empties))} empty`] : []),
  ];
  return hintOf("steps", look, pagesOfSteps(steps), `Mark ${marks.join(", and ")}.`, { posts, empties });
}
