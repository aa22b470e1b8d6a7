import { unwrap } from "../../core/result.ts";
import type { Cell } from "../geometry.ts";
import { cellsOf } from "../geometry.ts";
import { isWithinLevels } from "../levels.ts";
import { deductions } from "../reasoning/deduce.ts";
import { postsIn } from "../reasoning/explain.ts";
import { cellOfIndex } from "../reasoning/knowledge.ts";
import type { Counts, Position } from "../solver/count.ts";
import type { Meter } from "../solver/meter.ts";
import { soleAnswerOf } from "../twists/answer.ts";
import { hasTwist } from "../twists/twists.ts";
import { someLayout } from "./hint-parts.ts";

/** The counts when one layout is left. */
export function countsOfLayout(size: number, posts: readonly Cell[]): Counts {
  const cells = Object.fromEntries(cellsOf(size).map((cell) => [cell, Number(posts.includes(cell))]));
  return { layouts: 1, cells };
}

/** The solver is the quicker way to a riddle's one answer, but on a large board it may give up, and steps never do. */
export function countsOfRiddle(riddle: Position, meter: Meter): Counts {
  // A twist is only opened once this search has found its one answer.
  if (hasTwist(riddle)) return countsOfLayout(riddle.size, unwrap(soleAnswerOf(riddle)));
  const found = isWithinLevels(riddle) ? someLayout(riddle, meter) : null;
  return countsOfLayout(riddle.size, found ?? postsIn([...deductions(riddle)]).map(cellOfIndex));
}
