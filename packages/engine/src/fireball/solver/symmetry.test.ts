import { expect, test } from "vitest";
import { shotsOf } from "../../../test/games.ts";
import { outcomeOf, resultsOf } from "./lines.ts";
import { cluesOf } from "./search.ts";
import { imagesKeeping, symmetriesOf } from "./symmetry.ts";

const imagesOf = (cannon, shots) =>
  imagesKeeping(10, cluesOf(10, shotsOf(shots))).map(
    (images) => resultsOf(10)[images[outcomeOf(10, cannon)]],
  );

test("an empty board has eight symmetries", () => {
  expect(
    symmetriesOf(10)
      .map((map) => map("top-B"))
      .join(" "),
  ).toBe("top-B top-I bottom-B bottom-I left-2 left-9 right-2 right-9");
});

test("a straight shot keeps the mirror that swaps its ends", () => {
  expect(imagesOf("left-2", "top-E=bottom-E")).toEqual(["left-2", "left-9"]);
});

test("a bounce keeps only the identity", () => {
  expect(imagesOf("left-2", "top-E=back")).toEqual(["left-2"]);
});
