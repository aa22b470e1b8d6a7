import { expect, test } from "vitest";
import { fire, fireballView, mark, puzzleOf } from "../../test/games.ts";
import { replay } from "../core/game.ts";
import { LAYOUTS } from "../testing/index.ts";
import { fireballGame } from "./game.ts";

const oneShot = puzzleOf(["F4"], { shotLimit: 1 });
const answer = { kind: "answer" };
const reasonFor = (...moves) => replay(fireballGame, oneShot, moves).reason;

test("a repeat and a reverse are free, even with no shots left", () => {
  const view = fireballView(oneShot, fire("left-3"), fire("left-3"), fire("top-E"));
  expect(view).toMatchObject({ shots: [{ cannon: "left-3", result: "top-E" }], shotsLeft: 0 });
});

test("running out of shots refuses a new one but does not end the game", () => {
  expect(reasonFor(fire("left-3"), fire("left-4"))).toBe("no-shots");
  expect(fireballView(oneShot, fire("left-3"), mark(["F4"]), answer).ending).toBe("solved");
});

test("a cell holds one mark at a time", () => {
  const view = fireballView(
    oneShot,
    mark(["B2", "A1", "A1", "C3"]),
    mark(["B2"], "empty"),
    mark(["C3"], null),
  );
  expect(view.marks).toEqual({ post: ["A1"], maybe: [], empty: ["B2"] });
});

test("an answer needs exactly as many posts as are hidden", () => {
  expect(reasonFor(answer)).toBe("wrong-count");
  expect(reasonFor(mark(["A1", "F4"]), answer)).toBe("wrong-count");
});

test("an answer that fits the fired shots but not every cannon is wrong", () => {
  expect(fireballView(oneShot, fire("top-F"), mark(["F5"]), answer).ending).toBe("wrong");
});

test("a twin wins", () => {
  expect(fireballView(puzzleOf(LAYOUTS.withTwin), mark(LAYOUTS.itsTwin), answer).ending).toBe("solved");
});

test("cannons and cells off the board, and moves after the end, are refused", () => {
  expect(reasonFor(fire("top-K"))).toBe("bad-cannon");
  expect(reasonFor(mark(["A1", "A11"]))).toBe("bad-cell");
  expect(reasonFor({ kind: "give-up" }, fire("top-A"))).toBe("game-over");
});
