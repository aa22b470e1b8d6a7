import { hintsMessages } from "../../words/hints.ts";
import { inReadingOrder } from "../geometry.ts";
import type { Deduction, Tier } from "../reasoning/deduce.ts";
import { deductions } from "../reasoning/deduce.ts";
import { postsIn } from "../reasoning/explain.ts";
import type { Settled } from "../reasoning/knowledge.ts";
import { pagesOfSteps } from "../reasoning/pages.ts";
import type { Needed } from "../reasoning/steps.ts";
import { neededFor, stepOf } from "../reasoning/steps.ts";
import type { FireballView } from "../view.ts";
import type { Hint } from "./hint-parts.ts";
import { hintFrom, lookAtShots, pageOfStep } from "./hint-parts.ts";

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

export function stepsHint(view: FireballView, way: readonly Needed[]): Hint {
  const steps = way.map(stepOf);
  const posts = inReadingOrder(steps.flatMap((step) => step.posts));
  const empties = inReadingOrder(steps.flatMap((step) => step.empties));
  const shots = [...new Set(steps.flatMap((step) => step.shots))];
  const promise = posts.length > 0 ? hintsMessages.stepsFindPost() : hintsMessages.stepsRuleOut();
  const look = lookAtShots(view, shots, shots.length > 0 ? promise : hintsMessages.lookAtRest());
  const why = pagesOfSteps(steps).map((page) => ({ ...pageOfStep(page), stage: "why" as const }));
  return hintFrom("steps", [look, ...why], { posts, empties });
}
