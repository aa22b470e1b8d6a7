import { expect, test } from "vitest";
import { choices } from "../../../test/brute-force.ts";
import { range } from "../../core/numbers.ts";
import { Random } from "../../core/random.ts";
import { fly, isExit, routeOf } from "../flight.ts";
import { cannonsOf, cellAt, cellsOf, isOnBoard } from "../geometry.ts";
import { allowsPosts, postsBetween } from "../post-count.ts";
import { FIREBALL_RULES_NAMES } from "../rule-sets.ts";
import { knownShot } from "../shots.ts";
import { deductions } from "./deduce.ts";
import { postsIn } from "./explain.ts";
import { cellOfIndex, EMPTY, POST } from "./knowledge.ts";
import { pagesOfSteps } from "./pages.ts";
import { passagesOf } from "./passages.ts";
import { neededFor, stepOf } from "./steps.ts";

const SIZE = 5;
const LAYOUTS = range(1, 3).flatMap((count) => [...choices(cellsOf(SIZE), count)]);
const FOG_SEEDS = range(1001, 1040);

const holds = (layout, { posts, empties }) =>
  posts.every((cell) => layout.includes(cell)) && !empties.some((cell) => layout.includes(cell));

/** Every third board starts from some true marks. */
const samples = [...range(1, 90), 547, ...FOG_SEEDS].map((seed) => {
  const random = new Random(`steps ${seed}`);
  const isFog = FOG_SEEDS.includes(seed);
  const posts = random.sample(cellsOf(SIZE), isFog ? random.integer(2, 3) : 3);
  const field = { rules: FIREBALL_RULES_NAMES[seed % 2], size: SIZE, posts };
  const shots = random
    .sample(cannonsOf(SIZE), 5 + (seed % 6))
    .map((cannon) => ({ cannon, result: fly(field, cannon).result }));
  const marked = seed % 3 === 0 ? random.sample(cellsOf(SIZE), 6) : [];
  const given = {
    posts: marked.filter((cell) => field.posts.includes(cell)),
    empties: marked.filter((cell) => !field.posts.includes(cell)),
  };
  const position = { ...field, postCount: isFog ? postsBetween(random.integer(1, 2), 3) : 3, shots };
  const all = [...deductions(position, 4, given)];
  const needed = neededFor(all, postsIn(all));
  return { position, given, needed, steps: needed.map(stepOf) };
});

/** The posts that a ball meets, in order. It can meet two at once. */
function meetings(field, cannon) {
  const met = [];
  const route = routeOf(SIZE, fly(field, cannon));
  const postAt = (column, row) =>
    isOnBoard(SIZE, { column, row }) ? field.posts.filter((post) => post === cellAt({ column, row })) : [];
  const inward = (at) => Number(at < 0) - Number(at >= SIZE);
  let [across, down] = [inward(route[0].column), inward(route[0].row)];
  for (let { column, row } = route[0]; ; ) {
    const ahead = postAt(column + across, row + down);
    const left = postAt(column + across + down, row + down - across);
    const right = postAt(column + across - down, row + down + across);
    const seen = ahead.length > 0 ? ahead : [...left, ...right];
    if (seen.length > 0) met.push(seen);
    if (ahead.length > 0 || seen.length > 1) return met;
    if (seen.length === 0) [column, row] = [column + across, row + down];
    else [across, down] = left.length > 0 ? [-down, across] : [down, -across];
    if (!isOnBoard(SIZE, { column, row })) return met;
  }
}

