import { describe, expect, test } from "vitest";
import { choices } from "../../../test/brute-force.ts";
import { range } from "../../core/numbers.ts";
import { Random } from "../../core/random.ts";
import { contradicted, fly, isExit, turnsOf } from "../flight.ts";
import { cannonsOf, cellsOf, pointOfCell, sideOf } from "../geometry.ts";
import { mostPosts, postsBetween } from "../post-count.ts";
import { claimsOf, claimsOfLook } from "./claims.ts";
import { candidateIdeas, isTrueOf, nextIdea, solveByIdeas } from "./find.ts";
import { IDEA_TITLES, shotsShown } from "./idea.ts";
import { lookOfIdea, pageOfIdea } from "./pages.ts";

const NOTHING = { posts: [], empties: [] };

function positionOf(rules, size, posts, cannons) {
  const shots = cannons.map((cannon) => ({ cannon, result: fly({ rules, size, posts }, cannon).result }));
  return { rules, size, postCount: posts.length, shots };
}

/** Every third case starts from marks that may be wrong. */
function caseOf(seed) {
  const random = new Random(`ideas ${seed}`);
  const size = random.integer(5, 6);
  const answer = random.sample(cellsOf(size), random.integer(3, 4));
  const rules = seed % 2 === 0 ? "fireball" : "black-box";
  const position = positionOf(rules, size, answer, random.sample(cannonsOf(size), 5));
  const isMessy = seed % 3 === 0;
  const posts = random.sample(isMessy ? cellsOf(size) : answer, random.integer(answer.length - 3, 2));
  const free = cellsOf(size).filter((cell) => !posts.includes(cell) && (isMessy || !answer.includes(cell)));
  return { position, answer, taken: { posts, empties: random.sample(free, random.integer(0, 8)) } };
}

/** Seeds that give the rarest ideas: "make room" and "too simple". */
const RARE_SEEDS = [897, 1635, 2373, 2565, 3685, 4786, 6588, 19023, 25413];

function inFog({ position, ...rest }) {
  return { ...rest, position: { ...position, postCount: postsBetween(2, 4) } };
}

const cases = [...range(400, 459).map(caseOf).map(inFog), ...[...range(0, 399), ...RARE_SEEDS].map(caseOf)];
const ideas = cases.flatMap(({ position, answer, taken }) => [
  ...[...candidateIdeas(position, taken)].slice(0, 6),
  ...(solveByIdeas(position, answer) ?? []),
]);

const fieldOf = ({ position, taken }, added) => ({ ...position, posts: [...taken.posts, ...added] });
const fits = (idea, added, shots = idea.shots) => contradicted(fieldOf(idea, added), shots).length === 0;
const postsLeft = ({ position, taken }) => mostPosts(position.postCount) - taken.posts.length;
const keysOf = (sets) => sets.map((cells) => cells.toSorted().join()).toSorted();
const pathOf = (idea, { cannon }) => idea.paths.find((path) => path.cannon === cannon);
const turnsIn = (idea) => turnsOf(idea.position.size, idea.paths[0]);
const gap = (a, b) =>
  Math.hypot(pointOfCell(a).column - pointOfCell(b).column, pointOfCell(a).row - pointOfCell(b).row);

/** The smallest sets of new posts that explain the shots, by trying every one. */
function simplest(idea, shots, empties = idea.taken.empties) {
  const free = cellsOf(idea.position.size).filter(
    (cell) => ![...idea.taken.posts, ...empties].includes(cell),
  );
  for (let count = 0; count <= postsLeft(idea); count++) {
    const sets = [...choices(free, count)].filter((added) => fits(idea, added, shots));
    if (sets.length > 0) return sets;
  }
  return [];
}

/** Whether the ball has rivals to its route with no more posts, and none works with the other balls' posts. */
function rivalsClash(idea, { shot }) {
  const own = idea.posts.filter((post) => pathOf(idea, shot).meets.includes(post));
  const others = idea.posts.filter((post) => !own.includes(post));
  const free = cellsOf(idea.position.size).filter(
    (cell) => ![...idea.taken.posts, ...idea.taken.empties].includes(cell),
  );
  const rivals = range(0, own.length)
    .flatMap((count) => [...choices(free, count)])
    .filter((added) => fits(idea, added, [shot]) && !own.every((post) => added.includes(post)));
  return rivals.length > 0 && rivals.every((added) => !fits(idea, [...added, ...others]));
}

