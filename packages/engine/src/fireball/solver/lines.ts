// The solver's coordinates, which treat rows and columns alike. On a 4 × 4 board:
//
//                           A    B    C    D
//                   line    17   18   19   20
//                   lane    1    2    3    4
//
//     line  lane            34   36   38   40          place 0, gutter
//                         +-------------------+
//       1     1        2  | .    .    .    .  |  3     place 1
//       2     2        4  | .    .    *    .  |  5     place 2
//       3     3        6  | .    .    .    .  |  7     place 3
//       4     4        8  | .    .    .    .  |  9     place 4
//                         +-------------------+
//                           35   37   39   41          place 5, gutter
//
//            place     0    1    2    3    4     5
//           gutter     1    0    0    0    0     1     as a mask, bit 0 first
//  posts on line 2     0    0    0    1    0     0
//
// line       A row or a column. Lines `line - 1` and `line + 1` run "before" and "after" it.
// lane       A line's number among the rows, or among the columns.
// place      How far along a line, and so a bit of the line's masks. The post * is at place 3 of
//            line 2, and at place 2 of line 19.
// gutter     The place beyond each end of a line, where the cannons stand.
// direction  +1 towards higher places, or -1.
// spot       A line and a place as one number. A cell goes by its row, so * is 2 × 16 + 3 = 35.
// exit code  An end of a line as one number, shown around the board.
// stop       The next place where a ball meets something, on its line or beside it.
// corner     The place just short of the stop, where the ball turns. Fired along line 3 from exit
//            6, a ball has its stop at place 3, turns at place 2 onto line 18, and leaves by 37.
import type { Shot, ShotResult } from "../flight.ts";
import {
  type Cannon,
  type Cell,
  cannonsOf,
  cellAt,
  facesColumn,
  pointOfCannon,
  pointOfCell,
  sideOf,
} from "../geometry.ts";

const { imul } = Math;

/** The bits that a lane or a place takes up. */
const LANE_BITS = 4;
/** Room for the lanes of the largest board and its gutter, and so for the places of a line. */
export const LANE_COUNT = 1 << LANE_BITS;
export const LINE_COUNT = 2 * LANE_COUNT;
/** Room for the spot of every cell. */
export const SPOT_COUNT = LANE_COUNT * LANE_COUNT;
/** The bit that is set in the line of a column, and not of a row. */
const COLUMN_FLAG = LANE_COUNT;

/** A flight's outcome is one of these two or an `exitCode`. Line 0 has no exits, so they do not clash. */
export const BACK = 0;
export const HIT = 1;
export const OUTCOME_COUNT = 2 * LINE_COUNT;

export interface Ball {
  readonly line: number;
  readonly place: number;
  readonly direction: number;
}

/** A shot in the solver's terms: a ball in the gutter, and what must become of it. */
export interface Clue extends Ball {
  readonly outcome: number;
}

// These helpers are constants, not function declarations, because V8 inlines constants without a check.
// They do not call each other, because V8 inlines only so much code into one function.

export const columnLine = (lane: number): number => COLUMN_FLAG + lane;

export const isRow = (line: number): boolean => line < COLUMN_FLAG;

/** The line that crosses `line` at `place`. */
export const crossing = (line: number, place: number): number => (~line & COLUMN_FLAG) | place;

/** A line's lane is also its place on any line that crosses it. */
export const laneOf = (line: number): number => line & (LANE_COUNT - 1);

/** Half of `toggleCell`, small enough that V8 always inlines it. */
export const toggleOnLine = (masks: Uint16Array, line: number, place: number): void => {
  masks[line]! ^= 1 << place;
};

/** Flips a cell in a set that has a mask for every line: on `line`, and on the line that crosses there. */
export const toggleCell = (masks: Uint16Array, line: number, place: number): void => {
  masks[line]! ^= 1 << place;
  masks[(~line & COLUMN_FLAG) | place]! ^= 1 << (line & (LANE_COUNT - 1));
};

/** The lanes of the rows in a mask of lines. */
export const rowsIn = (lines: number): number => lines & ((1 << LANE_COUNT) - 1);

/** The lanes of the columns in a mask of lines. */
export const columnsIn = (lines: number): number => lines >> LANE_COUNT;

/** The places at which the lines in a mask of lines cross `line`. */
export const placesCrossedBy = (lines: number, line: number): number =>
  (lines >> (~line & COLUMN_FLAG)) & ((1 << LANE_COUNT) - 1);

