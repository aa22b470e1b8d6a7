import { expect, test } from "vitest";
import { Board } from "./board.ts";

test("a full board of twelve scores 78", () => {
  const board = Board.full(12);
  expect(board.standing).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  expect([board.score, board.isClear]).toEqual([78, false]);
});

test("removing tiles gives a new board and leaves the old one", () => {
  const full = Board.full(12);
  const next = full.without([3, 4]);
  expect([next.score, next.has(3), full.has(3)]).toEqual([71, false, true]);
  expect(next).toEqual(full.without([4]).without([3]));
});

test("a board with no tile standing is clear", () => {
  expect(Board.full(2).without([1, 2])).toMatchObject({ isClear: true, score: 0 });
});

test.each([0, 10, -1, 1.5, 33, Number.NaN])("a board of nine has no tile %d", (tile) => {
  expect(Board.full(9).has(tile)).toBe(false);
});

test("a tile cannot be removed twice", () => {
  expect(Board.full(12).hasAll([3, 3])).toBe(false);
  expect(() => Board.full(12).without([3]).without([3])).toThrow(RangeError);
});

test.each([0, 13, 2.5])("there is no board of %d tiles", (count) => {
  expect(() => Board.full(count)).toThrow(RangeError);
});
