import { describe, expect, test } from "vitest";
import { EVERY_GAME } from "../../test/every-game.ts";
import { newRun, openSaved } from "../../test/games.ts";
import { GAMES } from "./games.ts";

test("the tests' table has a row for each game", () => {
  expect(EVERY_GAME.map(({ name }) => name).sort()).toEqual(GAMES.map(({ name }) => name).sort());
});

describe.each(EVERY_GAME)("$name", (game) => {
  test.each(["playOut", "giveUp"])("goes on after a restart, and is still over after %s", (end) => {
    const { run, world } = newRun();
    const match = game.open(run);
    game.begin(match);

    const resumed = openSaved(newRun(world).run, match.id);
    expect(resumed.store.view).toEqual(match.store.view);
    expect(resumed.isOver).toBe(false);

    game[end](resumed, run);
    expect(openSaved(newRun(world).run, match.id).isOver).toBe(true);
  });
});
