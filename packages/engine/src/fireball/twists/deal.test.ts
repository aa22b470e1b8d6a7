import { describe, expect, test } from "vitest";
import { unwrap } from "../../core/result.ts";
import { solveByIdeas } from "../ideas/find.ts";
import { positionOfRiddle } from "../riddles/riddle.ts";
import { ballsIn } from "../shots.ts";
import { soleAnswerOf } from "./answer.ts";
import { dealTwist } from "./deal.ts";
import { TWIST_KINDS, twistsOf } from "./twists.ts";

describe.each(TWIST_KINDS.map((twists) => [twists]))("a deal of %j", (twists) => {
  const riddle = unwrap(dealTwist({ twists, seed: "7" }));
  const position = positionOfRiddle(riddle);

  test("has those twists, at most nine balls, and one answer of five posts", () => {
    expect([twistsOf(position), riddle.size, riddle.posts.length]).toEqual([twists, 8, 5]);
    expect(ballsIn(position.shots)).toBeLessThanOrEqual(9);
    expect(soleAnswerOf(position).value).toEqual(riddle.posts);
  });

  test("is solved by ideas of at most two posts, and one is joint", () => {
    const ideas = solveByIdeas(position, riddle.posts);
    expect(Math.max(...ideas.map(({ posts }) => posts.length))).toBeLessThanOrEqual(2);
    expect(ideas.some(({ shots }) => shots.length > 1)).toBe(true);
  });

  test("can be had on a small board", () => {
    const small = positionOfRiddle(unwrap(dealTwist({ twists, seed: "7", size: 6, postCount: 2 })));
    expect([twistsOf(small), small.size, soleAnswerOf(small).value.length]).toEqual([twists, 6, 2]);
  });
});

test.each([
  ["embers", "ember"],
  ["turns", "turns"],
])("without its %s, a riddle has no single answer", (twist, part) => {
  const position = positionOfRiddle(unwrap(dealTwist({ twists: [twist], seed: "1" })));
  const shots = position.shots.map((shot) => ({ ...shot, [part]: undefined }));
  expect(soleAnswerOf({ ...position, shots }).ok).toBe(false);
});

test("a seed deals the same twist again, and another seed another", () => {
  const [first, again, other] = ["Owl", " owl", "lark"].map((seed) =>
    dealTwist({ twists: ["embers"], seed }),
  );
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test("an order that cannot be met is given up", () => {
  expect(dealTwist({ twists: ["embers"], seed: "1", size: 4, postCount: 0 }).reason).toBe("no-riddle");
});
