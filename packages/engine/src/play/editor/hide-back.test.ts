import { expect, test } from "vitest";
import {
  controlled,
  exported,
  fire,
  imported,
  mark,
  newRun,
  openCode,
  openDaily,
  openSaved,
  otherDevice,
  playAll,
} from "../../../test/games.ts";
import { cannonsOf } from "../../fireball/geometry.ts";
import { LEVELS } from "../../fireball/levels.ts";
import { knownShot } from "../../fireball/shots.ts";
import { shareSceneOf } from "../../sharing/share-message.ts";
import { LAYOUTS } from "../../testing/index.ts";
import { openMatch } from "../../testing/open-match.ts";
import { FireballController } from "../games/fireball/controller.ts";
import { parseCommand } from "../games/fireball/typed-commands.ts";
import { EditorController } from "./controller.ts";
import { hidingBack } from "./hide-back.ts";
import { shareOwnLayout } from "./puzzle-codes.ts";

const FIRST = ["C3", "D6", "I7", "I10"];
const SECOND = ["C3", "H4", "F7", "B9"];
const THIRD = ["B2", "G3", "D7", "H8"];
const FOG_THREE = ["B4", "I6", "G7"];
const FOG_FOUR = ["J1", "F3", "B9", "C9"];
const GIVE_UP = { kind: "give-up" };

const firstCode = ({ run }) =>
  shareOwnLayout(run.saves, { rules: "fireball", size: 10, posts: FIRST }, 18).puzzleCode;

function solve(match, posts, shots) {
  const { store } = match;
  while (store.view.shots.length < shots)
    playAll(match, fire(cannonsOf(10).find((cannon) => knownShot(store.view.shots, cannon) === null)));
  playAll(match, mark(posts), { kind: "answer" });
  return match;
}

function editorAfter({ run }, match, posts = []) {
  const editor = controlled(EditorController, { ...hidingBack(match, posts), saves: run.saves });
  editor.finish();
  return editor;
}

function messageAfter(device, match, posts) {
  return shareSceneOf(editorAfter(device, match, posts).act("share").scene.sharing, null).message.join("\n");
}

const buttonsOf = (match) =>
  controlled(FireballController, match)
    .scene()
    .ending.buttons.map(({ label }) => label);

/** Blue has solved Red's puzzle in 9 shots, and hidden one back. */
function afterBlueReplies() {
  const [red, blue] = [newRun(), otherDevice()];
  const bluesGame = solve(openCode(blue.run, firstCode(red)), FIRST, 9);
  return { red, blue, bluesGame, message: messageAfter(blue, bluesGame, SECOND) };
}

test("an exchange goes there, and back, and there again", () => {
  const { red, blue, bluesGame, message } = afterBlueReplies();
  expect(buttonsOf(bluesGame)).toEqual(["Hide one back", "Review", "Share"]);
  expect(message).toContain("I solved yours in 9 shots. Now find mine.");

  const redsGame = openCode(red.run, message);
  expect(redsGame.store.view).toMatchObject({ ...LEVELS.classic, isFair: true });
  expect(redsGame.contest.text).toBe(
    "Your friend solved your puzzle in 9 shots. Can you do better on theirs?",
  );
  solve(redsGame, SECOND, 7);
  expect(redsGame.standing).toBe("counted");
  expect(redsGame.contest.text).toBe("You win this exchange. Your friend solved your puzzle in 9 shots.");

  const third = solve(openCode(blue.run, messageAfter(red, redsGame, THIRD)), THIRD, 8);
  expect(third.contest.text).toBe("You lose this exchange. Your friend solved your puzzle in 7 shots.");
  expect(buttonsOf(third)[0]).toBe("Hide one back");
});

test("equal shots are a draw", () => {
  const { red, message } = afterBlueReplies();
  expect(solve(openCode(red.run, message), SECOND, 9).contest.text).toMatch(/^This exchange is a draw/);
});

test("a loser hides one back too, and two losses are a draw whatever help was had", () => {
  const [red, blue] = [newRun(), otherDevice()];
  const lost = openCode(blue.run, firstCode(red));
  lost.store.assist("hint");
  playAll(lost, GIVE_UP);
  const message = messageAfter(blue, lost, SECOND);
  expect(message).toContain("I did not solve yours. Now find mine.");
  const redsGame = openCode(red.run, message);
  playAll(redsGame, GIVE_UP);
  expect(redsGame.contest.text).toBe("This exchange is a draw. Your friend did not solve your puzzle.");
});

test("a result owns up to its hints", () => {
  const blue = otherDevice();
  const match = openCode(blue.run, firstCode(newRun()));
  match.store.assist("hint");
  expect(messageAfter(blue, solve(match, FIRST, 2), SECOND)).toContain("in 2 shots, with 1 hint. Now");
});

test("the offer and the figure to beat outlast a restart, and travel in an export", () => {
  const { red, message } = afterBlueReplies();
  const begun = openCode(red.run, message);
  playAll(begun, fire("top-A"));
  const laptop = otherDevice(2);
  imported(laptop, exported(red));
  for (const { run } of [newRun(red.world), laptop]) {
    const match = solve(openSaved(run, begun.id), SECOND, 3);
    expect(match.contest.text).toMatch(/^You win this exchange/);
    expect(match.canHideBack).toBe(true);
  }
});

