// Whether the sentences are true is checked in test/facts.

import { expect, test } from "vitest";
import { reviewSamples } from "../../../test/facts/review-samples.ts";
import { subjectCalled } from "./subject.ts";

const samples = [...reviewSamples(subjectCalled("Red"), 100)];
const wordsOn = ({ title, text, plainText, details, legend }) =>
  [title, text, plainText, details, legend].join(" ");

test("a review of another player speaks of them, and never of you", () => {
  const pages = samples.map(({ page }) => wordsOn(page));
  expect(pages.filter((words) => /\byour?s?\b/i.test(words))).toEqual([]);
  for (const words of ["Red's maybe", "Red's marks explain", "Red's posts", "Red was lucky"])
    expect(pages.join(" ")).toContain(words);
});

test("a verdict fits a page, and draws no ball through a post", () => {
  for (const { page } of samples.filter(({ shot }) => shot !== undefined)) {
    const { known, supposed, paths } = page.picture;
    const drawn = [...known.posts, ...supposed.posts];
    for (const words of [page.text, page.plainText ?? ""])
      expect(words.split(" ").length, words).toBeLessThanOrEqual(40);
    expect(paths.length).toBeLessThanOrEqual(3);
    expect(paths.flatMap(({ path }) => path).filter((cell) => drawn.includes(cell))).toEqual([]);
  }
});