/** What one lane holds of the rectangle `lanes` × `places`: all those places, or none. */
export const sliceAt = (lane: number, lanes: number, places: number): number =>
  imul(places, (lanes >> lane) & 1);

export const spotAt = (line: number, place: number): number => (line << LANE_BITS) | place;

export const lineOfSpot = (spot: number): number => spot >> LANE_BITS;

export const placeOfSpot = (spot: number): number => spot & (LANE_COUNT - 1);

/** The end of a line that a direction leads to: 0 for the low end, 1 for the high. */
export const endOf = (direction: number): number => (direction + 1) >> 1;

export const exitCode = (line: number, direction: number): number => (line << 1) | ((direction + 1) >> 1);

/** The exit behind a ball, which for one in the gutter is its own cannon. */
export const entryCode = (line: number, direction: number): number => (line << 1) | ((1 - direction) >> 1);

export const isExitCode = (outcome: number): boolean => outcome > HIT;

export const lineOfExit = (exit: number): number => exit >> 1;

export const directionOfExit = (exit: number): number => 2 * (exit & 1) - 1;

export const oppositeExit = (exit: number): number => exit ^ 1;

/** Where a table of counts keeps the balls that go in at `entry` and have this outcome. */
export const countIndex = (entry: number, outcome: number): number => entry * OUTCOME_COUNT + outcome;

/** A ball turns away from the post beside its stop. `before` is the posts on the line before its own. */
export const turnDirection = (before: number, stop: number): number => (((before >> stop) & 1) << 1) - 1;

function readBall(size: number, cannon: Cannon): Ball {
  const { column, row } = pointOfCannon(size, cannon);
  const isColumn = facesColumn(sideOf(cannon));
  const line = isColumn ? columnLine(column + 1) : row + 1;
  const place = isColumn ? row + 1 : column + 1;
  return { line, place, direction: place === 0 ? 1 : -1 };
}

/** By size. Reading a cannon's name is slow, and every question asks for most of them. */
const BALLS: Map<Cannon, Ball>[] = [];

export function ballAt(size: number, cannon: Cannon): Ball {
  BALLS[size] ??= new Map(cannonsOf(size).map((each) => [each, readBall(size, each)]));
  return BALLS[size].get(cannon)!;
}

export function outcomeOf(size: number, result: ShotResult): number {
  if (result === "back") return BACK;
  if (result === "hit") return HIT;
  const { line, direction } = ballAt(size, result as Cannon);
  return entryCode(line, direction);
}

/** By size. */
const RESULTS: ShotResult[][] = [];

/** By outcome, the result that it stands for. */
export function resultsOf(size: number): readonly ShotResult[] {
  if (RESULTS[size] === undefined) {
    RESULTS[size] = new Array<ShotResult>(OUTCOME_COUNT).fill("back").with(HIT, "hit");
    for (const cannon of cannonsOf(size)) RESULTS[size][outcomeOf(size, cannon)] = cannon;
  }
  return RESULTS[size];
}

export function clueOf(size: number, { cannon, result }: Shot): Clue {
  const { line, place, direction } = ballAt(size, cannon);
  return { line, place, direction, outcome: outcomeOf(size, result) };
}

/** The same clue, fired from where its ball came out. One with no exit is its own reverse. */
export function reversed(size: number, clue: Clue): Clue {
  if (!isExitCode(clue.outcome)) return clue;
  const end = clue.outcome & 1;
  const outcome = entryCode(clue.line, clue.direction);
  return { line: lineOfExit(clue.outcome), place: end * (size + 1), direction: 1 - 2 * end, outcome };
}

/** In `toldBy`, a cannon that no clue tells about. */
export const UNTOLD = -1;

/** By the exit code of each cannon, the outcome that the clues give it. */
export function toldBy(clues: readonly Clue[]): Int8Array {
  const told = new Int8Array(OUTCOME_COUNT).fill(UNTOLD);
  for (const { line, direction, outcome } of clues) {
    told[entryCode(line, direction)] = outcome;
    if (isExitCode(outcome)) told[outcome] = entryCode(line, direction);
  }
  return told;
}

export function spotOf(cell: Cell): number {
  const { column, row } = pointOfCell(cell);
  return spotAt(row + 1, column + 1);
}

export function cellOfSpot(spot: number): Cell {
  return cellAt({ column: placeOfSpot(spot) - 1, row: lineOfSpot(spot) - 1 });
}
