import type { Point } from "../../../fireball/geometry.ts";
import { add, cannonAt, isOnBoard } from "../../../fireball/geometry.ts";

/**
 * Moves a keyboard cursor over the cells and the ring of cannons. It stops at the outside, and
 * goes round a corner to the next side's nearest cannon.
 */
export function moveCursor(size: number, from: Point, step: Point): Point {
  const to = add(from, step);
  if (isOnBoard(size, to) || cannonAt(size, to) !== null) return to;
  const isInRing = (lane: number): boolean => lane >= -1 && lane <= size;
  if (!isInRing(to.column) || !isInRing(to.row)) return from;
  const nearestLane = (lane: number): number => (lane < 0 ? 0 : size - 1);
  return step.column === 0 ? { ...to, column: nearestLane(to.column) } : { ...to, row: nearestLane(to.row) };
}
