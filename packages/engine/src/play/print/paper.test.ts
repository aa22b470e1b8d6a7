import { expect, test } from "vitest";
import { newRun, playAll } from "../../../test/games.ts";
import { unwrap } from "../../core/result.ts";
import { dealRiddle } from "../../fireball/riddles/deal.ts";
import { dealTwist } from "../../fireball/twists/deal.ts";
import { openMatch } from "../../testing/open-match.ts";
import { paperOfMatch, paperOfRiddle, paperRules } from "./paper.ts";

test.each([
  ["riddle", () => dealRiddle({ grade: "easy", seed: "7" })],
  ["twist", () => dealTwist({ twists: ["mirrors", "tangle"], seed: "7" })],
])("a %s's code opens a game that prints the same, marked or over", (_, deal) => {
  const riddle = unwrap(deal());
  const paper = paperOfRiddle(riddle);
  const match = openMatch(newRun().run, { code: paper.code });
  playAll(match, { kind: "mark", cells: riddle.posts.slice(1), mark: "post" });
  expect(paperOfMatch(match)).toEqual(paper);
  playAll(match, { kind: "give-up" });
  expect(paperOfMatch(match)).toEqual(paper);
});

test.each([
  ["fireball", ["top-B", "back", "back", "back"]],
  ["black-box", ["top-B", "hit", "back", "back"]],
])("the examples of %s end as their captions say", (rules, results) => {
  expect(paperRules(rules).examples.map(({ board }) => board.cannons.get("left-2").result)).toEqual(results);
});

test("a code is printed in groups of four", () => {
  const { code } = paperOfRiddle(unwrap(dealRiddle({ grade: "easy", seed: "7" })));
  expect(code).toMatch(/^(\w{4} )+\w{1,4}$/);
});
