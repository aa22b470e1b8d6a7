// Columns run left to right and rows top to bottom, both from 0. Cannons stand in the gutter, at
// -1 and at `size`. Cells and cannons are their own names, so they compare, sort and store as text.
import { range } from "../core/numbers.ts";

const COLUMN_LETTERS = "ABCDEFGHIJKL";

export const SIDES = ["top", "right", "bottom", "left"] as const;
export type Side = (typeof SIDES)[number];

/** Such as `C3`. */
export type Cell = `${string}${number}`;
/** Such as `top-C` or `left-4`. */
export type Cannon = `${Side}-${string}`;

export interface Point {
  readonly column: number;
  readonly row: number;
}

/** One step into the board from each side. */
export const INWARD: Readonly<Record<Side, Point>> = {
  top: { column: 0, row: 1 },
  right: { column: -1, row: 0 },
  bottom: { column: 0, row: -1 },
  left: { column: 1, row: 0 },
};

export function add(point: Point, step: Point): Point {
  return { column: point.column + step.column, row: point.row + step.row };
}

export function isSamePoint(point: Point, other: Point | undefined): boolean {
  return point.column === other?.column && point.row === other.row;
}

/** One step from a point towards another in its row or column. */
export function stepBetween(from: Point, to: Point): Point {
  return { column: Math.sign(to.column - from.column), row: Math.sign(to.row - from.row) };
}

export function columnLetter(column: number): string {
  return COLUMN_LETTERS.charAt(column);
}

export function isOnBoard(size: number, { column, row }: Point): boolean {
  return column >= 0 && column < size && row >= 0 && row < size;
}

export function cellAt({ column, row }: Point): Cell {
  return `${columnLetter(column)}${row + 1}`;
}

export function pointOfCell(cell: Cell): Point {
  return { column: COLUMN_LETTERS.indexOf(cell.charAt(0)), row: Number(cell.slice(1)) - 1 };
}

/** Makes each size's list once, since the solver and the screens ask all the time. */
function bySize<Item>(make: (size: number) => Item[]): (size: number) => readonly Item[] {
  const lists: Item[][] = [];
  return (size) => {
    lists[size] ??= make(size);
    return lists[size];
  };
}

/** Every cell in reading order. */
export const cellsOf: (size: number) => readonly Cell[] = bySize((size) => {
  const lanes = range(0, size - 1);
  return lanes.flatMap((row) => lanes.map((column) => cellAt({ column, row })));
});

export function inReadingOrder(cells: Iterable<Cell>): Cell[] {
  return [...cells].sort((a, b) => pointOfCell(a).row - pointOfCell(b).row || (a < b ? -1 : 1));
}

export function facesColumn(side: Side): boolean {
  return side === "top" || side === "bottom";
}

function cannonOn(side: Side, lane: number): Cannon {
  return `${side}-${facesColumn(side) ? columnLetter(lane) : lane + 1}`;
}

/** Every cannon, in the order top, right, bottom, left. */
export const cannonsOf: (size: number) => readonly Cannon[] = bySize((size) =>
  SIDES.flatMap((side) => range(0, size - 1).map((lane) => cannonOn(side, lane))),
);

export function sideOf(cannon: Cannon): Side {
  return cannon.slice(0, cannon.indexOf("-")) as Side;
}

/** The letter or number painted on a cannon. */
export function labelOf(cannon: Cannon): string {
  return cannon.slice(cannon.indexOf("-") + 1);
}

/** The place in the gutter where a cannon's ball starts. */
export function pointOfCannon(size: number, cannon: Cannon): Point {
  const side = sideOf(cannon);
  const edge = side === "top" || side === "left" ? -1 : size;
  return facesColumn(side)
    ? { column: COLUMN_LETTERS.indexOf(labelOf(cannon)), row: edge }
    : { column: edge, row: Number(labelOf(cannon)) - 1 };
}

/** The cannon at a place in the gutter; null on the board and in the corners. */
export function cannonAt(size: number, point: Point): Cannon | null {
  const side = SIDES.find((candidate) => isOnBoard(size, add(point, INWARD[candidate])));
  if (side === undefined || isOnBoard(size, point)) return null;
  return cannonOn(side, facesColumn(side) ? point.column : point.row);
}
