// What the ball in flight has looked at, as one rectangle for each leg of its path. So the tally counts
// each open cell once, and has no cells to close and reopen.
import { bitAt, bitCount, bitsAround } from "./bits.ts";
import { MOST_LEGS } from "./grid.ts";
import { crossing, placesCrossedBy } from "./lines.ts";
import { open } from "./snapshot.ts";

const { imul } = Math;

// The two sides of a line are two masks of places in one number, so that one step serves both: the line
// after it, and above that the line before it. A post on the first turns a ball towards lower lanes.

export const sidesOf = (after: number, before: number): number => after | (before << 16);

export const onBothSides = (places: number): number => places | (places << 16);

export const countSides = (sides: number): number => bitCount(sides & 0xffff) + bitCount(sides >> 16);

/** By leg, a mask of the rows and the columns of its rectangle. */
const rectangles = new Int32Array(MOST_LEGS);

export const noteLeg = (leg: number, line: number, places: number): void => {
  rectangles[leg] = bitsAround(line) | (places << crossing(line, 0));
};

/** After `lookAlong`, the open cells that the leg is the first to look at: on its line, and to the sides. */
export const fresh = { ahead: 0, sides: 0 };

/** For a leg that looks at these places, starting with `first`. */
export const lookAlong = (leg: number, line: number, places: number, first: number): void => {
  // A ball has looked at every cell around the one that it turns on, which covers the previous leg.
  if (leg > 0) places &= ~bitAt(first);
  let ahead = open[line]! & places;
  let sides = sidesOf(open[line + 1]! & places, open[line - 1]! & places);
  for (let earlier = leg - 2; earlier >= 0; earlier--) {
    const crossed = placesCrossedBy(rectangles[earlier]!, line);
    const near = rectangles[earlier]! >> (line - 1);
    ahead &= ~imul(crossed, (near >> 1) & 1);
    sides &= ~imul(crossed, sidesOf((near >> 2) & 1, near & 1));
  }
  fresh.ahead = ahead;
  fresh.sides = sides;
};
