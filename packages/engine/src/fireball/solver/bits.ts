// Sets of small numbers, held as bit masks: `&` intersects, `|` unites, `& ~` subtracts, and `^` keeps
// what is in just one. A "bit" is a mask with one member, and an "index" is that member's number.
//
// These are constants, not function declarations, because V8 inlines constants without a check. They
// do not call each other, because V8 inlines only so much code into one function.

/** A shorter call than `Math.clz32`, which keeps its users small enough to be always inlined. */
const { clz32, imul } = Math;

export const bitAt = (index: number): number => 1 << index;

export const hasIndex = (mask: number, index: number): boolean => (mask & (1 << index)) !== 0;

/** The mask must not be empty. */
export const lowestIndex = (mask: number): number => clz32(mask & -mask) ^ 31;

export const withoutLowest = (mask: number): number => mask & (mask - 1);

/** Takes out the lowest index and the two numbers after it. The mask must not be empty. */
export const withoutLowestThree = (mask: number): number => mask & ~(0b111 * (mask & -mask));

export const bitsBelow = (index: number): number => (1 << index) - 1;

/** The index and its two neighbours. */
export const bitsAround = (index: number): number => 0b111 << (index - 1);

/** Adds the two neighbours of every index. */
export const widened = (mask: number): number => mask | (mask << 1) | (mask >> 1);

// A direction is +1 or -1. These three work it into the sum, as a branch on it would be guessed wrong
// half the time.

/** Every bit that is met going from `index` in a direction. `direction >> 1` is no bits up, and all down. */
export const bitsBeyond = (index: number, direction: number): number =>
  ((-2 - (direction >> 1)) << index) ^ (direction >> 1);

/** The index that is met first going in a direction: the lowest or the highest. The mask must not be empty. */
export const firstIndex = (mask: number, direction: number): number =>
  clz32(mask & imul(mask, -direction)) ^ 31;

/** Moves every index one step against a direction. */
export const steppedBack = (mask: number, direction: number): number => (mask << 1) >> (direction + 1);

// The solver's tables are filled inside functions. A long loop at the top of a bundle has V8 compile all of it.
function bitCounts(length: number): Uint8Array {
  const counts = new Uint8Array(length);
  for (let mask = 1; mask < length; mask++) counts[mask] = counts[mask >> 1]! + (mask & 1);
  return counts;
}

const BIT_COUNTS = bitCounts(1 << 13);

/** For indexes up to 12, the size of the largest board. */
export const bitCount = (mask: number): number => BIT_COUNTS[mask]!;
