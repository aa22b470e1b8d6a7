// A mirror stands in plain sight, and turns a ball that enters its cell.
import { type Cell, cellsOf, type Point, pointOfCell } from "./geometry.ts";

export type Slant = "/" | "\\";

export type Mirrors = Readonly<Partial<Record<Cell, Slant>>>;

export function reflected(heading: Point, slant: Slant | undefined): Point {
  if (slant === undefined) return heading;
  const { column, row } = heading;
  return slant === "\\" ? { column: row, row: column } : { column: -row, row: -column };
}

/** Where no post can stand: the mirrors' own cells and those around them, diagonals included. */
export function cellsBesideMirrors({ size, mirrors }: { size: number; mirrors?: Mirrors }): Cell[] {
  if (mirrors === undefined) return [];
  const points = (Object.keys(mirrors) as Cell[]).map(pointOfCell);
  return cellsOf(size).filter((cell) => {
    const { column, row } = pointOfCell(cell);
    return points.some((mirror) => Math.abs(mirror.column - column) < 2 && Math.abs(mirror.row - row) < 2);
  });
}
