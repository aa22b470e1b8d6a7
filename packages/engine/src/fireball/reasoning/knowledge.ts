// What has been settled about a board. Cells and the gutter around them lie in one array, 16 entries a
// row, so a ball's heading is a number: +1 is to the right, and +16 is down.

import type { Cell, Point } from "../geometry.ts";
import { cellAt, inReadingOrder, pointOfCell } from "../geometry.ts";
import { fewestPosts, mostPosts } from "../post-count.ts";
import type { Position } from "../solver/count.ts";

export const ROW = 16;

export const EMPTY = 0;
export const POST = 1;
export const UNKNOWN = 2;

/** An index into that array. */
export type PointIndex = number;

export function indexAt({ column, row }: Point): PointIndex {
  return (row + 1) * ROW + column + 1;
}

export function indexOfCell(cell: Cell): PointIndex {
  return indexAt(pointOfCell(cell));
}

export function cellOfIndex(index: PointIndex): Cell {
  return cellAt({ column: (index % ROW) - 1, row: Math.floor(index / ROW) - 1 });
}

/** That a cell holds a post, or that it does not. */
export interface Fact {
  readonly index: PointIndex;
  readonly hasPost: boolean;
}

/** The same by name. */
export interface Settled {
  readonly posts: readonly Cell[];
  readonly empties: readonly Cell[];
}

export function settledOf(facts: readonly Fact[]): Settled {
  const cellsWith = (hasPost: boolean): Cell[] =>
    inReadingOrder(
      new Set(facts.filter((fact) => fact.hasPost === hasPost).map(({ index }) => cellOfIndex(index))),
    );
  return { posts: cellsWith(true), empties: cellsWith(false) };
}

export function factsOf({ posts, empties }: Settled): Fact[] {
  return [...posts, ...empties].map((cell, at) => ({ index: indexOfCell(cell), hasPost: at < posts.length }));
}

export class Knowledge {
  readonly board: Pick<Position, "rules" | "size">;
  /** The gutter counts as empty. */
  readonly cells: Uint8Array;
  /** 1 for the board's cells, and 0 for the gutter. */
  readonly isInside: Uint8Array;
  /** How many posts have not been found yet. In fog, the most that there can be. */
  readonly postsLeft: number;
  /** How many of those need not be there at all, which outside fog is none. */
  readonly #optional: number;

  private constructor(
    board: Knowledge["board"],
    cells: Uint8Array,
    isInside: Uint8Array,
    postsLeft: number,
    optional: number,
  ) {
    this.board = board;
    this.cells = cells;
    this.isInside = isInside;
    this.postsLeft = postsLeft;
    this.#optional = optional;
  }

  /** How many posts must still be found. */
  get postsNeeded(): number {
    return Math.max(0, this.postsLeft - this.#optional);
  }

  static nothing({ rules, size, postCount }: Position): Knowledge {
    const isInside = new Uint8Array(ROW * ROW);
    for (let row = 1; row <= size; row++) isInside.fill(1, row * ROW + 1, row * ROW + size + 1);
    return new Knowledge(
      { rules, size },
      isInside.map((inside) => (inside ? UNKNOWN : EMPTY)),
      isInside,
      mostPosts(postCount),
      mostPosts(postCount) - fewestPosts(postCount),
    );
  }

  /** The facts must be about unknown cells. */
  with(facts: readonly Fact[]): Knowledge {
    const cells = this.cells.slice();
    let { postsLeft } = this;
    for (const { index, hasPost } of facts) {
      cells[index] = hasPost ? POST : EMPTY;
      if (hasPost) postsLeft--;
    }
    return new Knowledge(this.board, cells, this.isInside, postsLeft, this.#optional);
  }

  indexesWith(content: number): PointIndex[] {
    const indexes: PointIndex[] = [];
    for (let index = 0; index < this.cells.length; index++)
      if (this.isInside[index] && this.cells[index] === content) indexes.push(index);
    return indexes;
  }

  factAt(index: PointIndex): Fact {
    return { index, hasPost: this.cells[index] === POST };
  }
}
