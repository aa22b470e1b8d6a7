import { expect, test } from "vitest";
import { cannonsOf, cellsOf } from "../geometry.ts";
import { ballAt, cellOfSpot, clueOf, outcomeOf, spotOf } from "./lines.ts";

test("the numbers are those of the diagram", () => {
  expect(spotOf("C2")).toBe(35);
  expect(ballAt(4, "bottom-C")).toEqual({ line: 19, place: 5, direction: -1 });
  expect(clueOf(4, { cannon: "left-3", result: "bottom-B" })).toEqual({
    line: 3,
    place: 0,
    direction: 1,
    outcome: 37,
  });
});

test("no two results share an outcome", () => {
  const results = ["back", "hit", ...cannonsOf(12)];
  const outcomes = new Set(results.map((result) => outcomeOf(12, result)));
  expect(outcomes.size).toBe(results.length);
});

test("every cell can be read back from its spot", () => {
  expect(cellsOf(12).map(spotOf).map(cellOfSpot)).toEqual(cellsOf(12));
});
