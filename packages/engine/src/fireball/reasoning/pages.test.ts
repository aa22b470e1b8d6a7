import { expect, test } from "vitest";
import { stepCases } from "../../../test/step-cases.ts";
import { pagesOfSteps } from "./pages.ts";
import { passagesOf } from "./passages.ts";

const cases = stepCases();

test("a page takes as settled only what is given, or what earlier pages showed", () => {
  for (const { given, steps } of cases) {
    const settled = [...given.posts, ...given.empties];
    for (const { picture, said } of pagesOfSteps(steps)) {
      expect(settled).toEqual(expect.arrayContaining([...picture.known.posts, ...picture.known.empties]));
      for (const { id, values } of said)
        if (id === "proofs.holdPosts" || id === "proofs.areEmpty")
          settled.push(...(values.posts ?? values.cells));
    }
  }
  expect(cases.filter(({ steps }) => passagesOf(steps).length < steps.length).length).toBeGreaterThan(5);
});

test("a page has at most 40 words and three paths", () => {
  for (const { text, plainText, picture } of cases.flatMap(({ steps }) => pagesOfSteps(steps))) {
    for (const words of [text, plainText])
      expect.soft(words.split(" ").length, words).toBeLessThanOrEqual(40);
    expect(picture.paths.length).toBeLessThanOrEqual(3);
  }
});