test("a puzzle that came with no result is still a friend's after a restart", () => {
  const blue = otherDevice();
  const { id } = openCode(blue.run, firstCode(newRun()));
  const match = openSaved(newRun(blue.world).run, id);
  expect([match.canHideBack, solve(match, FIRST, 1).canHideBack, match.contest]).toEqual([false, true, null]);
});

test("a reply is no result on the puzzle that it came with, and is not passed on with it", () => {
  const { red, message } = afterBlueReplies();
  const match = solve(openCode(red.run, message), SECOND, 7);
  expect(match.friends).toEqual([]);
  const passedOn = openCode(otherDevice(2).run, match.share().puzzleCode);
  expect(passedOn.contest.lines).toEqual(["Your friend's result to beat: Solved in 7 shots, gold medal."]);
});

test("a result on this very puzzle is told beside the reply", () => {
  const { red, message } = afterBlueReplies();
  const another = solve(openCode(otherDevice(2).run, message), SECOND, 4);
  openCode(red.run, message);
  expect(openCode(red.run, another.share().puzzleCode).contest.lines).toEqual([
    expect.stringContaining("solved your puzzle in 9 shots"),
    expect.stringContaining("to beat: Solved in 4 shots"),
  ]);
});

test("the player's own reply is not a friend's, here or on a device that imports their games later", () => {
  const { blue, message } = afterBlueReplies();
  const laptop = otherDevice(2);
  openCode(laptop.run, message);
  imported(laptop, exported(blue));
  for (const { run } of [blue, laptop]) {
    const match = solve(openCode(run, message), SECOND, 1);
    expect([match.contest, match.canHideBack]).toEqual([null, false]);
  }
});

test.each([
  ["a puzzle that the player made", (me) => firstCode(me)],
  ["a puzzle that the player was dealt", (me) => me.fireball().share().puzzleCode],
  ["a daily", () => openDaily(otherDevice().run).share().puzzleCode],
  ["a riddle", () => openMatch(otherDevice().run, { game: "riddle", grade: "easy" }).share().puzzleCode],
])("the code of %s leads to no offer", (_, codeFor) => {
  const me = newRun();
  const match = openCode(me.run, codeFor(me));
  playAll(match, GIVE_UP);
  expect(buttonsOf(match)).not.toContain("Hide one back");
  expect(controlled(FireballController, match).act({ kind: "hide-back", cells: [] }).notice.text).toMatch(
    /^You can hide one back once/,
  );
});

test("it takes as many posts as the friend hid, on the same board", () => {
  const blue = otherDevice();
  const bluesGame = solve(openCode(blue.run, firstCode(newRun())), FIRST, 9);
  const { act, scene } = editorAfter(blue, bluesGame);
  const toggle = (cell) => ({ kind: "toggle", cell });
  expect(scene().verdict.text).toMatch(/^Hide 4 posts for your friend\./);
  expect(act(...SECOND.slice(1).map(toggle), "share").scene).toMatchObject({
    verdict: { text: "Hide 1 more post." },
    sharing: null,
  });
  expect(act(toggle("C3"), toggle("J1")).notice.text).toMatch(/^You have hidden 4 posts/);
  expect(act({ kind: "resize", size: 8 }).scene).toMatchObject({ size: 10, can: { share: true } });
  expect(editorAfter(blue, openSaved(blue.run, bluesGame.id)).scene().subtitle).toBe("10 × 10 · 4 posts");
  expect(editorAfter(blue, bluesGame, [...SECOND, "J1"]).scene().verdict.text).toBe("Hide 4 posts, not 5.");
});

test("a layout with a twin is shown as one, and is shared with a note", () => {
  const { blue, bluesGame } = afterBlueReplies();
  const { scene } = editorAfter(blue, bluesGame, LAYOUTS.withTwin).act("share");
  expect(scene.verdict.text).toMatch(/^It has a twin/);
  expect(scene.sharing.note).toMatch(/Either answer wins/);
});

test("fog is hidden back in fog, with any number in its range and a message of one length", () => {
  const [red, blue] = [newRun(), otherDevice()];
  const sent = red.fireball({ level: "fog" });
  const match = openCode(blue.run, sent.share().puzzleCode);
  playAll(match, GIVE_UP);
  expect(editorAfter(blue, match, ["B2"]).scene().verdict.text).toBe("Hide at least 2 more posts.");
  const messages = [FOG_THREE, FOG_FOUR].map((posts) => messageAfter(blue, match, posts));
  expect(messages[0]).toHaveLength(messages[1].length);
  for (const message of messages) expect(openCode(red.run, message).store.view).toEqual(sent.store.view);
});

test.each([
  ["hide", []],
  ["Hide one back", []],
  ["hide f7, C3", ["C3", "F7"]],
])("%s can be typed", (line, cells) => {
  expect(parseCommand(line, 10, () => "").value).toEqual([{ kind: "hide-back", cells }]);
});