const meeting = (idea, post) => idea.paths.filter(({ meets }) => meets.includes(post));
const mostJobs = (idea) => Math.max(...idea.posts.map((post) => meeting(idea, post).length));
const detours = (idea) =>
  idea.paths.filter(
    (path) =>
      path.meets.filter((post) => idea.posts.includes(post)).length > simplest(idea, [path])[0].length,
  );
const isOnSameSide = ({ shots: [{ cannon, result }] }) => sideOf(cannon) === sideOf(result);

const NAME_IS_TRUE = {
  "straight-through": (idea) => idea.paths[0].meets.length === 0 && turnsIn(idea) === 0,
  "already-explained": (idea) => idea.posts.length === 0 && idea.paths[0].meets.length > 0,
  corner: (idea) => isExit(idea.shots[0].result) && turnsIn(idea) === 1,
  "u-turn": (idea) => turnsIn(idea) === 2 && isOnSameSide(idea),
  zigzag: (idea) => turnsIn(idea) === 2 && isExit(idea.shots[0].result) && !isOnSameSide(idea),
  bounce: (idea) => idea.shots[0].result === "back",
  hit: (idea) => idea.shots[0].result === "hit",
  "long-way": (idea) => turnsIn(idea) > (isExit(idea.shots[0].result) ? 2 : 1),
  "two-jobs": (idea) => mostJobs(idea) === 2,
  "three-jobs": (idea) => mostJobs(idea) === 3,
  "too-simple": (idea) => detours(idea).length > 0 || fits(idea, [idea.shortcut.post]),
  "make-room": (idea) => mostJobs(idea) === 1 && detours(idea).length === 0,
};

function stopIsTrue(idea, { stop }) {
  const [{ path, meets, result, posts }] = idea.paths;
  const last = result === "hit" ? path.at(-1) : path[(path.length - 1) / 2];
  const near = (distance) => posts.filter((post) => last !== undefined && gap(post, last) === distance);
  if (stop === "at-the-edge") return path.length === 0 && result === "back";
  if (stop === "between-two") return near(1).length === 0 && near(Math.SQRT2).length === 2;
  if (stop === "after-a-turn") return turnsIn(idea) === 1 && near(1).length === 1;
  return turnsIn(idea) === 0 && keysOf([meets])[0] === idea.posts.join();
}

const spoilsAnother = (idea, cell) =>
  idea.position.shots.some(
    (shot) => !pathOf(idea, shot) && fits(idea, [], [shot]) && !fits(idea, [cell], [shot]),
  );

function isCostly(idea, { post, fewest }) {
  const kept = { ...idea, taken: { ...idea.taken, posts: [...idea.taken.posts, post] } };
  const [more] = simplest(kept, idea.shots);
  return more === undefined || (fewest !== null && more.length + 1 >= fewest);
}

