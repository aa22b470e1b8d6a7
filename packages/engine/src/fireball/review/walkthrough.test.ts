import fc from "fast-check";
import { expect, test } from "vitest";
import { EXACT_AND_FOG } from "../../../test/arbitraries.ts";
import { fittingLayouts } from "../../../test/brute-force.ts";
import { fire, fireballView } from "../../../test/games.ts";
import { dealer } from "../generate.ts";
import { parseFireballOptions } from "../options.ts";
import { Meter } from "../solver/meter.ts";
import { walkThrough } from "./walkthrough.ts";

test.each(EXACT_AND_FOG)(
  "a walkthrough finds only true posts, and accounts for the rest, $where",
  ({ positions }) => {
    fc.assert(
      fc.property(positions(5, 3, 7), ({ posts: answer, ...position }) => {
        const layouts = fittingLayouts(position);
        const isCertain = (post) => layouts.every((layout) => layout.includes(post));
        const pages = walkThrough(position, answer, new Meter());
        for (const { page, posts, proof } of pages) {
          if (proof.length > 0) expect(posts.every(isCertain)).toBe(true);
          expect(page.text.split(" ").length, page.text).toBeLessThanOrEqual(40);
          expect(page.picture.paths.length).toBeLessThanOrEqual(3);
        }
        const { said, picture } = pages.at(-1).page;
        const valuesOf = (id) => said.find((message) => message.id === `walkthrough.${id}`)?.values;
        const found = pages.flatMap(({ posts }) => posts);
        const rest = ["noShortReason", "notSettled"].flatMap((id) => valuesOf(id)?.posts ?? []);
        expect([...found, ...rest].sort()).toEqual([...answer].sort());
        expect(["othersFit", "notSettled", "roomForOneMore"].some(valuesOf)).toBe(layouts.length > 1);
        const extras = layouts
          .filter(
            (layout) => layout.length === answer.length + 1 && answer.every((post) => layout.includes(post)),
          )
          .flatMap((layout) => layout.filter((post) => !answer.includes(post)));
        if (rest.length === 0) expect(picture.shaded).toEqual(extras);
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
