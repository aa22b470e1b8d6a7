import { expect, test } from "vitest";
import { controlled, newRun, openCode, otherDevice, playAll, remove } from "../../../../test/games.ts";
import { Coach, startInlineWorker } from "../../session/coach.ts";
import { DiceController } from "./controller.ts";

const playing = (rolls, rules = "shut-the-box") =>
  controlled(DiceController, newRun().dice({ rolls, rules }));
const pick = (tile) => ({ kind: "pick", tile });
const pickedIn = ({ scene }) => scene.box.tiles.filter(({ isPicked }) => isPicked).map(({ tile }) => tile);

test("picks are played as soon as they add up", () => {
  expect(playing("4 3,6 6").act(pick(1), pick(6)).scene.turns).toEqual(["4 3 → removed 1 and 6"]);
});

test("a tile that leads nowhere is refused, and the picks stay", () => {
  const snapshot = playing("4 3").act(pick(1), pick(3));
  expect([snapshot.notice.text, pickedIn(snapshot)]).toEqual(["No move for a roll of 7 uses 1 and 3.", [1]]);
});

test("an undo drops the picks", () => {
  expect(pickedIn(playing("4 3,6 6").act(pick(7), pick(9), "undo"))).toEqual([]);
});

test("an undo that would cost the game its record asks first, and only the first time", () => {
  const { act, match } = controlled(DiceController, newRun().dice({ seed: "ember" }));
  expect(act(remove(9), "undo").question.text).toBe("After an undo, this game sets no record.");
  expect([act("cancel").scene.score, match.standing]).toEqual([69, "counted"]);
  expect([act("undo", "confirm").scene.score, match.standing]).toEqual([78, "help"]);
  expect(act("redo", "undo")).toMatchObject({ question: null, scene: { score: 78 } });
});

test("with nothing to undo, nothing is asked", () => {
  const { question, notice } = controlled(DiceController, newRun().dice()).act("undo");
  expect([question, notice.text]).toEqual([null, "There is nothing to undo."]);
});

test("quitting asks first", () => {
  const { act } = playing("4 3");
  expect(act("quit").question.text).toBe("It is recorded with a score of 45.");
  expect(act("cancel").scene.ending).toBeNull();
  expect(act("quit", "confirm").scene.ending.text).toBe("You quit. Score 45.");
});

test("a hint lasts one turn, and the review is no assistance", () => {
  const { act, finish, scene, match } = playing("4 5,1 1,1 1");
  act("hint", remove(9), remove(2));
  finish();
  expect(scene()).toMatchObject({ hint: null, review: { title: "Where 34 came from" } });
  expect(match.store.getSnapshot().isAssisted).toBe(false);
});

test("a player who throws the dice sees no roll, and no ending, before the throw", () => {
  const game = new DiceController(newRun().dice({ rolls: "1 1,1 1" }), new Coach(startInlineWorker), {
    throwsDice: true,
  });
  const scene = () => game.getSnapshot().scene;
  game.connect();
  expect(scene().box).toMatchObject({ roll: null, offers: [{ label: "Throw the dice" }] });
  game.dispatch({ kind: "throw", dice: 2 });
  game.dispatch({ kind: "remove", tiles: [2] });
  expect(scene()).toMatchObject({ box: { roll: null }, ending: null });
  game.dispatch({ kind: "throw", dice: 2 });
  expect(scene().ending.text).toMatch(/^No move for 1 and 1/);
});

test("picking tiles shows the running total, and can be cleared", () => {
  const game = new DiceController(
    newRun().dice({ rules: "shut-the-box", rolls: "5 4" }),
    new Coach(startInlineWorker),
  );
  for (const tile of [1, 2]) game.dispatch({ kind: "pick", tile });
  expect(game.getSnapshot().scene.box.task).toBe("Your tiles make 3 of 9 so far.");
  game.dispatch({ kind: "unpick" });
  expect(game.getSnapshot().scene.box.hasPicks).toBe(false);
});

/** The scene and the events after the first move, with the second roll still in hand, against a friend's result. */
function withRollInHand(rolls) {
  const friends = otherDevice().dice({ rolls });
  playAll(friends, { kind: "quit" });
  const { run } = newRun();
  const match = openCode(run, friends.share().puzzleCode);
  const game = new DiceController(match, new Coach(startInlineWorker), {
    throwsDice: true,
    scores: run,
    showsBest: true,
  });
  const events = [];
  game.onEvent((event) => events.push(event));
  game.connect();
  game.dispatch({ kind: "throw", dice: 2 });
  game.dispatch(remove(2));
  const shown = { scene: game.getSnapshot().scene, events: [...events] };
  game.dispatch({ kind: "throw", dice: 2 });
  return { isOver: match.store.view.isOver, shown };
}

test("nothing tells an unthrown roll that ends the game from one that does not", () => {
  const [last, ordinary] = [withRollInHand("1 1,1 1"), withRollInHand("1 1,3 4")];
  expect([last.isOver, ordinary.isOver]).toEqual([true, false]);
  expect(last.shown.scene.contest).not.toBeNull();
  expect(last.shown).toEqual(ordinary.shown);
});

test("a review whose worker fails says so, and can be asked for again", () => {
  const { act, workers, finish, scene } = playing("4 3");
  act("quit", "confirm");
  workers.pop().onCrash();
  expect(scene()).toMatchObject({ review: null, reviewWait: { hasFailed: true, isThinking: false } });
  act("review");
  finish();
  expect(scene()).toMatchObject({ review: { title: "Where 45 came from" }, reviewWait: null });
});

test.each([
  ["elimination", "V", remove(3, 4)],
  ["elimination", " sum ", remove(7)],
  ["shut-the-box", "take down 6+1", remove(1, 6)],
  ["elimination", "undo", { kind: "undo", isSure: true }],
  ["shut-the-box", "odds", { kind: "hint", isSure: true }],
])("in %s, typing %j is understood", (rules, line, action) => {
  expect(playing("4 3", rules).game.parse(line).value).toEqual(action);
});
