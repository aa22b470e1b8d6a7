import { expect, test } from "vitest";
import { describeSettled, nameCells } from "./cell-names.ts";

const cells = (text) => text.split(" ");

test("whole lanes, runs and blocks are named as such, and no cell is left out", () => {
  expect(nameCells(4, cells("A1 B1 C1 D1 A2 B2 C2 D2 C4"))).toEqual(["rows 1 and 2", "C4"]);
  expect(nameCells(5, cells("B1 B2 B3 D4 E4 D5 E5"))).toEqual(["the block D4 to E5", "B1 to B3"]);
});

test("the verb agrees", () => {
  expect(describeSettled(4, { posts: ["C3"], empties: cells("A1 A2 A3 A4") })).toBe(
    "C3 holds a post, and column A is empty",
  );
  expect(describeSettled(4, { posts: [], empties: cells("A1 C1") })).toBe("A1 and C1 are empty");
});