/** Whether each claim of a panel is true in every layout that agrees with `settled`. */
function verdicts(position, settled, shots, isWhatIf, { claims, picture }) {
  const field = (posts) => ({ ...position, posts });
  const explains = (posts, some) =>
    some.every(({ cannon, result }) => fly(field(posts), cannon).result === result);
  const possible = LAYOUTS.filter(
    (layout) => allowsPosts(position.postCount, layout.length) && holds(layout, settled),
  );
  const fitting = possible.filter((layout) => explains(layout, shots));
  const from = picture.paths[0]?.cannon;
  const newlyMet = (layout) =>
    meetings(field(layout), from)
      .map((posts) => posts.filter((post) => !settled.posts.includes(post)).join("+"))
      .filter((name, at, names) => name !== "" && names.indexOf(name) === at);
  const supposing = (shot, without = []) => {
    const posts = picture.supposed.posts.filter((post) => !without.includes(post));
    return possible.filter(
      (layout) => holds(layout, { ...picture.supposed, posts }) && explains(layout, [shot]),
    );
  };
  const unused = 3 - picture.known.posts.length;
  const isStriped = (cells) =>
    cells.length === 0 || cells.toSorted().join() === picture.tried.toSorted().join();
  const pointsAt = ({ empties }) => empties.length < 2 || isStriped(empties);
  const drawn = [...picture.known.posts, ...picture.supposed.posts, ...picture.found];
  const checks = {
    conclusion: ({ facts }) => pointsAt(facts) && fitting.every((layout) => holds(layout, facts)),
    "last-cells": ({ count }) => count === unused && possible.length === 1,
    shot: ({ shot }) => position.shots.includes(shot),
    sweep: ({ cells, first, isLastPost }) =>
      isStriped(cells) &&
      (!isLastPost || unused === 1) &&
      fitting
        .map(newlyMet)
        .every((met) => (first ? met[0] !== first || !cells.includes(met[1]) : !cells.includes(met[0]))),
    only: ({ post }) => fitting.every((layout) => newlyMet(layout)[0]?.split("+").includes(post)),
    blocks: ({ cells }) =>
      possible.every(
        (layout) => holds(layout, { posts: [], empties: cells }) || !isExit(fly(field(layout), from).result),
      ),
    spoils: ({ cells, shots: named, isLastPost }) =>
      (!isLastPost || unused === 1) &&
      possible.every((layout) => holds(layout, { posts: [], empties: cells }) || !explains(layout, named)),
    "every-way": ({ facts }) => fitting.every((layout) => holds(layout, facts)),
    case: ({ first, alike }) =>
      drawn.includes(first) && fitting.every((layout) => !alike.includes(newlyMet(layout)[0])),
    suppose: ({ cell, hasPost }) => picture.supposed[hasPost ? "posts" : "empties"].includes(cell),
    forces: ({ shot, facts }) =>
      pointsAt(facts) && supposing(shot, facts.posts).every((layout) => holds(layout, facts)),
    strays: ({ shot, result }) => fly(field(drawn), from).result === result && !explains(drawn, [shot]),
    "no-rescue": ({ cells, isOutOfPosts }) =>
      isStriped(cells) &&
      (!isOutOfPosts || drawn.length === 3) &&
      supposing(knownShot(shots, from)).every(
        (layout) => !isWhatIf && newlyMet(layout)[0] !== picture.supposed.posts[0],
      ),
  };
  return claims.map((claim) => ({ claim, isTrue: checks[claim.kind](claim) }));
}

test("every kind of sentence in a step is true, in every layout", () => {
  const all = samples.flatMap(({ position, needed, steps }) =>
    steps.flatMap(({ shots, tier, panels }, at) => {
      const cellsWith = (content) => needed[at].deduction.before.indexesWith(content).map(cellOfIndex);
      const settled = { posts: cellsWith(POST), empties: cellsWith(EMPTY) };
      return panels.flatMap((panel) => verdicts(position, settled, shots, tier >= 3, panel));
    }),
  );
  expect(all.filter(({ isTrue }) => !isTrue)).toEqual([]);
  expect(new Set(all.map(({ claim }) => claim.kind)).size).toBe(13);
}, 60_000);

test("steps that are told as one are true, from only what earlier pages settled", () => {
  let merged = 0;
  for (const { position, given, steps } of samples) {
    const settled = { posts: [...given.posts], empties: [...given.empties] };
    for (const passage of passagesOf(steps)) {
      const { technique, panels } = passage;
      const [{ known }] = panels.map(({ picture }) => picture);
      expect([...settled.posts, ...settled.empties]).toEqual(
        expect.arrayContaining([...known.posts, ...known.empties]),
      );
      if (!steps.includes(passage)) {
        merged++;
        const shots = position.shots.filter(({ cannon }) =>
          panels.some(({ picture }) => picture.cannons.includes(cannon)),
        );
        const all = panels.flatMap((panel) =>
          verdicts(position, settled, shots, ["what-if", "chain"].includes(technique), panel),
        );
        expect(all.filter(({ isTrue }) => !isTrue)).toEqual([]);
      }
      for (const { kind, facts } of panels.flatMap(({ claims }) => claims)) {
        if (kind !== "conclusion") continue;
        settled.posts.push(...facts.posts);
        settled.empties.push(...facts.empties);
      }
    }
  }
  expect(merged).toBeGreaterThan(10);
}, 60_000);

test("a page has at most 40 words and three paths, which fly through exactly the posts that it draws", () => {
  for (const { position, steps } of samples) {
    for (const { text, plainText, picture } of pagesOfSteps(steps)) {
      for (const words of [text, plainText]) expect(words.split(" ").length, words).toBeLessThanOrEqual(40);
      expect(picture.paths.length).toBeLessThanOrEqual(3);
      const posts = [...picture.known.posts, ...picture.supposed.posts, ...picture.found];
      for (const { cannon, path, verdict } of picture.paths) {
        const flight = fly({ ...position, posts }, cannon);
        expect(verdict === "open" ? flight.path.slice(0, path.length) : flight.path).toEqual(path);
        if (verdict !== "open")
          expect(flight.result === knownShot(position.shots, cannon).result).toBe(verdict === "fits");
      }
    }
  }
});