const CLAIM_IS_TRUE = {
  result: (idea, { shot }) =>
    idea.position.shots.some(({ cannon, result }) => cannon === shot.cannon && result === shot.result),
  "clear-lanes": ({ paths: [{ path, posts }] }) =>
    posts.every((post) => path.every((cell) => gap(post, cell) >= 2)),
  "no-new-post": (idea) => fits(idea, []),
  "one-turn": (idea, { corner }) => {
    const { path } = idea.paths[0];
    const before = path[path.indexOf(corner) - 1];
    return (
      gap(corner, idea.posts[0]) === Math.SQRT2 && (before === undefined || gap(before, idea.posts[0]) > 2)
    );
  },
  "two-turns": (idea, { found }) =>
    keysOf([idea.paths[0].meets])[0] === keysOf([found ? [found, ...idea.posts] : idea.posts])[0] &&
    idea.paths[0].meets.length === 2,
  steered: (idea, { by }) =>
    !fits(idea, []) &&
    by.every((post) => idea.taken.posts.includes(post) && meeting(idea, post).length === 1),
  "many-turns": (idea, { turns }) => turns === turnsIn(idea),
  stopped: stopIsTrue,
  "taken-empty": (idea, { cells, wouldSpoil }) =>
    (!wouldSpoil || cells.every((cell) => spoilsAnother(idea, cell))) &&
    cells.every((cell) => idea.taken.empties.includes(cell)) &&
    keysOf(simplest(idea, idea.shots, [...cells, idea.shortcut?.post])).join() ===
      keysOf([idea.posts]).join(),
  "all-need": (idea, { shots, left }) =>
    shots.length > 1 &&
    shots.every((shot) => !fits(idea, [], [shot])) &&
    [null, postsLeft(idea)].includes(left),
  "also-meets": (idea, { shots, post }) =>
    shots.length > 0 &&
    shots.every((shot) => fits(idea, [], [shot]) && pathOf(idea, shot).meets.includes(post)),
  tempting: (idea, { post, shot, others }) =>
    keysOf(simplest(idea, [shot])).join(" ") === post &&
    others.length > 0 &&
    others.every((other) => !fits(idea, [post], [other])),
  costly: isCostly,
  shared: (idea, { post, jobs }) => idea.posts.includes(post) && meeting(idea, post).length === jobs,
  serves: (idea, { uses }) =>
    uses.every(
      ({ post, shots }) => shots.length > 0 && shots.every((shot) => pathOf(idea, shot).meets.includes(post)),
    ),
  shortcut: (idea, { post, spoils }) =>
    keysOf(simplest(idea, idea.shots, [])).join(" ") === post &&
    fits(idea, [], [spoils]) &&
    !fits(idea, [post], [spoils]),
  clash: rivalsClash,
  simplest: (idea) => fits(idea, idea.posts),
};

describe("against trying every layout", () => {
  test("an idea is the one simplest explanation of its shots", () => {
    for (const idea of ideas) expect(keysOf(simplest(idea, idea.shots))).toEqual(keysOf([idea.posts]));
  });

  test("no shot with one simplest route that adds a post is missed", () => {
    for (const start of cases.slice(40, 100)) {
      const found = [...candidateIdeas(start.position, start.taken)].filter(
        ({ shots, posts }) => shots.length === 1 && posts.length > 0,
      );
      const expected = start.position.shots.filter((shot) => {
        const sets = simplest(start, [shot]);
        return sets.length === 1 && sets[0].length > 0;
      });
      expect(new Set(found.map(({ shots }) => shots[0]))).toEqual(new Set(expected));
    }
  });

  test("a post outside an idea's empty cells changes none of its paths", () => {
    for (const idea of ideas.slice(0, 300)) {
      const settled = [...idea.taken.posts, ...idea.taken.empties, ...idea.posts, ...idea.empties];
      const rest = cellsOf(idea.position.size).filter((cell) => !settled.includes(cell));
      for (const path of idea.paths)
        expect(path).toMatchObject(fly(fieldOf(idea, [...idea.posts, ...rest]), path.cannon));
    }
  });

  test("the posts that a ball meets give its whole flight, and each of them matters", () => {
    for (const { position, paths } of ideas)
      for (const { cannon, result, path, meets } of paths) {
        expect(fly({ ...position, posts: meets }, cannon)).toEqual({ cannon, result, path });
        for (const left of meets) {
          const posts = meets.filter((post) => post !== left);
          expect(fly({ ...position, posts }, cannon)).not.toEqual({ cannon, result, path });
        }
      }
  });

  test.each(Object.keys(IDEA_TITLES))("the name %s is true", (name) => {
    const named = ideas.filter((idea) => idea.name === name);
    expect(named.length).toBeGreaterThan(0);
    expect(named.find((idea) => !NAME_IS_TRUE[name](idea))).toBeUndefined();
  });

  test("several shots that share no post are too simple if one ball must take a detour", () => {
    const joint = ideas.filter(({ name, shots }) => name === "too-simple" && shots.length > 1);
    expect(joint.length).toBeGreaterThan(0);
    for (const idea of joint) expect([mostJobs(idea), detours(idea).length > 0]).toEqual([1, true]);
  });

  const claims = ideas.flatMap((idea) =>
    [...claimsOfLook(idea), ...claimsOf(idea), ...claimsOf(idea, true)].map((claim) => ({ idea, claim })),
  );
  test.each(Object.keys(CLAIM_IS_TRUE))("a sentence of the kind %s is true", (kind) => {
    const made = claims.filter(({ claim }) => claim.kind === kind);
    expect(made.length).toBeGreaterThan(0);
    expect(made.find(({ idea, claim }) => !CLAIM_IS_TRUE[kind](idea, claim))).toBeUndefined();
  });
});

