// Sets of cells in a few words, with none left out.

import { range } from "../../core/numbers.ts";
import { placesWords } from "../../words/places.ts";
import type { Cell } from "../geometry.ts";
import { add, cellAt, columnLetter, inReadingOrder, pointOfCell } from "../geometry.ts";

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

function stretchOf(size: number, block: readonly Cell[], isOpening: boolean): Stretch {
  const [firstCell, lastCell] = [block[0] as Cell, block.at(-1) as Cell];
  const [from, to] = [pointOfCell(firstCell), pointOfCell(lastCell)];
  const [width, height] = [to.column - from.column + 1, to.row - from.row + 1];
  if (width === size) {
    const name = [placesWords.row, placesWords.twoRows][height - 1] ?? placesWords.rows;
    return { name: name({ first: from.row + 1, last: to.row + 1, isOpening }), isSingular: height === 1 };
  }
  if (height === size) {
    const name = [placesWords.column, placesWords.twoColumns][width - 1] ?? placesWords.columns;
    const [first, last] = [columnLetter(from.column), columnLetter(to.column)];
    return { name: name({ first, last, isOpening }), isSingular: width === 1 };
  }
  return width > 1 && height > 1
    ? { name: placesWords.block({ firstCell, lastCell, isOpening }), isSingular: true }
    : { name: placesWords.run({ firstCell, lastCell }), isSingular: false };
}

function groupCells(
  size: number,
  cells: readonly Cell[],
  opensSentence = false,
): { stretches: Stretch[]; singles: Cell[] } {
  const left = new Set(inReadingOrder(cells));
  const stretches: Stretch[] = [];
  for (let block = largestBlock(left); block.length >= SMALLEST_BLOCK; block = largestBlock(left)) {
    stretches.push(stretchOf(size, block, opensSentence && stretches.length === 0));
    for (const cell of block) left.delete(cell);
  }
  return { stretches, singles: [...left] };
}

/** Such as ["rows 9 and 10", "A3 to E3", "F7"]. */
export function nameCells(size: number, cells: readonly Cell[]): string[] {
  const { stretches, singles } = groupCells(size, cells);
  return [...stretches.map(({ name }) => name), ...singles];
}

/** The names as the subject that opens a sentence, and whether that takes "is". */
export function nameSubject(size: number, cells: readonly Cell[]): { placeList: string[]; isOne: boolean } {
  const { stretches, singles } = groupCells(size, cells, true);
  const placeList = [...stretches.map(({ name }) => name), ...singles];
  return { placeList, isOne: placeList.length === 1 && (stretches[0]?.isSingular ?? true) };
}
