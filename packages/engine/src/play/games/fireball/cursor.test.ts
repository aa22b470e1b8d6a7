import { expect, test } from "vitest";
import { INWARD, pointOfCannon, pointOfCell } from "../../../fireball/geometry.ts";
import { moveCursor } from "./cursor.ts";

const { top: down, bottom: up, left: right, right: left } = INWARD;
const at = (cannon) => pointOfCannon(10, cannon);

test("the cursor steps between cells and cannons, and no further out", () => {
  expect(moveCursor(10, at("top-C"), down)).toEqual(pointOfCell("C1"));
  expect(moveCursor(10, pointOfCell("J4"), right)).toEqual(at("right-4"));
  expect(moveCursor(10, at("top-C"), up)).toEqual(at("top-C"));
});

test("the cursor goes round corners", () => {
  expect(moveCursor(10, at("top-A"), left)).toEqual(at("left-1"));
  expect(moveCursor(10, at("left-1"), up)).toEqual(at("top-A"));
  expect(moveCursor(10, at("right-10"), down)).toEqual(at("bottom-J"));
  expect(moveCursor(10, at("top-J"), right)).toEqual(at("right-1"));
});
