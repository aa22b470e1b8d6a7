import { expect, test } from "vitest";
import {
  controlled,
  fire,
  mark,
  newRun,
  openCode,
  playAll,
  puzzleOf,
  RESUME,
} from "../../../../test/games.ts";
import { LEVELS } from "../../../fireball/levels.ts";
import { openMatch } from "../../../testing/open-match.ts";
import { homeOf } from "../../home.ts";
import { CHECKS } from "../../open/verify.ts";
import { FireballController } from "./controller.ts";
import { FIREBALL } from "./definition.ts";

const THREE = ["C3", "H4", "E8"];
const FIVE = [...THREE, "H8", "F6"];

function inFog(posts) {
  const { run, fireball } = newRun();
  return { run, ...controlled(FireballController, fireball({ level: "fog", layout: posts.join() })) };
}

test("two games with the same shots and different numbers of posts look the same", () => {
  const [three, five] = [THREE, FIVE].map((posts) => {
    const { run, match, act, events, finish, scene } = inFog(posts);
    const refusal = act(fire("top-A"), fire("left-2"), fire("top-C"), mark(["C3"]), "check").notice;
    const { view } = match.store;
    const helped = ["odds", "hint"].map((help) => {
      act(help);
      finish();
      return scene();
    });
    const summary = FIREBALL.summarise({ view, par: null });
    return JSON.stringify({ view, refusal, helped, events, summary, home: homeOf(run) });
  });
  expect(three).toContain("3 to 6");
  expect(five).toBe(three);
});

test("a newcomer is told what is different", () => {
  expect(inFog(THREE).scene().prompt).toContain("There are 3 to 6 posts, and you are not told how many.");
});

test("a player whose posts explain every shot is asked about one more, until no more are allowed", () => {
  const { act } = inFog(THREE);
  expect(act(fire("top-A"), mark(["C3", "H4"])).scene.prompt).toBeNull();
  expect(act(mark(["E8"])).scene.prompt).toContain("Could one more hide");
  expect(act(mark(["A5"])).scene.prompt).toBeNull();
  expect(act("undo", mark(["H8", "F6", "J9"])).scene.prompt).toBeNull();
});

test("the answer looks ready only when no more posts can hide", () => {
  const { act } = inFog(THREE);
  expect(act(fire("top-A"), mark(FIVE)).scene.isAnswerReady).toBe(false);
  expect(act(mark(["J9"])).scene.isAnswerReady).toBe(true);
});

test.each([
  [FIVE, "5 posts in the fog"],
  [THREE, "You found 3 of 5 posts."],
  [[...FIVE, "J9"], "You found 5 of 5 posts, and marked 1 too many."],
])("the answer %j ends with the number: %s", (cells, line) => {
  const { match, scene } = inFog(FIVE);
  playAll(match, mark(cells), { kind: "answer" });
  expect(scene().ending.line).toContain(line);
});

test("a fog game is resumed by its level, and by no other range or number", () => {
  const { fireball } = newRun();
  const match = fireball({ level: "fog" });
  playAll(match, fire("top-A"));
  const shots = `${LEVELS.fog.shotLimit}`;
  for (const posts of ["3-6", "3", "4", "5", "6"])
    expect(fireball({ posts, shots, ...RESUME }).id).not.toBe(match.id);
  expect(fireball({ level: "fog", ...RESUME }).id).toBe(match.id);
});

test("Play again and a friend's code keep the range, and statistics group by it", () => {
  const { run, fireball, statistics } = newRun();
  const match = fireball({ level: "fog" });
  const friend = openCode(newRun().run, match.share().puzzleCode);
  playAll(match, fire("top-A"), { kind: "give-up" });
  playAll(fireball({ posts: "2-3" }), fire("top-A"), { kind: "give-up" });
  for (const { store } of [friend, openMatch(run, { after: match })])
    expect(store.view.postCount).toEqual(LEVELS.fog.postCount);
  expect(
    statistics()
      .groups.map(({ name }) => name)
      .sort(),
  ).toEqual(["Fireball, 10 × 10 with 2 to 3 posts", "Fireball, fog"]);
});

test("a puzzle that has a twin with another number of posts cannot claim to be fair in fog", () => {
  const puzzle = puzzleOf(["E4", "D5", "F5", "E6"], { isFair: true });
  expect(CHECKS.fireball(puzzle)).toBeNull();
  expect(CHECKS.fireball({ ...puzzle, postRange: LEVELS.fog.postCount })?.reason).toBe("not-fair");
});
