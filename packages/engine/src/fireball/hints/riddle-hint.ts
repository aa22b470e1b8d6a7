import { cellsOf } from "../geometry.ts";
import { deductions } from "../reasoning/deduce.ts";
import { postsIn } from "../reasoning/explain.ts";
import { cellOfIndex } from "../reasoning/knowledge.ts";
import type { Needed } from "../reasoning/steps.ts";
import { neededFor } from "../reasoning/steps.ts";
import type { Meter } from "../solver/meter.ts";
import type { FireballView } from "../view.ts";
import type { Hint } from "./hint-parts.ts";
import { stepsHint, wayToAPost } from "./steps-hint.ts";
import { findWrongMark } from "./wrong-mark.ts";

/** A long way to a post is given a few steps at a time. */
const STEPS_AT_A_TIME = 3;

/** A wrong mark, or else the next steps. No hunch and no count: a riddle needs neither. */
export function riddleHint(view: FireballView, meter: Meter): Hint {
  const all = [...deductions(view)];
  const answer = postsIn(all).map(cellOfIndex);
  const cells = Object.fromEntries(cellsOf(view.size).map((cell) => [cell, Number(answer.includes(cell))]));
  const mistake = findWrongMark(view, { layouts: 1, cells }, meter);
  if (mistake !== null) return mistake;

  const { post: posts, empty: empties } = view.marks;
  const isNew = ({ facts }: Needed): boolean =>
    facts.some(({ index }) => ![...posts, ...empties].includes(cellOfIndex(index)));
  // Should steps from the player's marks run out, the riddle's own solution cannot.
  const way = wayToAPost(view, { posts, empties }, 4) ?? neededFor(all, postsIn(all)).filter(isNew);
  return stepsHint(view, way.slice(0, STEPS_AT_A_TIME));
}