const sharedBy = (match) => shareSceneOf(match.share(), null).message.join("\n");

test.each([
  [7, "I win this exchange.", "You lose this exchange."],
  [9, "This exchange is a draw.", "This exchange is a draw."],
  [11, "You win this exchange.", "You win this exchange."],
])("the last message, after %i shots to 9, takes both results and the verdict home", (shots, said, shown) => {
  const { red, blue, bluesGame, message } = afterBlueReplies();
  const last = sharedBy(solve(openCode(red.run, message), SECOND, shots));
  expect(last).toContain(`${said}\nMe, on your puzzle: Solved in ${shots} shots`);
  expect(last).toContain("You, on mine: Solved in 9 shots");
  for (const match of [openCode(blue.run, last), openSaved(newRun(blue.world).run, bluesGame.id)]) {
    expect([match.id, match.canHideBack]).toEqual([bluesGame.id, true]);
    expect(match.contest.text).toBe(`${shown} Your friend solved your puzzle in ${shots} shots.`);
    expect(match.contest.sides.map(({ text }) => /\d+/.exec(text)[0])).toEqual(["9", `${shots}`]);
  }
});

test("after the verdict, the next puzzle is hidden on an empty board", () => {
  const { red, blue, message } = afterBlueReplies();
  const match = openCode(blue.run, sharedBy(solve(openCode(red.run, message), SECOND, 7)));
  expect(editorAfter(blue, match).scene().verdict.text).toMatch(/^Hide 4 posts for your friend\./);
});

test("a game that is in several exchanges shows the one whose message was opened last", () => {
  const { red, blue, bluesGame, message } = afterBlueReplies();
  const redsGame = solve(openCode(red.run, message), SECOND, 7);
  const first = sharedBy(redsGame);
  const second = sharedBy(solve(openCode(red.run, messageAfter(blue, bluesGame, THIRD)), THIRD, 11));
  const verdicts = [first, second, first].map((last) => openCode(blue.run, last).contest.text.slice(0, 8));
  expect(verdicts).toEqual(["You lose", "You win ", "You lose"]);

  const next = ["A2", "G3", "D7", "H8"];
  const third = sharedBy(solve(openCode(blue.run, messageAfter(red, redsGame, next)), next, 3));
  expect(openCode(red.run, third).contest.text).toMatch(/^You lose this exchange.* 3 shots/);
});

test("the player's own last message changes nothing", () => {
  const { red, message } = afterBlueReplies();
  const match = solve(openCode(red.run, message), SECOND, 7);
  expect(openCode(red.run, sharedBy(match)).contest).toEqual(match.contest);
});

test.each([
  ["has never seen the first puzzle", () => {}],
  ["has opened the first puzzle", (run) => openCode(run, firstCode(newRun()))],
  ["has solved the first puzzle", (run) => solve(openCode(run, firstCode(newRun())), FIRST, 9)],
])("a third person who %s gets a puzzle, and is in no exchange", (_, before) => {
  const { red, message } = afterBlueReplies();
  const { run } = otherDevice(2);
  before(run);
  expect(openCode(run, message).contest).toBeNull();
  const match = openCode(run, sharedBy(solve(openCode(red.run, message), SECOND, 7)));
  expect(match.contest.lines).toEqual(["Your friend's result to beat: Solved in 7 shots, gold medal."]);
  expect(solve(match, SECOND, 8).contest.text).toBe("Your friend did better.");
  expect(match.canHideBack).toBe(true);
});

test.each([
  ["untouched", []],
  ["finished", [fire("top-A"), GIVE_UP]],
])("a puzzle that the player was dealt, and sent %s, is theirs", (_, moves) => {
  const [red, blue] = [newRun(), otherDevice()];
  const dealt = red.fireball();
  playAll(dealt, ...moves);
  const lost = openCode(blue.run, sharedBy(dealt));
  playAll(lost, GIVE_UP);
  const match = openCode(red.run, messageAfter(blue, lost, SECOND));
  expect(match.contest.reminder).toBe("Your friend did not solve your puzzle.");
  playAll(match, GIVE_UP);
  expect(openCode(blue.run, sharedBy(match)).contest.text).toMatch(/^This exchange is a draw/);
});

test.each([
  [
    "many more have been dealt",
    (red) => {
      for (let seed = 0; seed < 11; seed++)
        openMatch(red.run, { game: "fireball", level: "easy", seed: `later ${seed}`, isNew: true });
      return red;
    },
  ],
  [
    "moving to another device",
    (red) => {
      const other = otherDevice(2);
      imported(other, exported(red));
      return other;
    },
  ],
])("a puzzle that was sent untouched is still the player's after %s", (_, later) => {
  const [red, blue] = [newRun(), otherDevice()];
  const lost = openCode(blue.run, sharedBy(red.fireball()));
  playAll(lost, GIVE_UP);
  const match = openCode(later(red).run, messageAfter(blue, lost, SECOND));
  expect(match.contest?.reminder).toBe("Your friend did not solve your puzzle.");
});
