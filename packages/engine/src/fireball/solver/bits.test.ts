import { expect, test } from "vitest";
import { bitsBeyond, firstIndex, steppedBack } from "./bits.ts";

const UP = 1;
const DOWN = -1;

test("the first index is the nearest in the direction of travel", () => {
  expect(firstIndex(0b1101010, UP)).toBe(1);
  expect(firstIndex(0b1101010, DOWN)).toBe(6);
});

test("the bits beyond an index run to the end, and leave the index out", () => {
  const lowByte = 0b11111111;
  expect(bitsBeyond(1, UP) & lowByte).toBe(0b11111100);
  expect(bitsBeyond(3, DOWN)).toBe(0b111);
});

test("a step back goes against the direction of travel", () => {
  expect(steppedBack(0b1010, UP)).toBe(0b101);
  expect(steppedBack(0b1010, DOWN)).toBe(0b10100);
});
