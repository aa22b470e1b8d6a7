import { expect, test } from "vitest";
import { movesThatStand, replayLog } from "./log.ts";
import { ok } from "./result.ts";

/** Small letters can be undone, capitals are passed over, "|" stops undo, and "." ends the game. */
const typing = {
  start: () => "",
  play: (text, letter) => ok(text + letter),
  isOver: (text) => text.endsWith("."),
  undoOf: (letter) => (/[a-z]/.test(letter) ? "allowed" : letter === "|" ? "barred" : "skipped"),
  takeBack: (text, before) => before + text.slice(before.length + 1),
};
const after = (...log) => replayLog(typing, null, log);

test("undo passes over what cannot be undone, and redo puts the move last", () => {
  const log = ["a", "b", "X", "undo", "undo", "redo"];
  expect(after(...log).value.state).toBe("Xa");
  expect(movesThatStand(typing, log)).toEqual(["X", "a"]);
});

test("undo stops at a move that bars it", () => {
  expect(after("a", "|", "undo").message).toBe("There is nothing to undo.");
});

test("a new move ends the redo", () => {
  expect(after("a", "undo", "b", "redo").message).toBe("There is nothing to redo.");
});

test("nothing follows the end, so no copy can continue a finished game", () => {
  for (const entry of ["undo", "hint", "assist"]) expect(after("a", ".", entry).reason).toBe("game-over");
});

test("help is never undone", () => {
  expect(after("a", "hint", "undo").value).toMatchObject({ isAssisted: true, hints: 1 });
  expect(
    replayLog({ ...typing, undoOf: () => "assisted" }, null, ["a", "undo", "redo"]).value.isAssisted,
  ).toBe(true);
});
