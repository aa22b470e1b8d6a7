import { Random } from "../core/random.ts";
import { mapResult, ok, type Result, refuse } from "../core/result.ts";
import { boardRulesWords } from "../words/board-rules.ts";
import { type Cell, cellsOf, inReadingOrder } from "./geometry.ts";
import type { Setting } from "./levels.ts";
import type { FireballRequest } from "./options.ts";
import { isRange, type PostCount, postCountKey, rangeOf } from "./post-count.ts";
import { findTwin } from "./solver/twins.ts";
import type { FireballPuzzle } from "./state.ts";

const MOST_TRIES = 5000;

function drawPostCount(postCount: PostCount, random: Random): number {
  if (!isRange(postCount)) return postCount;
  const lots = postCount.weights.flatMap((weight, index) =>
    Array<number>(weight).fill(postCount.min + index),
  );
  return lots[random.integer(0, lots.length - 1)] ?? postCount.min;
}

/**
 * Draws a number of posts and a layout, and both again until the layout has no twin. So a fair layout's
 * chance goes by its `layoutWeight`, and with one number of posts all are equally likely.
 */
function generateLayout({ rules, size, postCount }: Setting, random: Random): Result<Cell[]> {
  const cells = cellsOf(size);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const posts = inReadingOrder(random.sample(cells, drawPostCount(postCount, random)));
    if (findTwin({ rules, size, posts, ...rangeOf(postCount) }) === null) return ok(posts);
  }
  return refuse(
    "no-fair-layout",
    isRange(postCount)
      ? boardRulesWords.noFairLayoutInFog({ ...postCount, size, tries: MOST_TRIES })
      : boardRulesWords.noFairLayout({ count: postCount, size, tries: MOST_TRIES }),
  );
}

/** Deals the request's own layout, if it has one, and then fair puzzles without end. */
export function dealer(request: FireballRequest, seed: string): () => Result<FireballPuzzle> {
  const { setting, kind } = request;
  const { rules, size, postCount, shotLimit } = setting;
  // With the setting in the seed, a seed's classic puzzle gives nothing away about its hard one.
  const random = new Random(`${rules} ${size} ${postCountKey(postCount)} ${seed}`);
  let typed = request.layout;
  return () => {
    const isFair = typed === undefined;
    const layout: Result<readonly Cell[]> = typed === undefined ? generateLayout(setting, random) : ok(typed);
    typed = undefined;
    return mapResult(layout, (posts) => ({
      rules,
      size,
      posts,
      ...rangeOf(postCount),
      shotLimit,
      isFair,
      kind,
    }));
  };
}

/** One puzzle of a seed's series, from 0, as plain data for a worker. */
export interface FireballOrder {
  readonly request: FireballRequest;
  readonly seed: string;
  readonly index: number;
}

export function dealOrder({ request, seed, index }: FireballOrder): Result<FireballPuzzle> {
  const deal = dealer(request, seed);
  for (let skipped = 0; skipped < index; skipped++) deal();
  return deal();
}