test("a page has at most 40 words with its certainty, and draws only real flights that fit", () => {
  for (const [idea, followsLook] of ideas.flatMap((idea) => [
    [idea, false],
    [idea, true],
  ])) {
    const certainty = { kind: "certainty", posts: idea.posts, certain: idea.posts.slice(1) };
    const { text, plainText, picture } = pageOfIdea(idea, { certainty, followsLook });
    for (const words of [text, plainText]) expect(words.split(" ").length, words).toBeLessThanOrEqual(40);
    for (const post of idea.posts) expect(plainText).toContain(post);
    expect(picture.paths.length).toBeLessThanOrEqual(3);
    expect(picture.paths).toMatchObject(
      shotsShown(idea).map((shot) => ({ ...fly(fieldOf(idea, idea.posts), shot.cannon), ...shot })),
    );
  }
});

test("the page on where to look is short, and gives no post away", () => {
  for (const idea of ideas) {
    const { text, plainText, picture } = lookOfIdea(idea);
    for (const words of [text, plainText]) expect(words.split(" ").length, words).toBeLessThanOrEqual(40);
    const shown = [text, plainText, picture.supposed.posts, picture.paths.map(({ posts }) => posts)].join();
    for (const post of idea.posts) expect(shown).not.toContain(post);
  }
});

test("the page on where to look draws a tempting post, which suits one ball and fails another", () => {
  const tempting = ideas.filter((idea) => claimsOfLook(idea).length > 2);
  expect(tempting.length).toBeGreaterThan(0);
  for (const idea of tempting) {
    const { supposed, paths } = lookOfIdea(idea).picture;
    expect(supposed.posts).toEqual([claimsOfLook(idea)[1].post]);
    expect(new Set(paths.map(({ verdict }) => verdict))).toEqual(new Set(["fits", "wrong"]));
  }
});

test("a page that shares two new posts says so in its title, and says which balls each serves", () => {
  const pairs = ideas.filter((idea) => idea.posts.length === 2 && mostJobs(idea) > 1);
  expect(pairs.length).toBeGreaterThan(0);
  for (const idea of pairs) {
    const { title, plainText } = pageOfIdea(idea, { followsLook: true });
    const areBothShared = idea.posts.every((post) => meeting(idea, post).length > 1);
    expect(title).toBe(`Two posts, ${areBothShared ? "both" : "one"} shared`);
    for (const post of idea.posts) expect(plainText).toContain(`${post} serves `);
  }
});

test("the next idea adds a post, and says which passed idea it relies on", () => {
  const answer = ["A1"];
  const position = positionOf("fireball", 4, answer, ["left-3", "top-C", "top-A"]);
  const idea = nextIdea(position, NOTHING, isTrueOf(answer));
  expect(idea).toMatchObject({ name: "bounce", posts: ["A1"] });
  expect(idea.reliesOn.map(({ shots }) => shots[0].cannon)).toEqual(["left-3", "top-C"]);
});

test("an expert riddle takes seven ideas, and its point is one post with three jobs", () => {
  const answer = ["D2", "I2", "J5", "D6", "F9", "A10"];
  const solution = solveByIdeas(
    positionOf("fireball", 10, answer, [
      "top-B",
      "top-C",
      "top-H",
      "left-4",
      "left-5",
      "left-7",
      "left-8",
      "bottom-H",
      "bottom-J",
    ]),
    answer,
  );
  expect(solution).toHaveLength(7);
  expect(solution.at(-1)).toMatchObject({ name: "three-jobs", posts: ["J5"] });
});

test("ideas do not solve a position whose shots leave a post unseen", () => {
  const answer = ["D2", "F6"];
  expect(solveByIdeas(positionOf("fireball", 6, answer, ["left-1"]), answer)).toBeNull();
});
