import { expect, test } from "vitest";
import { controlled, fire, mark, newRun, playAll } from "../../../../test/games.ts";
import { ReviewController } from "../../review/controller.ts";
import { FireballController } from "./controller.ts";

const tutorial = (layout) => newRun().fireball({ layout, size: "6", tutorial: true });

test.each([
  ["left-3", "The post on C4 was diagonally ahead, so the ball turned away from it."],
  ["left-4", "The post on C4 was straight ahead, and sent the ball back."],
  ["left-1", "No post was in its lane or beside it, so the ball flew straight."],
])("the tutorial says why the ball from %s flew as it did", (cannon, why) => {
  const { notice } = controlled(FireballController, tutorial("C4")).act(fire(cannon));
  expect(notice).toEqual({ text: why });
});

test("a real game does not say why", () => {
  const match = newRun().fireball({ layout: "C4", size: "6" });
  expect(controlled(FireballController, match).act(fire("left-3")).notice.text).toBe("left-3 → top-B");
});

test("a try in the tutorial is stopped by a post that is showing", () => {
  const { scene, notice } = controlled(FireballController, tutorial("C4")).act({
    kind: "try",
    cannon: "left-4",
  });
  expect(scene.board.paths.map(({ stop }) => stop?.facing)).toEqual([{ column: 2, row: 3 }]);
  expect(notice.text).toMatch(/^Among the posts on the board, left-4 would come back\./);
});

test("the tutorial's review judges no shot, and says why each ball turned", () => {
  const match = tutorial("C4");
  playAll(match, fire("left-3"), fire("left-1"), mark(["C4"]), { kind: "answer" });
  const { scene, finish, game } = controlled(ReviewController, match);
  while (game.isThinking) finish();
  expect(scene().shots.map(({ verdict }) => verdict)).toEqual(["", ""]);
  expect(scene().pages.map(({ text }) => text)).toEqual([
    expect.stringContaining("The posts were showing"),
    expect.stringContaining("C4 was diagonally ahead"),
    expect.stringContaining("flew straight"),
  ]);
});

test("the tutorial has no par, since it takes no shots to find a post that is showing", () => {
  const { act, finish, scene } = controlled(FireballController, tutorial("C4"));
  act(fire("left-3"), mark(["C4"]), { kind: "check", isSure: true });
  finish();
  expect(scene().ending).toMatchObject({ isWin: true, par: null });
});
