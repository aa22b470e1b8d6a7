import { expect, test } from "vitest";
import { shotsOf } from "../../../test/games.ts";
import { symmetriesOf } from "./symmetry.ts";

const imagesOf = (cannon, shots) => symmetriesOf(10, shotsOf(shots)).map((map) => map(cannon));

test("an empty board has eight symmetries", () => {
  expect(new Set(imagesOf("top-B", "")).size).toBe(8);
});

test("a straight shot keeps the mirror that swaps its ends", () => {
  expect(imagesOf("left-2", "top-E=bottom-E")).toEqual(["left-2", "left-9"]);
});

test("a bounce keeps only the identity", () => {
  expect(imagesOf("left-2", "top-E=back")).toEqual(["left-2"]);
});
