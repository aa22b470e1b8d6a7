// A board's turns and mirrors change nothing about flight, so each makes the same riddle look new.
import { range } from "../../core/numbers.ts";
import type { Field } from "../flight.ts";
import type { Cannon, Cell, Point } from "../geometry.ts";
import { cannonAt, cellAt, inReadingOrder, pointOfCannon, pointOfCell } from "../geometry.ts";
import type { RiddlePuzzle } from "../state.ts";

/** The three bits of an orientation flip the columns, flip the rows, and swap the two. */
export const ORIENTATIONS: readonly number[] = range(0, 7);

function turnedPoint(size: number, { column, row }: Point, orientation: number): Point {
  const across = orientation & 1 ? size - 1 - column : column;
  const down = orientation & 2 ? size - 1 - row : row;
  return orientation & 4 ? { column: down, row: across } : { column: across, row: down };
}

function turnedCell(size: number, cell: Cell, orientation: number): Cell {
  return cellAt(turnedPoint(size, pointOfCell(cell), orientation));
}

export function turnedPosts({ size, posts }: Pick<Field, "size" | "posts">, orientation: number): Cell[] {
  return inReadingOrder(posts.map((post) => turnedCell(size, post, orientation)));
}

/** The shots keep their order, on which a grade can depend. */
export function turnedRiddle(riddle: RiddlePuzzle, orientation: number): RiddlePuzzle {
  const { size, mirrors, told } = riddle;
  const turned = (cannon: Cannon): Cannon =>
    cannonAt(size, turnedPoint(size, pointOfCannon(size, cannon), orientation)) as Cannon;
  // Each flip changes a mirror's slant, and the swap does not.
  const isFlipped = (orientation & 1) !== (orientation & 2) >> 1;
  const slants = Object.entries(mirrors ?? {}).map(([cell, slant]) => [
    turnedCell(size, cell as Cell, orientation),
    (slant === "/") === isFlipped ? "\\" : "/",
  ]);
  const tellings = Object.entries(told ?? {}).map(([cannon, telling]) => [
    turned(cannon as Cannon),
    telling?.ember ? { ...telling, ember: turnedCell(size, telling.ember, orientation) } : telling,
  ]);
  return {
    ...riddle,
    posts: turnedPosts(riddle, orientation),
    given: riddle.given.map(turned),
    ...(mirrors && { mirrors: Object.fromEntries(slants) }),
    ...(told && { told: Object.fromEntries(tellings) }),
  };
}

/** Equal for two layouts if one is the other, mirrored or turned. */
export function shapeOf(field: Field): string {
  const [first] = ORIENTATIONS.map((orientation) => turnedPosts(field, orientation).join(" ")).sort();
  return `${field.size} ${first}`;
}
