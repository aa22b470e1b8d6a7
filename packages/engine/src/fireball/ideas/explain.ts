import { cellsOf } from "../geometry.ts";
import { countLayouts, type Position } from "../solver/count.ts";
import { Meter, withinBudget } from "../solver/meter.ts";
import { solveByIdeas } from "./find.ts";
import type { Idea } from "./idea.ts";

/** The ideas that lead to a position's one answer. Null if it is not known to have just one, or twelve do not reach it. */
export function explainByIdeas(position: Position): Idea[] | null {
  const counts = withinBudget(() => countLayouts(position, Meter.for(position)));
  if (!counts.ok || counts.value.layouts !== 1) return null;
  const answer = cellsOf(position.size).filter((cell) => counts.value.cells[cell] === 1);
  return solveByIdeas(position, answer);
}
