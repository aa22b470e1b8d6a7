import { expect, test } from "vitest";
import { bitsUntil, nextBit } from "./bits.ts";

const UP = 1;
const DOWN = -1;

test("the next bit is the nearest in the direction of travel", () => {
  expect(nextBit(0b1101011, 3, UP)).toBe(0b0100000);
  expect(nextBit(0b1101011, 3, DOWN)).toBe(0b0000010);
});

test("the bit at the start is never the next", () => {
  expect(nextBit(0b1000, 3, UP)).toBe(0);
  expect(nextBit(0b1000, 3, DOWN)).toBe(0);
});

test("the bits until a stop include the stop, but not the start", () => {
  expect(bitsUntil(1, UP, 0b10000)).toBe(0b11100);
  expect(bitsUntil(5, DOWN, 0b00100)).toBe(0b11100);
});

test("with no stop, they run to the end", () => {
  const lowByte = 0b11111111;
  expect(bitsUntil(1, UP, 0) & lowByte).toBe(0b11111100);
  expect(bitsUntil(3, DOWN, 0)).toBe(0b111);
});
