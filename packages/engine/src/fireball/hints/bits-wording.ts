// In fog the layouts are not equally likely, so a bit does not halve their number.

import { isRange, type PostCount } from "../post-count.ts";

/** "2.4". Ruling out a last, unlikely post in fog is worth little, but not "0.0". */
export function writeBits(postCount: PostCount, bits: number): string {
  return isRange(postCount) && bits > 0 && bits < 0.1 ? bits.toPrecision(1) : bits.toFixed(1);
}

export const BIT_IN_FOG = "One bit doubles the chance of the true layout.";
