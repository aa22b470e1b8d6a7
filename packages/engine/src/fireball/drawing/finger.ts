// Which line a finger means. It keeps several lines in mind, and picks the one that has stayed nearest to the
// finger with the fewest bends. So a wobble bends nothing, and a corner that was cut is mended as the finger goes on.

import { groupBy } from "../../core/collections.ts";
import { range } from "../../core/numbers.ts";
import { add, INWARD, isSamePoint, type Point, sideOf, stepBetween } from "../geometry.ts";
import { type Drawing, draw, type Marked } from "./drawing.ts";

/** How far apart, in cells, the finger's trail is sampled. Then its speed makes no difference. */
const SAMPLE_DISTANCE = 0.25;

/** What a bend costs, against the squared distance of each sample. One shows at about 0.75 cells off the lane. */
const BEND_COST = 0.8;

const LINES_IN_MIND = 12;

interface Line {
  readonly points: readonly Point[];
  readonly cost: number;
}

/** To the stretch of the lane that crosses the line's last cell. */
function squaredDistance(points: readonly Point[], finger: Point): number {
  const head = points.at(-1) as Point;
  const isAlongRow = points.at(-2)?.row === head.row;
  const [columns, rows] = [Math.abs(finger.column - head.column), Math.abs(finger.row - head.row)];
  const [along, across] = isAlongRow ? [columns, rows] : [rows, columns];
  return Math.max(0, along - 0.5) ** 2 + across ** 2;
}

/** The line as it is, a step shorter, and a step longer. */
function nextLines({ points, cost }: Line): Line[] {
  const [before, head] = points.slice(-2) as [Point, Point];
  const heading = stepBetween(before, head);
  const isInGutter = points.length === 2;
  const longer = Object.values(INWARD).flatMap((step) => {
    const next = add(head, step);
    if (isSamePoint(step, heading)) return { points: [...points, next], cost };
    return isInGutter || isSamePoint(next, before)
      ? []
      : { points: [...points, next], cost: cost + BEND_COST };
  });
  return [{ points, cost }, ...(isInGutter ? [] : [{ points: points.slice(0, -1), cost }]), ...longer];
}

/** A finger or a mouse that draws. Its places are points too, with fractions: a cell's centre is whole. */
export class Finger {
  drawing: Drawing;
  readonly #marked: Marked;
  /** A step behind the cannon. Each line starts there, so that it always has a heading. */
  readonly #behind: Point;
  #sampled: Point;
  /** The best first. */
  #lines: Line[] = [];
  /** The line that `drawing` was made from. Most samples leave it the best. */
  #drawn: readonly Point[] = [];

  /** It comes down on the end of a line, which may be no more than its cannon. */
  constructor(marked: Marked, drawing: Drawing) {
    const { shot, points } = drawing;
    this.#marked = marked;
    this.drawing = drawing;
    this.#sampled = points.at(-1) as Point;
    this.#behind = add(points[0] as Point, stepBetween(INWARD[sideOf(shot.cannon)], { column: 0, row: 0 }));
    this.#settleOn(points);
  }

  moveTo({ column, row }: Point): void {
    const inRing = (lane: number): number => Math.min(Math.max(lane, -1), this.#marked.size);
    const from = this.#sampled;
    const [columns, rows] = [inRing(column) - from.column, inRing(row) - from.row];
    const share = SAMPLE_DISTANCE / Math.hypot(columns, rows);
    for (const count of range(1, Math.floor(1 / share)))
      this.#sample({ column: from.column + columns * share * count, row: from.row + rows * share * count });
  }

  #sample(finger: Point): void {
    this.#sampled = finger;
    const lines = this.#lines
      .flatMap(nextLines)
      .map(({ points, cost }) => ({ points, cost: cost + squaredDistance(points, finger) }))
      .sort((a, b) => a.cost - b.cost);
    const cheapest = groupBy(lines, ({ points }) =>
      points.map(({ column, row }) => `${column},${row}`).join(),
    );
    this.#lines = [...cheapest.values()].slice(0, LINES_IN_MIND).map(([line]) => line);
    const wasRefused = this.drawing.obstacle !== null;
    this.#draw();
    // The refused line is forgotten, or it could come out best again.
    if (wasRefused && this.drawing.obstacle === null) this.#settleOn(this.drawing.points);
    this.#recover({ column: Math.round(finger.column), row: Math.round(finger.row) });
  }

  /** After a refusal nobody retraces their steps, so touching the ball's way anywhere takes the line there. */
  #recover(cell: Point): void {
    const { points, onward, obstacle } = this.drawing;
    const way = [...points, ...onward];
    const at = way.findLastIndex((point) => isSamePoint(point, cell));
    if (at === 0 || (at > 0 && obstacle !== null && at !== points.length - 1))
      this.#settleOn(way.slice(0, at + 1));
  }

  #settleOn(points: readonly Point[]): void {
    this.#lines = [{ points: [this.#behind, ...points], cost: 0 }];
    this.#draw();
  }

  #draw(): void {
    const { points } = this.#lines[0] as Line;
    if (points !== this.#drawn) this.drawing = draw(this.#marked, this.drawing.shot, points.slice(2));
    this.#drawn = points;
  }
}
