import fc from "fast-check";
import { expect, test } from "vitest";
import { EXACT_AND_FOG } from "../../../test/arbitraries.ts";
import { fittingLayouts } from "../../../test/brute-force.ts";
import { fire, fireballView } from "../../../test/games.ts";
import { dealer } from "../generate.ts";
import { parseFireballOptions } from "../options.ts";
import { Meter } from "../solver/meter.ts";
import { walkThrough } from "./walkthrough.ts";

const cellsAfter = (opening, text) => text.match(new RegExp(`${opening}[^.]*`))?.[0].match(/[A-L]\d+/g) ?? [];

test.each(EXACT_AND_FOG)(
  "a walkthrough finds only true posts, and says truly which of them the shots settle, $where",
  ({ positions }) => {
    fc.assert(
      fc.property(positions(5, 3, 7), ({ posts: answer, ...position }) => {
        const layouts = fittingLayouts(position);
        const isCertain = (post) => layouts.every((layout) => layout.includes(post));
        const pages = walkThrough(position, answer, new Meter());
        for (const { page, posts, proof } of pages) {
          expect(page.text.includes("not certain"), page.text).toBe(!posts.every(isCertain));
          if (proof.length > 0) expect(posts.every(isCertain)).toBe(true);
          expect(page.text.split(" ").length, page.text).toBeLessThanOrEqual(40);
          expect(page.picture.paths.length).toBeLessThanOrEqual(3);
        }
        const { text } = pages.at(-1).page;
        const found = pages.flatMap(({ posts }) => posts);
        const [unexplained, open] = [cellsAfter("no short reason", text), cellsAfter("do not settle", text)];
        expect([...found, ...unexplained, ...open].sort()).toEqual([...answer].sort());
        expect([unexplained.every(isCertain), open.some(isCertain)]).toEqual([true, false]);
        expect(text.includes("every post")).toBe(found.length === answer.length);
        expect(/Other layouts|do not settle|room for one more/.test(text)).toBe(layouts.length > 1);
        const extras = layouts
          .filter(
            (layout) => layout.length === answer.length + 1 && answer.every((post) => layout.includes(post)),
          )
          .flatMap((layout) => layout.filter((post) => !answer.includes(post)));
        if (text.includes("every post")) expect(pages.at(-1).page.picture.shaded).toEqual(extras);
      }),
      { numRuns: 150, seed: 18 },
    );
  },
);

test("a game that steps cannot prove is still told as ideas", () => {
  const puzzle = dealer(parseFireballOptions({}).value, "z117")().value;
  const cannons = ["left-4", "left-8", "left-2", "left-10", "left-6", "left-9", "top-G", "top-B"];
  const pages = walkThrough(fireballView(puzzle, ...cannons.map(fire)), puzzle.posts, new Meter());
  expect(pages.flatMap(({ posts }) => posts).sort()).toEqual([...puzzle.posts].sort());
  expect(pages[0]).toMatchObject({ kind: "idea", proof: [] });
});
