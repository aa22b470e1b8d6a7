// Which cells a ball looks at. Only a post on one of those can change its flight.
import { bitsAround, bitsBelow, hasIndex, indexOfBit, nextBit } from "./bits.ts";
import type { Grid } from "./grid.ts";
import {
  BACK,
  type Ball,
  crossing,
  endOf,
  exitCode,
  isRow,
  LANE_COUNT,
  LINE_COUNT,
  laneOf,
  spotAt,
  turnDirection,
} from "./lines.ts";

/** A set of cells is 16 row masks of 16 bits. Read as 32-bit words, it is combined two rows at a time. */
export const WORDS = LANE_COUNT / 2;

/** How many of a set's words a board of this size uses. */
export const wordsFor = (size: number): number => (size >> 1) + 1;

/** For each spot, the set of cells on and beside its line that are at lower places. */
const CELLS_BELOW = new Uint16Array(LINE_COUNT * LANE_COUNT * LANE_COUNT);
for (let line = 1; line < LINE_COUNT; line++) {
  const lane = laneOf(line);
  if (lane === 0 || lane === LANE_COUNT - 1) continue;
  for (let place = 0; place < LANE_COUNT; place++) {
    const start = spotAt(line, place) * LANE_COUNT;
    if (isRow(line)) CELLS_BELOW.fill(bitsBelow(place), start + lane - 1, start + lane + 2);
    else CELLS_BELOW.fill(bitsAround(lane), start, start + place);
  }
}
const WORDS_BELOW = new Int32Array(CELLS_BELOW.buffer);

/** Where a spot's set starts in `WORDS_BELOW`. */
const firstWordOf = (line: number, place: number): number => (line * LANE_COUNT + place) * WORDS;

const NO_BITS = 0;
const ALL_BITS = -1;

/** `Grid.trace`, which also writes the set of cells looked at to `words`, from index `start`. */
export const look = (
  grid: Grid,
  { line, place, direction }: Ball,
  words: Int32Array,
  start: number,
): number => {
  const { posts, size } = grid;
  const wordCount = wordsFor(size);
  // The first leg overwrites what `words` held, and later legs add to it.
  for (let kept = NO_BITS; ; kept = ALL_BITS) {
    const before = posts[line - 1]!;
    const after = posts[line + 1]!;
    const stop = nextBit(before | posts[line]! | after, place, direction);
    const end = endOf(direction);
    const lastPlace = stop === 0 ? end * size : indexOfBit(stop);
    // A ball looks at its last place but not its first, so going up, both bounds are one higher.
    const from = firstWordOf(line, place + end);
    const to = firstWordOf(line, lastPlace + end);
    for (let word = 0; word < wordCount; word++) {
      const between = WORDS_BELOW[from + word]! ^ WORDS_BELOW[to + word]!;
      words[start + word] = (words[start + word]! & kept) | between;
    }
    if (stop === 0) return exitCode(line, direction);
    if (posts[line]! & stop) return grid.headOn;
    const corner = lastPlace - direction;
    if (before & after & stop || hasIndex(grid.gutter, corner)) return BACK;
    direction = turnDirection(before, stop);
    place = laneOf(line);
    line = crossing(line, corner);
  }
};
