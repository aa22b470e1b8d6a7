import { expect, test } from "vitest";
import { newRun, playAll } from "../../../test/games.ts";
import { timedRun } from "../../../test/timed.ts";
import { openMatch } from "../../testing/open-match.ts";
import { riddleChoicesOf } from "./riddle-choices.ts";

const offeredIn = (choices) => choices.filter(({ isOffered }) => isOffered);
const notesIn = (choices) => choices.flatMap(({ title, note }) => (note ? `${title}: ${note}` : []));

test("a newcomer has four grades and seven twists to choose from, and is offered easy", () => {
  const choices = riddleChoicesOf(newRun().run);
  expect(choices.map(({ isTwist }) => isTwist)).toEqual([...Array(4).fill(false), ...Array(7).fill(true)]);
  expect(offeredIn(choices)).toMatchObject([{ request: { game: "riddle", grade: "easy" } }]);
});

test("each kind has its best time without help, and the latest kind is offered", () => {
  const { run, open, solve } = timedRun();
  solve(open({ grade: "easy", seed: "1" }), 90);
  solve(open({ grade: "easy", seed: "2" }), 5, 1);
  solve(open({ twist: "mirrors,embers", seed: "1" }), 65);
  const choices = riddleChoicesOf(run);
  expect(notesIn(choices)).toEqual(["Easy: Best 1:30", "Mirrors and embers: Best 1:05"]);
  expect(offeredIn(choices)).toMatchObject([{ id: "mirrors-embers" }]);
});

test("a begun riddle is gone on with, unless a new one is asked for", () => {
  const { run } = newRun();
  const begun = openMatch(run, { game: "riddle", grade: "medium" });
  playAll(begun, { kind: "mark", mark: "maybe", cells: ["B2"] });
  const [offered] = offeredIn(riddleChoicesOf(run));
  expect([offered.note, openMatch(run, offered.request).id]).toEqual(["Go on", begun.id]);
  const fresh = riddleChoicesOf(run, true)[1];
  expect([fresh.note, openMatch(run, fresh.request).id === begun.id]).toEqual(["", false]);
});
