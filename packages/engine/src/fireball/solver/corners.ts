// Tallies every cannon's exits at once, for a grid with one post to place. Each path that comes out is
// found from its middle, once, and counted for both its ends:
// - either it is a path of the known posts alone, and the last post is on a cell it never looks at;
// - or it turns at a corner of the last post, and is the two half paths that leave that corner.
// It does not tell hits from bounces, so it serves only the rules in which they are one.

import { bitAt, bitCount, hasIndex, lowestIndex, widened, withoutLowest } from "./bits.ts";
import { CellSet } from "./cell-set.ts";
import type { Grid } from "./grid.ts";
import {
  BACK,
  type Ball,
  columnLine,
  countIndex,
  crossing,
  entryCode,
  exitCode,
  LANE_COUNT,
  laneOf,
  lineOfSpot,
  OUTCOME_COUNT,
  oppositeExit,
  placeOfSpot,
  spotAt,
} from "./lines.ts";
import { blockedIn, headOnIn, Outlook } from "./outlook.ts";
import { look } from "./sight.ts";

// A set of a post's corners has four bits: above left, below left, above right, below right. These two
// take views, and give a view of the corners, so they work on both its masks at once.

const CORNER_SETS = 16;
const BOTH_MASKS = 1 | (1 << LANE_COUNT);

/** For a post in `column`, from the views out of the rows above and below it. */
const cornersInRows = (above: number, below: number, column: number): number =>
  ((above >> (column - 1)) & (0b101 * BOTH_MASKS)) | (((below >> (column - 1)) & (0b101 * BOTH_MASKS)) << 1);

/** For a post in `row`, from the views out of the columns to its left and right. */
const cornersInColumns = (left: number, right: number, row: number): number => {
  const above = ((left >> (row - 1)) & BOTH_MASKS) | (((right >> (row - 1)) & BOTH_MASKS) << 2);
  const below = ((left >> (row + 1)) & BOTH_MASKS) | (((right >> (row + 1)) & BOTH_MASKS) << 2);
  return above | (below << 1);
};

const downOf = (corner: number): number => 2 * (corner & 1) - 1;

const acrossOf = (corner: number): number => (corner & 2) - 1;

/** The cannons to tally on one side of the board. */
interface Side {
  /** The gutter that they stand in, as a line. */
  readonly gutter: number;
  readonly direction: number;
  /** A mask of their lanes. */
  cannons: number;
}

function sidesOf(balls: readonly Ball[]): Side[] {
  const sides: Side[] = [];
  for (const { line, place, direction } of balls) {
    const gutter = crossing(line, place);
    // The balls come in board order, so those of a side are together.
    if (sides.at(-1)?.gutter !== gutter) sides.push({ gutter, direction, cannons: 0 });
    sides.at(-1)!.cannons |= bitAt(laneOf(line));
  }
  return sides;
}

export class CornerTally {
  private readonly grid: Grid;
  private readonly counts: Float64Array;
  private readonly outlook: Outlook;
  private readonly sides: readonly Side[];
  private readonly open = new CellSet();
  private readonly looked = new CellSet();
  /** By spot and set of corners: how often a post there had just those with no other post in the way. */
  private readonly plainCorners: Float64Array;
  /** By exit, the `round` in which its path was last counted. */
  private readonly counted = new Float64Array(OUTCOME_COUNT);
  /** Goes up for each new set of paths, which saves clearing `counted`. */
  private round = 0;

  constructor(grid: Grid, balls: readonly Ball[], counts: Float64Array) {
    this.grid = grid;
    this.counts = counts;
    this.outlook = new Outlook(grid);
    this.plainCorners = new Float64Array(spotAt(grid.size + 1, 0) * CORNER_SETS);
    this.sides = sidesOf(balls);
  }

  add(): void {
    const { size, open } = this.grid;
    this.outlook.update();
    this.addUntouchedPaths();
    for (let row = 1; row <= size; row++) if (open[row] !== 0) this.addCornersIn(row);
  }

