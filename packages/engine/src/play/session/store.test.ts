import { expect, test, vi } from "vitest";
import { dicePuzzle, fire, mark, puzzleOf, remove } from "../../../test/games.ts";
import { range } from "../../core/numbers.ts";
import { diceGame } from "../../dice/game.ts";
import { fireballGame } from "../../fireball/game.ts";
import { GameStore } from "./store.ts";

const newStore = () => new GameStore(fireballGame, puzzleOf(["F4"]));

test("listeners hear each change until they leave", () => {
  const store = newStore();
  const listener = vi.fn();
  const leave = store.subscribe(listener);
  store.play(fire("top-A"));
  leave();
  store.play(fire("top-B"));
  expect(listener).toHaveBeenCalledTimes(1);
});

test("a refused move and a repeat change nothing", () => {
  const store = newStore();
  store.play(fire("top-A"));
  const before = store.getSnapshot();
  expect([store.play(fire("top-Z")).ok, store.play(fire("top-A")).ok]).toEqual([false, true]);
  expect(store.getSnapshot()).toBe(before);
});

test("undo takes back a mark and keeps a later shot; redo survives a shot", () => {
  const store = newStore();
  store.play(mark(["A1"]));
  store.play(fire("top-A"));
  expect(store.undo().value).toMatchObject({ marks: { post: [] }, shots: { length: 1 } });
  expect(store.undo().reason).toBe("no-such-move");
  store.play(fire("top-B"));
  expect(store.redo().value.marks.post).toEqual(["A1"]);
});

test("a new mark ends the redo", () => {
  const store = newStore();
  store.play(mark(["A1"]));
  store.undo();
  store.play(mark(["B1"]));
  expect(store.redo().reason).toBe("no-such-move");
});

test("a finished game cannot be undone", () => {
  const store = newStore();
  store.play(mark(["A1"]));
  store.play({ kind: "answer" });
  expect([store.undo().reason, store.getSnapshot().canUndo]).toEqual(["game-over", false]);
});

test("undoing a dice move keeps the next roll, and makes the game assisted for good", () => {
  const store = new GameStore(diceGame, dicePuzzle("4 3,2 5"));
  store.play(remove(7));
  store.undo();
  expect(store.play(remove(3, 4)).value.roll).toEqual([2, 5]);
  expect(store.getSnapshot().isAssisted).toBe(true);
});

test("undoing a mark is no assistance", () => {
  const store = newStore();
  store.play(mark(["A1"]));
  store.undo();
  expect(store.getSnapshot().isAssisted).toBe(false);
});

test("the keeper hears of a move before any listener does", () => {
  const order = [];
  const store = new GameStore(fireballGame, puzzleOf(["F4"]), [], { keep: () => order.push("kept") });
  store.subscribe(() => order.push("shown"));
  store.play(fire("top-A"));
  expect(order).toEqual(["kept", "shown"]);
});

test("a move, an undo and a redo replay nothing, however long the game is", () => {
  const play = vi.fn(fireballGame.play);
  const log = range(1, 3000).map((turn) => mark(["A1"], turn % 2 ? "post" : "empty"));
  const store = new GameStore({ ...fireballGame, play }, puzzleOf(["F4"]), log);
  play.mockClear();
  store.play(mark(["B2"]));
  store.undo();
  store.redo();
  expect(play).toHaveBeenCalledTimes(2);
});

test("a game at the limit of its log takes no more marks, and can still be ended", () => {
  const store = new GameStore(fireballGame, puzzleOf(["F4"]), [mark(["F4"]), ...Array(99_000).fill("hint")]);
  expect(store.play(mark(["A1"])).reason).toBe("long-game");
  expect(store.play({ kind: "answer" }).value.ending).toBe("solved");
});
