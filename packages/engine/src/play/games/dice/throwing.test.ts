import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { newRun, openCode, openSaved, RESUME, remove } from "../../../../test/games.ts";
import { describeGame } from "../../../progress/history.ts";
import { TestWorld } from "../../../testing/world.ts";
import { homeOf } from "../../home.ts";
import { Coach, startInlineWorker } from "../../session/coach.ts";
import { DiceController } from "./controller.ts";
import { startDiceLesson } from "./lesson.ts";

const THROW = { kind: "throw", dice: 2 };

function sitAt(run, match, options = {}) {
  const game = new DiceController(match, new Coach(startInlineWorker), {
    throwsDice: true,
    scores: run,
    showsBest: true,
    ...options,
  });
  game.connect();
  return (...actions) => {
    for (const action of actions) game.dispatch(typeof action === "string" ? { kind: action } : action);
    return game.getSnapshot();
  };
}

/** One move is made, and the second roll is in hand. */
function inHand(rolls) {
  const { run, dice, world } = newRun();
  const match = dice({ rolls });
  const act = sitAt(run, match);
  act(THROW, remove(2));
  const restart = (options) => {
    const again = newRun(world);
    return sitAt(again.run, again.dice({ rolls, ...RESUME }), options);
  };
  return { run, match, act, restart };
}

const ROLLS = ["1 1,1 1", "1 1,3 4"];

test.each(ROLLS)("with %s, a restart keeps the move and leaves the dice in hand", (rolls) => {
  const act = inHand(rolls).restart();
  expect(act().scene).toMatchObject({ score: 76, box: { roll: null }, ending: null });
  expect(act(THROW).scene.box.roll.join(" ")).toBe(rolls.slice(4));
});

test("a game that is left after a move is in the history and on offer, with that move's score", () => {
  const { run, match } = inHand("1 1,3 4");
  expect(run.saves.collect().games.map((game) => describeGame(game).outcome)).toEqual([
    "In progress, 76 standing",
  ]);
  expect(JSON.stringify(homeOf(run))).toContain(match.id);
});

test("a code that is shared with the dice in hand holds the move, and no throw", () => {
  const { gameCode } = inHand("1 1,3 4").match.share();
  expect(openCode(newRun().run, gameCode).store.view).toMatchObject({ score: 76, roll: null });
});

test("the first roll stays thrown, and cannot be undone", () => {
  const { run, dice } = newRun();
  const match = dice({ rolls: "1 1" });
  sitAt(run, match)(THROW);
  expect(sitAt(run, openSaved(run, match.id))().scene).toMatchObject({
    box: { roll: [1, 1] },
    can: { undo: false },
  });
});

test("no tile can be taken before the first throw", () => {
  const { run, dice } = newRun();
  const snapshot = sitAt(run, dice({ rolls: "1 1" }))(remove(2));
  expect(snapshot).toMatchObject({ scene: { score: 78 }, notice: { tone: "bad" } });
});

test("after a throw, one undo takes back the move before it, and is help", () => {
  const { act, match } = inHand("1 1,3 4");
  expect(act(THROW, "undo", "confirm").scene).toMatchObject({ score: 78, box: { roll: [1, 1] } });
  expect(match.store.getSnapshot().isAssisted).toBe(true);
});

describe("what version 0.3.0 kept under dice-in-hand", () => {
  function stored() {
    const world = new TestWorld();
    const shelf = readFileSync(new URL("../../../../test/dice-in-hand-0.3.0.json", import.meta.url), "utf8");
    for (const [key, text] of Object.entries(JSON.parse(shelf))) world.shelf.write(key, text);
    return world;
  }

  test.each([
    ["a first move", "sw1jav36f74t", { score: 69, box: { roll: null }, ending: null }],
    ["a later move", "27kbvgz9mwiy", { score: 64, box: { roll: null }, ending: null }],
    ["a first throw", "p5vbrw54ceom", { score: 78, box: { roll: [6, 3] }, ending: null }],
    ["a game that was quit", "oam1ietcwg9d", { score: 71, ending: { kind: "quit" } }],
  ])("%s opens as it was left, and counts", (_, id, scene) => {
    const world = stored();
    newRun(world);
    expect(world.shelf.read("dice-in-hand")).toBeNull();
    const { run } = newRun(world);
    expect(sitAt(run, openSaved(run, id))().scene).toMatchObject({ ...scene, whyNotCounted: null });
  });

  test("stays until the games can be written", () => {
    const world = stored();
    world.shelf.write = () => {
      throw new Error("The disk is full.");
    };
    newRun(world);
    delete world.shelf.write;
    expect(openSaved(newRun(world).run, "sw1jav36f74t").store.view.score).toBe(69);
  });
});

test("a thrown roll stays thrown", () => {
  const { act, restart } = inHand("1 1,3 4");
  act(THROW);
  expect(restart()().scene.box.roll).toEqual([3, 4]);
});

test("the move is kept when the setting is turned off", () => {
  const { scene } = inHand("1 1,3 4").restart({ throwsDice: false })();
  expect(scene).toMatchObject({ score: 76, box: { roll: [3, 4] } });
});

test.each(ROLLS)("with %s in hand, undo, redo and a hint work, and are no help", (rolls) => {
  const { act, match } = inHand(rolls);
  expect(act("undo").scene).toMatchObject({ score: 78, box: { roll: [1, 1] } });
  expect(act("redo").scene).toMatchObject({ score: 76, box: { roll: null } });
  expect(act("hint").notice.text).toBe(
    "There is nothing to choose yet. You can move on 35 of the 36 possible throws.",
  );
  expect(match.store.getSnapshot().isAssisted).toBe(false);
});

test.each(ROLLS)("with %s in hand, quitting takes the score and shows no roll", (rolls) => {
  const { run, act, match } = inHand(rolls);
  const ended = { box: { roll: null }, ending: { text: "You quit. Score 76." } };
  expect(act("quit", "confirm").scene).toMatchObject(ended);
  expect(sitAt(run, openSaved(run, match.id))().scene).toMatchObject(ended);
});

test("the lesson tells a roll only once it is thrown", () => {
  const { run } = newRun();
  const act = sitAt(run, startDiceLesson(run), { isLesson: true });
  expect(act().scene.lesson).toBe("Throw the dice to begin.");
  expect(act(THROW).scene.lesson).toMatch(/^You rolled 4 and 3/);
  expect(act(remove(7)).scene.lesson).toBe("Now throw the dice again.");
});

test("only a score that counts and beats the best ever is called a new low", () => {
  const { world } = newRun();
  const isPraised = (moves, options = {}) => {
    const { run, dice } = newRun(world);
    const match = dice(options);
    const act = sitAt(run, match, { throwsDice: false });
    for (let move = 0; move < moves; move++) act(remove(...match.store.view.removals[0]));
    return act("quit", "confirm").scene.ending.text.includes("New low score!");
  };
  const rules = "shut-the-box-12";
  expect(isPraised(1, { rules, rolls: "6 6,1 1" })).toBe(false);
  expect(isPraised(3, { rules, seed: "a" })).toBe(true);
  expect(isPraised(1, { rules, seed: "b" })).toBe(false);
});
