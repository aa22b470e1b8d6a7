import type { Point } from "@tinderbox/engine/play";

/** The cannon, its gutter and the frame: 4 + 3 + 1 columns at each side, and a row each above and below. */
const MARGIN = { column: 8, row: 3 };

/** Where a board's cells, gutters and cannons fall on the character grid. */
export class BoardLayout {
  readonly size: number;
  readonly cell: { readonly width: number; readonly height: number };
  readonly width: number;
  readonly height: number;

  constructor(size: number, isLarge: boolean) {
    this.size = size;
    this.cell = isLarge ? { width: 5, height: 2 } : { width: 3, height: 1 };
    this.width = size * this.cell.width + 2 * MARGIN.column;
    this.height = (size - 1) * this.cell.height + 1 + 2 * MARGIN.row;
  }

  /** The large layout if it fits this space. */
  static fitting(size: number, width: number, height: number): BoardLayout {
    const large = new BoardLayout(size, true);
    return large.width <= width && large.height <= height ? large : new BoardLayout(size, false);
  }

  /** The middle of a cell, or of a place in the gutter. */
  centre(point: Point): Point {
    return { column: this.#column(point.column), row: this.#row(point.row) };
  }

  /** The cell or gutter place that was clicked. A cannon counts as its gutter. */
  pointAt(click: Point): Point | null {
    const lanes = Array.from({ length: this.size + 2 }, (_, at) => at - 1);
    const nearest = (distance: (lane: number) => number): number =>
      lanes.reduce((best, lane) => (distance(lane) < distance(best) ? lane : best));
    const isOnFrame =
      [MARGIN.column - 1, this.width - MARGIN.column].includes(click.column) ||
      [MARGIN.row - 1, this.height - MARGIN.row].includes(click.row);
    const point = {
      column: nearest((lane) => Math.abs(this.#column(lane) - click.column)),
      row: nearest((lane) => Math.abs(this.#row(lane) - click.row)),
    };
    const isCorner = [point.column, point.row].every((lane) => lane < 0 || lane === this.size);
    return isOnFrame || isCorner ? null : point;
  }

  #column(lane: number): number {
    if (lane < 0) return MARGIN.column - 3;
    if (lane === this.size) return this.width - MARGIN.column + 2;
    return MARGIN.column + lane * this.cell.width + (this.cell.width - 1) / 2;
  }

  #row(lane: number): number {
    if (lane < 0) return MARGIN.row - 2;
    return lane === this.size ? this.height - MARGIN.row + 1 : MARGIN.row + lane * this.cell.height;
  }
}
