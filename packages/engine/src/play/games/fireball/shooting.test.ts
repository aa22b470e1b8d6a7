import { expect, test } from "vitest";
import { puzzleOf } from "../../../../test/games.ts";
import { fireballGame } from "../../../fireball/game.ts";
import { GameStore } from "../../session/store.ts";
import { shoot } from "./shooting.ts";

test("a hidden shot has no flight, and a finished game shows any flight for free", () => {
  const store = new GameStore(fireballGame, puzzleOf(["F4"], { shotLimit: 1 }));
  expect(shoot(store, "left-3").value).toEqual({
    shot: { cannon: "left-3", result: "top-E" },
    flight: null,
    route: null,
    exit: "top-E",
    isRepeat: false,
    text: "left-3 → top-E",
    fullText: "left-3 → top-E",
  });
  expect(shoot(store, "top-E").value.isRepeat).toBe(true);
  expect(shoot(store, "top-F").reason).toBe("no-shots");
  store.play({ kind: "give-up" });
  expect(shoot(store, "top-F").value.flight.path).toHaveLength(5);
  expect(store.view.shots).toHaveLength(1);
});