  private addUntouchedPaths(): void {
    const { grid, outlook, sides, looked, counted } = this;
    const { posts, open, openCount } = grid;
    this.open.setRows(open);
    const round = ++this.round;
    for (let index = 0; index < sides.length; index++) {
      const { gutter, direction, cannons } = sides[index]!;
      const view = outlook.views[exitCode(gutter, direction)]!;
      // A post straight ahead is a bounce, and so is one beside the first cell.
      const bouncing = headOnIn(view) | widened(posts[gutter + direction]!);
      for (let bits = cannons & ~bouncing; bits !== 0; bits = withoutLowest(bits)) {
        const lane = lowestIndex(bits);
        const line = crossing(gutter, lane);
        const entry = entryCode(line, direction);
        if (counted[entry] === round) continue;
        if (!hasIndex(blockedIn(view), lane)) {
          const seen = bitCount(open[line - 1]!) + bitCount(open[line]!) + bitCount(open[line + 1]!);
          this.addPath(entry, oppositeExit(entry), openCount - seen);
          continue;
        }
        const exit = look(grid, line, laneOf(gutter), direction, looked);
        if (exit !== BACK) this.addPath(entry, exit, openCount - looked.countShared(this.open));
      }
    }
  }

  /** The view out of `row`, with the places where no path can turn marked as head-on too. */
  private viewFrom(row: number, down: number): number {
    const { posts, gutter } = this.grid;
    if (hasIndex(gutter, row)) return -1;
    // A ball that gets out never turns on or next to a known post.
    const crowded = widened(posts[row - 1]! | posts[row]! | posts[row + 1]!) | gutter;
    return this.outlook.views[exitCode(row, down)]! | (crowded << LANE_COUNT);
  }

  private addCornersIn(row: number): void {
    const { grid, outlook, counted, plainCorners } = this;
    const above = this.viewFrom(row - 1, -1);
    const below = this.viewFrom(row + 1, 1);
    for (let cells = grid.open[row]!; cells !== 0; cells = withoutLowest(cells)) {
      const column = lowestIndex(cells);
      const left = outlook.views[exitCode(columnLine(column - 1), -1)]!;
      const right = outlook.views[exitCode(columnLine(column + 1), 1)]!;
      const upOrDown = cornersInRows(above, below, column);
      const sideways = cornersInColumns(left, right, row);
      const usable = (CORNER_SETS - 1) & ~headOnIn(upOrDown | sideways);
      const blocked = blockedIn(upOrDown | sideways);
      // With nothing in its way, a path depends on its corner alone, so `finish` can work it out.
      plainCorners[spotAt(row, column) * CORNER_SETS + (usable & ~blocked)]!++;
      const round = ++this.round;
      for (let corners = usable & blocked; corners !== 0; corners = withoutLowest(corners)) {
        const corner = lowestIndex(corners);
        const down = downOf(corner);
        const across = acrossOf(corner);
        const cornerLine = columnLine(column + across);
        const one = hasIndex(sideways, corner)
          ? grid.traceWith(bitAt(row), bitAt(column), row + down, column + across, across)
          : exitCode(row + down, across);
        // A path that turns at two corners of the post is met twice.
        if (one === BACK || counted[one] === round) continue;
        const other = hasIndex(upOrDown, corner)
          ? grid.traceWith(bitAt(column), bitAt(row), cornerLine, row + down, down)
          : exitCode(cornerLine, down);
        if (other !== BACK) this.addPath(one, other, 1);
      }
    }
  }

  /** Completes the counts. To be called once, after the last grid. */
  finish(): void {
    const { plainCorners } = this;
    for (let index = 0; index < plainCorners.length; index++) {
      const layouts = plainCorners[index]!;
      if (layouts === 0) continue;
      const spot = Math.floor(index / CORNER_SETS);
      for (let corners = index % CORNER_SETS; corners !== 0; corners = withoutLowest(corners)) {
        const down = downOf(lowestIndex(corners));
        const across = acrossOf(lowestIndex(corners));
        const one = exitCode(lineOfSpot(spot) + down, across);
        this.addPath(one, exitCode(columnLine(placeOfSpot(spot) + across), down), layouts);
      }
    }
  }

  private addPath(one: number, other: number, layouts: number): void {
    this.counts[countIndex(one, other)]! += layouts;
    this.counts[countIndex(other, one)]! += layouts;
    this.counted[one] = this.round;
    this.counted[other] = this.round;
  }
}
