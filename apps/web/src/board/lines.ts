// The ring, and routes as SVG paths, measured in cells.

import type { Point } from "@tinderbox/engine/play";

/** The band around the pit, measured in cells. */
export interface Ring {
  readonly width: number;
  /** The part of it next to the pit, which takes no taps. */
  readonly gap: number;
}

/** Cannons stand back, so that a tap that misses an edge cell spends no shot. Without them the cells get the room. */
export function ringOf(hasCannons: boolean): Ring {
  return hasCannons ? { width: 1.3, gap: 0.34 } : { width: 1, gap: 0.14 };
}

/** One unit is a cell, and (0, 0) is the middle of A1. */
export function viewBoxOf(size: number, ring: Ring): string {
  const [corner, side] = [-0.5 - ring.width, size + 2 * ring.width];
  return `${corner} ${corner} ${side} ${side}`;
}

/** The point at some share of the whole board's width and height. */
export function pointIn(size: number, ring: Ring, across: number, down: number): Point {
  const lane = (share: number): number => share * (size + 2 * ring.width) - 0.5 - ring.width;
  return { column: lane(across), row: lane(down) };
}

const BEND_RADIUS = 0.24;
/** A line runs this far under a result's rim, so that the two join. */
const OVERLAP = 0.08;

const written = ({ column, row }: Point): string => `${column} ${row}`;

/** The point at some distance from one point in the direction of another. */
export function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / Math.hypot(to.column - from.column, to.row - from.row);
  return {
    column: from.column + (to.column - from.column) * share,
    row: from.row + (to.row - from.row) * share,
  };
}

/** With its corners rounded. */
export function pathThrough(points: readonly Point[]): string {
  const steps = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after || before.column === after.column || before.row === after.row)
      return written(point);
    const [start, end] = [towards(point, before, BEND_RADIUS), towards(point, after, BEND_RADIUS)];
    return `${written(start)}Q${written(point)} ${written(end)}`;
  });
  return `M${steps.join("L")}`;
}

/** A route whose ends outside the pit just reach the results in the ring. */
export function lineOf(size: number, { gap }: Ring, route: readonly Point[]): string {
  const within = (reach: number, { column, row }: Point): Point => {
    const clamp = (lane: number): number => Math.min(size - 1 + reach, Math.max(-reach, lane));
    return { column: clamp(column), row: clamp(row) };
  };
  const points = route.map((point) => within(0.5 + gap + OVERLAP, point));
  const [start] = points;
  // A ball that never enters the pit still shows as a stub that touches it.
  const isTurnedAway = start && points.every((point) => written(point) === written(start));
  return pathThrough(isTurnedAway ? [start, within(0.3, start), start] : points);
}
