import { expect, test } from "vitest";
import { shotsOf } from "../../../test/games.ts";
import { cellOfSpot, clueOf, spotOf } from "./lines.ts";
import { Meter } from "./meter.ts";
import { findLayout } from "./witness.ts";

// Only a post on F4 fits these clues.
const dimensions = { rules: "fireball", size: 10, postCount: 1 };
const clues = shotsOf("top-F=back left-3=top-E").map((shot) => clueOf(10, shot));

const layoutAssuming = (cell, { hasPost }) =>
  findLayout(dimensions, clues, new Meter(), { spot: spotOf(cell), hasPost });

test("a layout is found when the assumption can hold", () => {
  expect(layoutAssuming("F4", { hasPost: true }).map(cellOfSpot)).toEqual(["F4"]);
  expect(layoutAssuming("F5", { hasPost: false }).map(cellOfSpot)).toEqual(["F4"]);
});

test("none is found when the clues rule the assumption out", () => {
  expect(layoutAssuming("F4", { hasPost: false })).toBeNull();
  expect(layoutAssuming("F5", { hasPost: true })).toBeNull();
});
