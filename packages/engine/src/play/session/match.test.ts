import { expect, test } from "vitest";
import { fire, newRun } from "../../../test/games.ts";

test("a move is on the shelf before any listener hears of it", () => {
  const { world, fireball } = newRun();
  const match = fireball();
  const stored = [];
  match.store.subscribe(() => stored.push(JSON.parse(world.shelf.read(`games/${match.id}`)).log));
  match.store.play(fire("top-A"));
  match.store.assist();
  expect([stored, match.tags]).toEqual([[["top-A"], ["top-A", "assist"]], ["assisted"]]);
});

test("a finished game stays the player's own if storage is cleared", () => {
  const { world, fireball } = newRun();
  const match = fireball();
  match.store.play({ kind: "give-up" });
  world.shelf.texts.clear();
  expect(match.tags).toEqual([]);
});
