// Acts on many marks at once. Each is one move, so that one Undo takes it back.

import { GAME_OVER } from "../../../core/game.ts";
import { ok, type Result, refuse } from "../../../core/result.ts";
import { inReadingOrder } from "../../../fireball/geometry.ts";
import { MARKS, type MarkMove } from "../../../fireball/state.ts";
import type { FireballView } from "../../../fireball/view.ts";

export function clearAll({ marks, isOver }: FireballView): Result<MarkMove> {
  if (isOver) return GAME_OVER;
  const cells = inReadingOrder(MARKS.flatMap((mark) => marks[mark]));
  return cells.length === 0
    ? refuse("nothing-marked", "There are no marks to take off.")
    : ok({ kind: "mark", cells, mark: null });
}

export function markMaybes({ marks, isOver }: FireballView): Result<MarkMove> {
  if (isOver) return GAME_OVER;
  return marks.maybe.length === 0
    ? refuse("nothing-marked", "There are no maybes to turn into posts.")
    : ok({ kind: "mark", cells: marks.maybe, mark: "post" });
}
