import { expect, test } from "vitest";
import { controlled, mark, newRun } from "../../../../test/games.ts";
import { FireballController } from "./controller.ts";
import { parseCommand } from "./typed-commands.ts";

const MARKS = { post: ["A1"], maybe: ["B2", "C3"], empty: ["D4"] };
const newGame = () => controlled(FireballController, newRun().fireball());

test.each([
  ["clear-all", { post: [], maybe: [], empty: [] }],
  ["mark-maybes", { post: ["A1", "B2", "C3"], maybe: [], empty: ["D4"] }],
])("%s is taken back by one undo", (action, after) => {
  const { act, match } = newGame();
  act(...Object.entries(MARKS).map(([kind, cells]) => mark(cells, kind)), action);
  expect(match.store.view.marks).toEqual(after);
  act("undo");
  expect(match.store.view.marks).toEqual(MARKS);
});

test.each([
  ["clear-all", "There are no marks to take off."],
  ["mark-maybes", "There are no maybes to turn into posts."],
])("%s says so when there is nothing to do", (action, text) => {
  const { act, match } = newGame();
  expect(act(action).notice.text).toBe(text);
  expect(match.logWords).toEqual([]);
});

test.each([
  [" Clear  ALL ", { kind: "clear-all" }],
  ["mark maybes", { kind: "mark-maybes" }],
  ["clear a1", mark(["A1"], null)],
])("%j is a command", (line, action) => {
  expect(parseCommand(line, 10, () => "").value).toEqual([action]);
});

test("unmark is pointed to clear, although mark is spelt more like it", () => {
  expect(parseCommand("unmark D10", 10, () => " Did you mean mark?").message).toMatch(
    /Did you mean clear\?$/,
  );
});
