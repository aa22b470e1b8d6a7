import fc from "fast-check";
import { expect, test } from "vitest";
import { foggyPositions } from "../../../test/arbitraries.ts";
import { choices, fittingLayouts } from "../../../test/brute-force.ts";
import { shotsOf } from "../../../test/games.ts";
import { range } from "../../core/numbers.ts";
import { Random } from "../../core/random.ts";
import { contradicted, fly } from "../flight.ts";
import { cannonsOf, cellsOf } from "../geometry.ts";
import { postsBetween } from "../post-count.ts";
import { FIREBALL_RULES_NAMES } from "../rule-sets.ts";
import { deductions } from "./deduce.ts";
import { explain } from "./explain.ts";
import { indexOfCell } from "./knowledge.ts";
import { neededFor, stepOf } from "./steps.ts";
import { TECHNIQUES } from "./techniques.ts";

const explained = (text, more = {}) =>
  explain({ rules: "fireball", size: 6, postCount: 2, shots: shotsOf(text), ...more });

const holds = (layout, { posts, empties }) =>
  posts.every((cell) => layout.includes(cell)) && !empties.some((cell) => layout.includes(cell));

/** Small crowded boards with several shots, where every technique comes up. */
const samples = [...range(1, 90), 547].map((seed) => {
  const random = new Random(`steps ${seed}`);
  const field = { rules: FIREBALL_RULES_NAMES[seed % 2], size: 5, posts: random.sample(cellsOf(5), 3) };
  const shots = random
    .sample(cannonsOf(5), 5 + (seed % 6))
    .map((cannon) => ({ cannon, result: fly(field, cannon).result }));
  const position = { ...field, postCount: 3, shots };
  return { position, ...explain(position) };
});
const LAYOUTS_OF_THREE = [...choices(cellsOf(5), 3)];

test("the samples use every technique", () => {
  const used = new Set(samples.flatMap(({ steps }) => steps.map(({ technique }) => technique)));
  expect([...used].sort()).toEqual(Object.keys(TECHNIQUES).sort());
});

test("each step holds in every layout that fits just the shots and cells that it names", () => {
  for (const { position, steps } of samples) {
    for (const step of steps) {
      const fits = (posts) => contradicted({ ...position, posts }, step.shots).length === 0;
      const against = LAYOUTS_OF_THREE.filter(
        (layout) => holds(layout, step.uses) && !holds(layout, step) && fits(layout),
      );
      expect(against, step.text).toEqual([]);
    }
  }
});

test("a step uses only what earlier steps settled, and each leads to a post", () => {
  for (const { steps } of samples) {
    steps.forEach(({ uses, posts, empties }, at) => {
      const [earlier, later] = [steps.slice(0, at), steps.slice(at + 1)];
      expect(earlier.flatMap((step) => step.posts)).toEqual(expect.arrayContaining(uses.posts));
      expect(earlier.flatMap((step) => step.empties)).toEqual(expect.arrayContaining(uses.empties));
      expect(
        posts.length > 0 || later.some((step) => step.uses.empties.some((cell) => empties.includes(cell))),
      ).toBe(true);
    });
  }
});

test("a step is small: one shot below tier 4 and four at most, in one to six pictures", () => {
  for (const { tier, shots, panels } of samples.flatMap(({ steps }) => steps)) {
    expect(shots.length).toBeLessThanOrEqual(tier < 4 ? 1 : 4);
    expect([1, 2, 3, 4, 5, 6]).toContain(panels.length);
  }
});

test("a shot along the edge finds its post in one step", () => {
  expect(explained("left-1=top-C").steps).toMatchObject([{ technique: "only-turn", tier: 1, posts: ["D2"] }]);
});

test("a post that no ball looks at is found by elimination", () => {
  const field = { rules: "black-box", size: 4, posts: ["A1"] };
  const knowledge = { posts: [], empties: cellsOf(4).slice(1) };
  const [deduction] = deductions({ ...field, postCount: 1, shots: [] }, 1, knowledge);
  expect(stepOf(neededFor([deduction], [indexOfCell("A1")])[0])).toMatchObject({
    technique: "last-cells",
    posts: ["A1"],
  });
});

test("in fog, the last cells hold posts only if the fewest posts need them", () => {
  const lastCells = (min) => {
    const position = { rules: "fireball", size: 4, postCount: postsBetween(min, 3), shots: [] };
    return [...deductions(position, 4, { posts: ["A1"], empties: cellsOf(4).slice(2) })];
  };
  expect(lastCells(2)).toMatchObject([{ kind: "last-cells", facts: [{ index: indexOfCell("B1") }] }]);
  expect(lastCells(1)).toEqual([]);
});

test("in fog, steps find only certain posts, and solve only what has one answer", () => {
  const outcomes = new Set();
  fc.assert(
    fc.property(foggyPositions(5, 3, 12), (position) => {
      const layouts = fittingLayouts(position);
      const { solved, posts, said } = explain(position);
      expect(layouts.every((layout) => holds(layout, { posts, empties: [] }))).toBe(true);
      if (solved) expect(layouts).toEqual([posts]);
      outcomes.add(said[0].id);
    }),
    { numRuns: 80, seed: 1 },
  );
  expect(outcomes).toEqual(new Set(["proofs.everyPost", "proofs.restRuledOut", "proofs.stepsRunOutInFog"]));
});

test("it says where the steps run out", () => {
  expect(explained("left-1=top-C")).toMatchObject({
    solved: false,
    conclusion: expect.stringContaining("run out here, with 1 of 2 posts"),
  });
});

test("shots that contradict each other get no steps", () => {
  expect(explained("left-1=top-C left-2=right-2")).toMatchObject({
    solved: false,
    steps: [],
    conclusion: expect.stringContaining("contradict"),
  });
});
