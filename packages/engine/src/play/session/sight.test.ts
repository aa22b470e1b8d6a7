import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { EVERY_GAME } from "../../../test/every-game.ts";
import { newRun } from "../../../test/games.ts";
import { TestWorld } from "../../testing/index.ts";
import { openMatch } from "../../testing/open-match.ts";
import { DuelController } from "../games/duel/controller.ts";
import { TableController } from "../games/table/controller.ts";
import { Coach, startInlineWorker } from "./coach.ts";
import { Sight } from "./sight.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const pass = (seconds) => vi.advanceTimersByTime(seconds * 1000);

function device() {
  const sight = new Sight((work, milliseconds) => {
    const timer = setTimeout(work, milliseconds);
    return () => clearTimeout(timer);
  });
  return { sight, run: newRun(Object.assign(new TestWorld(), { now: () => new Date() })).run };
}

/** Each returns how to bring the game back. */
const WAYS_OUT_OF_SIGHT = [
  { state: "covered", hide: (sight) => sight.cover() },
  {
    state: "paused",
    hide(sight) {
      sight.pause();
      return sight.resume;
    },
  },
];

describe.each(EVERY_GAME)("$name", ({ open, begin, playOut }) => {
  function shown() {
    const { sight, run } = device();
    const match = open(run);
    const leave = sight.show({ match, subscribe: match.store.subscribe });
    begin(match);
    return { sight, run, match, leave };
  }

  test.each(WAYS_OUT_OF_SIGHT)("has no time counted while it is $state", ({ state, hide }) => {
    const { sight, match, leave } = shown();
    pass(3);
    const bringBack = hide(sight);
    expect([sight.getSnapshot(), vi.getTimerCount()]).toEqual([state, 0]);
    pass(60);
    bringBack();
    expect(sight.getSnapshot()).toBe("in-sight");
    pass(4);
    leave();
    expect(match.seconds ?? 0).toBe(match.definition.isTimed ? 7 : 0);
  });

  test("has its board hidden by Pause, and by whatever else stops its clock", () => {
    const { sight, match } = shown();
    expect(sight.hidesBoard).toBe(false);
    sight.cover();
    expect(sight.hidesBoard).toBe(Boolean(match.definition.isTimed));
    sight.pause();
    expect(sight.hidesBoard).toBe(true);
  });

  test("stays covered until the last cover is gone", () => {
    const { sight } = shown();
    const uncover = sight.cover();
    sight.cover()();
    expect(sight.getSnapshot()).toBe("covered");
    uncover();
    expect(sight.getSnapshot()).toBe("in-sight");
  });

  test("stops everything when it ends", () => {
    const { sight, run, match } = shown();
    playOut(match, run);
    expect([sight.getSnapshot(), vi.getTimerCount()]).toEqual(["no-game", 0]);
  });

  test("leaves no pause behind for the next game", () => {
    const { sight, leave } = shown();
    sight.pause();
    leave();
    expect(sight.getSnapshot()).toBe("no-game");
  });
});

describe.each([
  { game: "duel", Controller: DuelController },
  { game: "table", Controller: TableController },
])("the computers in a $game", ({ game, Controller }) => {
  test.each(WAYS_OUT_OF_SIGHT)("move about once a second, but not while it is $state", ({ hide }) => {
    const { sight, run } = device();
    const match = openMatch(run, { game, players: "novice,novice", seed: "1" });
    const controller = new Controller(match, new Coach(startInlineWorker));
    controller.connect();
    sight.show(controller);
    pass(2);
    const bringBack = hide(sight);
    pass(60);
    expect(match.logWords).toHaveLength(2);
    bringBack();
    pass(1);
    expect(match.logWords).toHaveLength(3);
  });
});
