import { expect, test } from "vitest";
import { controlled, newRun, remove } from "../../../test/games.ts";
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
  expect(scene()).toMatchObject({ hint: null, ending: { review: { score: 34 } } });
  expect(match.store.getSnapshot().isAssisted).toBe(false);
});
