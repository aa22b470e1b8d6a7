import { range } from "../../core/numbers.ts";
import type { Message } from "../../core/words.ts";
import { hintsMessages } from "../../words/hints.ts";
import { type Cell, inReadingOrder } from "../geometry.ts";
import { nameCells } from "../reasoning/cell-names.ts";
import type { Deduction, Tier } from "../reasoning/deduce.ts";
import { deductions } from "../reasoning/deduce.ts";
import { postsIn } from "../reasoning/explain.ts";
import type { Settled } from "../reasoning/knowledge.ts";
import { pagesOfSteps } from "../reasoning/pages.ts";
import type { Needed } from "../reasoning/steps.ts";
import { neededFor, stepOf } from "../reasoning/steps.ts";
import type { FireballView } from "../view.ts";
import type { Hint, HintPage } from "./hint-parts.ts";
import { doPage, hintFrom, lookAtShots, postValues } from "./hint-parts.ts";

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

/** A name can take five words, so more than this would overfill a page. */
const NAMES_A_PAGE = 5;

function askToMark(posts: readonly Cell[], areaList: readonly string[]): Message[] {
  if (posts.length === 0) return [hintsMessages.markAreasEmpty({ areaList })];
  const more = areaList.length > 0 ? [hintsMessages.markMoreAreasEmpty({ areaList })] : [];
  return [hintsMessages.markPosts(postValues(posts)), ...more];
}

function pagesOfMarks(size: number, { posts, empties }: Settled): HintPage[] {
  const names = nameCells(size, empties);
  return range(0, Math.max(0, Math.ceil(names.length / NAMES_A_PAGE) - 1)).map((page) => {
    const areaList = names.slice(page * NAMES_A_PAGE, (page + 1) * NAMES_A_PAGE);
    const text = page === 0 ? askToMark(posts, areaList) : [hintsMessages.markMoreAreasEmpty({ areaList })];
    return doPage(text, { found: posts, shaded: empties });
  });
}

export function stepsHint({ size }: FireballView, way: readonly Needed[]): Hint {
  const steps = way.map(stepOf);
  const posts = inReadingOrder(steps.flatMap((step) => step.posts));
  const empties = inReadingOrder(steps.flatMap((step) => step.empties));
  const shots = [...new Set(steps.flatMap((step) => step.shots))];
  const promise = posts.length > 0 ? hintsMessages.stepsFindPost() : hintsMessages.stepsRuleOut();
  const look = lookAtShots(shots, shots.length > 0 ? promise : hintsMessages.lookAtRest());
  const why = pagesOfSteps(steps).map((page) => ({ ...page, stage: "why" as const, moves: null }));
  return hintFrom("steps", [look, ...why, ...pagesOfMarks(size, { posts, empties })], { posts, empties });
}
