// Sets of small numbers, held as bit masks: `&` intersects, `|` unites, `& ~` subtracts, and `^` keeps
// what is in just one. A "bit" is a mask with one member, and an "index" is that member's number.
//
// These are constants, not function declarations, because V8 inlines constants without a check. They
// do not call each other, because V8 inlines only so much code into one function.

export const bitAt = (index: number): number => 1 << index;

export const hasIndex = (mask: number, index: number): boolean => (mask & (1 << index)) !== 0;

export const indexOfBit = (bit: number): number => 31 - Math.clz32(bit);

/** The mask must not be empty. */
export const lowestIndex = (mask: number): number => 31 - Math.clz32(mask & -mask);

export const withoutLowest = (mask: number): number => mask & (mask - 1);

/** Takes out the lowest index and the two numbers after it. The mask must not be empty. */
export const withoutLowestThree = (mask: number): number => mask & ~(0b111 * (mask & -mask));

export const bitsBelow = (index: number): number => (1 << index) - 1;

/** The index and its two neighbours. */
export const bitsAround = (index: number): number => 0b111 << (index - 1);

/** Adds the two neighbours of every index. */
export const widened = (mask: number): number => mask | (mask << 1) | (mask >> 1);

/** The first bit of `mask` that is met going from `index` in a direction of +1 or -1; 0 if there is none. */
export const nextBit = (mask: number, index: number, direction: number): number => {
  if (direction > 0) {
    const ahead = mask & (-2 << index);
    // Not `-ahead`: for 0 that is -0, which drags the whole search into floating point.
    return ahead & (0 - ahead);
  }
  const ahead = mask & ((1 << index) - 1);
  return ahead === 0 ? 0 : 1 << (31 - Math.clz32(ahead));
};

/** Every bit that is met going from `index` in a direction of +1 or -1. */
export const bitsBeyond = (index: number, direction: number): number =>
  direction > 0 ? -2 << index : (1 << index) - 1;

/** `bitsBeyond`, as far as the bit `stop` and including it. A `stop` of 0 is no limit. */
export const bitsUntil = (index: number, direction: number, stop: number): number => {
  if (direction > 0) return (-2 << index) & (2 * stop - 1);
  return ((1 << index) - 1) & (stop === 0 ? -1 : -stop);
};

const BIT_COUNTS = new Uint8Array(1 << 13);
for (let mask = 1; mask < BIT_COUNTS.length; mask++) BIT_COUNTS[mask] = BIT_COUNTS[mask >> 1]! + (mask & 1);

/** For indexes up to 12, the size of the largest board. */
export const bitCount = (mask: number): number => BIT_COUNTS[mask]!;
