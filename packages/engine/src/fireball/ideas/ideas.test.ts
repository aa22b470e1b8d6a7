import { describe, expect, test } from "vitest";
import { choices } from "../../../test/brute-force.ts";
import { ideaCases, ideasOf, positionOf } from "../../../test/idea-cases.ts";
import { contradicted, fly } from "../flight.ts";
import { cellsOf } from "../geometry.ts";
import { mostPosts } from "../post-count.ts";
import { candidateIdeas, isTrueOf, nextIdea, solveByIdeas } from "./find.ts";
import { shotsShown } from "./idea.ts";
import { lookOfIdea, pageOfIdea } from "./pages.ts";
import { pagesOfPosts, wayIntoIdea } from "./way-pages.ts";

const NOTHING = { posts: [], empties: [] };

const cases = ideaCases(400);
const ideas = cases.flatMap(ideasOf);

const fieldOf = ({ position, taken }, added) => ({ ...position, posts: [...taken.posts, ...added] });
const fits = (idea, added, shots = idea.shots) => contradicted(fieldOf(idea, added), shots).length === 0;
const postsLeft = ({ position, taken }) => mostPosts(position.postCount) - taken.posts.length;
const keysOf = (sets) => sets.map((cells) => cells.toSorted().join()).toSorted();

/** The smallest sets of new posts that explain the shots, by trying every one. */
function simplest(idea, shots) {
  const free = cellsOf(idea.position.size).filter(
    (cell) => ![...idea.taken.posts, ...idea.taken.empties].includes(cell),
  );
  for (let count = 0; count <= postsLeft(idea); count++) {
    const sets = [...choices(free, count)].filter((added) => fits(idea, added, shots));
    if (sets.length > 0) return sets;
  }
  return [];
}

const meeting = (idea, post) => idea.paths.filter(({ meets }) => meets.includes(post));
const mostJobs = (idea) => Math.max(...idea.posts.map((post) => meeting(idea, post).length));
const detours = (idea) =>
  idea.paths.filter(
    (path) =>
      path.meets.filter((post) => idea.posts.includes(post)).length > simplest(idea, [path])[0].length,
  );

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

  test("several shots that share no post are too simple if one ball must take a detour", () => {
    const joint = ideas.filter(({ name, shots }) => name === "too-simple" && shots.length > 1);
    expect(joint.length).toBeGreaterThan(0);
    for (const idea of joint) expect([mostJobs(idea), detours(idea).length > 0]).toEqual([1, true]);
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

const ideasWithPosts = ideas.filter(({ posts }) => posts.length > 0);

test("the way in asks one question, draws only the start of true routes, and gives no post away", () => {
  for (const idea of ideasWithPosts) {
    const page = wayIntoIdea(idea);
    expect(page.text).toMatch(/^[^?]*\?$/);
    for (const post of idea.posts) expect(JSON.stringify(page)).not.toContain(post);
    for (const { cannon, path } of page.picture.paths)
      expect(fly(fieldOf(idea, idea.posts), cannon).path.slice(0, path.length)).toEqual(path);
  }
});

test("an idea's pages each show one post, and none that comes later", () => {
  for (const idea of ideasWithPosts) {
    const pages = pagesOfPosts(idea);
    const found = pages.map(({ picture }) => picture.found);
    expect(found.map(String).toSorted()).toEqual(idea.posts.toSorted());
    for (const [at, page] of pages.entries())
      for (const [post] of found.slice(at + 1)) expect(JSON.stringify(page)).not.toContain(post);
  }
});

test("a shot that the marks explain is never pointed at without a reason", () => {
  for (const idea of ideasWithPosts) {
    const reasons = lookOfIdea(idea).said.filter(({ id }) => id !== "ideas.look");
    const named = reasons.flatMap(({ values }) => Object.values(values).flat());
    const ticked = shotsShown(idea).filter((shot) => fits(idea, [], [shot]));
    expect(named).toEqual(expect.arrayContaining(ticked.map(({ cannon }) => cannon)));
  }
});

test("the page on where to look draws a tempting post, which suits one ball and fails another", () => {
  const tempting = ideas.filter((idea) => lookOfIdea(idea).said.some(({ values }) => "cell" in values));
  expect(tempting.length).toBeGreaterThan(0);
  for (const idea of tempting) {
    const {
      said,
      picture: { supposed, paths },
    } = lookOfIdea(idea);
    expect(supposed.posts).toEqual(said.flatMap(({ values }) => values.cell ?? []));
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
