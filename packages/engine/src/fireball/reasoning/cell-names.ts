// Sets of cells in a few words, with none left out.

import { range } from "../../core/numbers.ts";
import { listOf } from "../../core/phrases.ts";
import type { Cell } from "../geometry.ts";
import { add, cellAt, columnLetter, inReadingOrder, pointOfCell } from "../geometry.ts";
import type { Settled } from "./knowledge.ts";

const SMALLEST_BLOCK = 3;

/** The cells of the largest rectangle that lies within `cells`, in reading order. */
function largestBlock(cells: ReadonlySet<Cell>): Cell[] {
  let largest: Cell[] = [];
  for (const first of [...cells].map(pointOfCell)) {
    let width = Number.POSITIVE_INFINITY;
    for (let height = 1; ; height++) {
      let run = 0;
      while (run < width && cells.has(cellAt({ column: first.column + run, row: first.row + height - 1 })))
        run++;
      if (run === 0) break;
      width = run;
      if (width * height > largest.length)
        largest = range(0, width * height - 1).map((at) =>
          cellAt(add(first, { column: at % width, row: Math.floor(at / width) })),
        );
    }
  }
  return largest;
}

interface Stretch {
  readonly name: string;
  /** Whether the name takes "is": "row 2" does, and "A3 to E3" does not. */
  readonly isSingular: boolean;
}

function stretchOf(size: number, block: readonly Cell[]): Stretch {
  const [first, last] = [block[0] as Cell, block.at(-1) as Cell];
  const [from, to] = [pointOfCell(first), pointOfCell(last)];
  const lanes = (noun: string, one: string | number, other: string | number, count: number): Stretch => ({
    name: count === 1 ? `${noun} ${one}` : `${noun}s ${one} ${count === 2 ? "and" : "to"} ${other}`,
    isSingular: count === 1,
  });
  const [width, height] = [to.column - from.column + 1, to.row - from.row + 1];
  if (width === size) return lanes("row", from.row + 1, to.row + 1, height);
  if (height === size) return lanes("column", columnLetter(from.column), columnLetter(to.column), width);
  const isBlock = width > 1 && height > 1;
  return { name: `${isBlock ? "the block " : ""}${first} to ${last}`, isSingular: isBlock };
}

function groupCells(size: number, cells: readonly Cell[]): { stretches: Stretch[]; singles: Cell[] } {
  const left = new Set(inReadingOrder(cells));
  const stretches: Stretch[] = [];
  for (let block = largestBlock(left); block.length >= SMALLEST_BLOCK; block = largestBlock(left)) {
    stretches.push(stretchOf(size, block));
    for (const cell of block) left.delete(cell);
  }
  return { stretches, singles: [...left] };
}

/** Such as ["rows 9 and 10", "A3 to E3", "F7"]. */
export function nameCells(size: number, cells: readonly Cell[]): string[] {
  const { stretches, singles } = groupCells(size, cells);
  return [...stretches.map(({ name }) => name), ...singles];
}

/** "on C4", "on A1 or A2", "anywhere in row 2". */
export function onAnyOf(size: number, cells: readonly Cell[]): string {
  const { stretches, singles } = groupCells(size, cells);
  const names = stretches.map(({ name }) => name);
  return [
    ...(stretches.length > 0 ? [`anywhere in ${listOf(names, "or")}`] : []),
    ...(singles.length > 0 ? [`on ${listOf(singles, "or")}`] : []),
  ].join(" or ");
}

/** "C4 holds a post, and row 2 is empty". */
export function describeSettled(size: number, { posts, empties }: Settled): string {
  const names = nameCells(size, empties);
  const isOne =
    empties.length === 1 || (names.length === 1 && groupCells(size, empties).stretches[0]?.isSingular);
  return [
    ...(posts.length > 0 ? [`${listOf(posts)} ${posts.length > 1 ? "hold posts" : "holds a post"}`] : []),
    ...(empties.length > 0 ? [`${listOf(names)} ${isOne ? "is" : "are"} empty`] : []),
  ].join(", and ");
}
