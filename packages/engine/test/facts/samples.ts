// Pages that the coach gives on small boards, to players who follow its hints from clean or messy marks.

import { range } from "../../src/core/numbers.ts";
import { Random } from "../../src/core/random.ts";
import { unwrap } from "../../src/core/result.ts";
import { fireballGame } from "../../src/fireball/game.ts";
import { cannonsOf, cellsOf } from "../../src/fireball/geometry.ts";
import { isWholeLayout, movesFor } from "../../src/fireball/hints/follow.ts";
import { findHint } from "../../src/fireball/hints/hint.ts";
import { findProof } from "../../src/fireball/hints/proof.ts";
import { postsBetween, rangeOf } from "../../src/fireball/post-count.ts";
import { FIREBALL_RULES_NAMES } from "../../src/fireball/rule-sets.ts";
import { Meter } from "../../src/fireball/solver/meter.ts";
import { GameStore } from "../../src/play/session/store.ts";
import { fire, mark, puzzleOf } from "../games.ts";
import { fitting } from "./layouts.ts";

/**
 * A sample for each of some pages that are read in turn. A check is handed one: the `page`, the `later` pages,
 * the `view` (a position, with marks if it is a game's), the `layouts` that fit it, and whatever is in `more`.
 */
export function samplesOf(view, pages, more = {}) {
  const layouts = fitting(view);
  return pages.map((page, at) => ({ view, layouts, page, later: pages.slice(at + 1), ...more }));
}

/** Follows hints to the end of the game. The samples have their `hint`, and those of its proof `isProof`. */
export function* followHints(store) {
  while (!store.view.isOver) {
    const { view } = store;
    const hint = findHint(view, new Meter());
    yield* samplesOf(view, hint.pages, { hint });
    if (hint.provable.length > 0)
      yield* samplesOf(view, findProof({ ...view, posts: hint.provable }, new Meter()), {
        hint,
        isProof: true,
      });
    for (const move of movesFor(hint, view)) unwrap(store.play(move));
    if (isWholeLayout(hint)) unwrap(store.play({ kind: "answer" }));
  }
}

/** A game that has begun. Every third is in fog, and every fourth has no shots left. */
export function begunGame(seed) {
  const random = new Random(`facts ${seed}`);
  const [rules, size] = [FIREBALL_RULES_NAMES[seed % 2], random.integer(4, 5)];
  const posts = random.sample(cellsOf(size), random.integer(1, 3));
  const postCount =
    seed % 3 === 0 ? postsBetween(random.integer(1, Math.min(2, posts.length)), 3) : posts.length;
  const cannons = random.sample(cannonsOf(size), random.integer(0, 6));
  const shotLimit = random.integer(0, 3) === 0 ? Math.max(1, cannons.length) : cannonsOf(size).length;
  const store = new GameStore(
    fireballGame,
    puzzleOf(posts, { rules, size, shotLimit, ...rangeOf(postCount) }),
  );
  for (const cannon of cannons) store.play(fire(cannon));
  for (const cell of random.sample([...cellsOf(size), ...posts, ...posts], random.integer(0, 6)))
    store.play(mark([cell], ["post", "maybe", "empty"][random.integer(0, 2)]));
  return store;
}

export function* hintSamples() {
  for (const seed of range(1, 200)) yield* followHints(begunGame(seed));
}
