import { expect, test } from "vitest";
import { newRun, openCode, otherDevice, patientCoach } from "../../../../test/games.ts";
import { unwrap } from "../../../core/result.ts";
import { openMatch } from "../../../testing/open-match.ts";
import { Coach, startInlineWorker } from "../../session/coach.ts";
import { TableController } from "./controller.ts";

function seated(players, { run } = newRun(), more = {}) {
  const match = openMatch(run, { game: "table", players, seed: "1", rounds: "1", ...more });
  const game = new TableController(match, new Coach(startInlineWorker));
  game.connect();
  return { run, match, game, scene: () => game.getSnapshot().scene };
}

function playOut({ game, scene, match }) {
  while (!scene().isOver) {
    const [tiles] = match.store.view.box.removals;
    game.dispatch(
      scene().isMachineUp ? { kind: "skip" } : tiles ? { kind: "remove", tiles } : { kind: "throw", dice: 2 },
    );
  }
}

test("the chance is shown where it is exact, and nowhere else", () => {
  expect(seated(["Red", "Blue"]).scene().outlook).toMatch(
    /against a perfect reply is 50.0%. A tie counts as half/,
  );
  expect(seated(["computer", "Red", "Blue"]).scene().outlook).toBe("Expected score with best play: 44.6.");
});

test("a computer moves a step at a time, and nobody can move or undo for it", () => {
  const { game, scene } = seated(["computer", "Red"]);
  game.dispatch({ kind: "throw", dice: 2 });
  expect(scene().box.roll).toBeNull();
  game.dispatch({ kind: "step" });
  game.dispatch({ kind: "step" });
  game.dispatch({ kind: "undo" });
  expect(scene().movesMade).toBe(2);
});

test("skipping stops at the next person", () => {
  const { game, scene } = seated(["computer", "novice", "Red"]);
  game.dispatch({ kind: "skip" });
  expect(scene()).toMatchObject({ headline: "Red's turn", box: { step: "throw" } });
});

test("a match resumes in the middle of a box", () => {
  const first = seated(["Red", "Blue"]);
  first.game.dispatch({ kind: "throw", dice: 2 });
  expect(seated(["Red", "Blue"], first).scene()).toEqual({ ...first.scene(), isResumed: true });
});

test("only a finished match is shared, and its code opens elsewhere", () => {
  const table = seated(["Red", "computer"]);
  expect(table.game.share().ok).toBe(false);
  playOut(table);
  const { gameCode } = unwrap(table.game.share());
  expect(openCode(otherDevice().run, gameCode).store.view).toEqual(table.match.store.view);
});

test("a match has a record against the computer, and stays out of the records for playing alone", () => {
  const device = newRun();
  playOut(seated(["Red", "computer"], device));
  expect(device.statistics().groups).toMatchObject([{ name: "Elimination against the computer", games: 1 }]);
  expect(device.run.lowestScore("elimination")).toBe(78);
});

test("the review judges each person's box by its aim", () => {
  const table = seated(["computer", "Red"]);
  playOut(table);
  table.game.dispatch({ kind: "review" });
  expect(table.scene().review).toMatchObject([
    {
      title: expect.stringMatching(/^Round 1: Red scored/),
      lines: expect.arrayContaining([expect.stringMatching(/^The chance of beating/)]),
    },
  ]);
});

test("a move's chance is not shown while the move can be undone", () => {
  const { game, scene } = seated(["Red", "computer"], newRun(), { rolls: "4 3,1 2" });
  game.dispatch({ kind: "throw", dice: 2 });
  game.dispatch({ kind: "remove", tiles: [7] });
  expect(scene().outlook).toBeNull();
  game.dispatch({ kind: "throw", dice: 2 });
  expect(scene().outlook).toContain("chance of winning");
});

test("a hint counts as help, and the chance that everyone sees does not", () => {
  const { game, scene, match } = seated(["Red", "computer"]);
  game.dispatch({ kind: "throw", dice: 2 });
  expect([match.standing, scene().whyNotCounted]).toEqual(["counted", null]);
  game.dispatch({ kind: "hint", isSure: true });
  expect(scene().hint.rows[0]).toEqual(["Move", "Expected", "To win"]);
  expect([match.standing, match.store.getSnapshot().hints]).toEqual(["help", 1]);
});

test("a review whose worker fails says so, and can be asked for again", () => {
  const table = seated(["Red", "computer"]);
  playOut(table);
  const { coach, workers, finish } = patientCoach();
  const game = new TableController(table.match, coach, { opensReview: true });
  const scene = () => game.getSnapshot().scene;
  game.connect();
  expect(scene().reviewWait).toMatchObject({ isThinking: true, hasFailed: false });
  workers.pop().onCrash();
  expect(scene().reviewWait).toMatchObject({
    text: expect.stringContaining("could not answer"),
    hasFailed: true,
  });
  game.dispatch({ kind: "review" });
  finish();
  expect(scene()).toMatchObject({ reviewWait: null, review: [{ title: expect.stringContaining("Red") }] });
});

test("a table that a friend shared shows their result", () => {
  const friend = seated(["Red", "computer"]);
  playOut(friend);
  const match = openCode(otherDevice().run, unwrap(friend.game.share()).puzzleCode);
  const { scene } = new TableController(match, new Coach(startInlineWorker)).getSnapshot();
  expect(scene.contest.text).toContain("friend");
});
