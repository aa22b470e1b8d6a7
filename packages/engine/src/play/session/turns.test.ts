import { describe, expect, test } from "vitest";
import { newRun } from "../../../test/games.ts";
import { openMatch } from "../../testing/open-match.ts";
import { DuelController } from "../games/duel/controller.ts";
import { TableController } from "../games/table/controller.ts";
import { Coach, startInlineWorker } from "./coach.ts";

/** The games that have turns, each between two computers. */
const WATCHED = [
  { game: "duel", players: "novice,amateur", level: "easy", Controller: DuelController },
  { game: "table", players: "computer,computer", rounds: "1", Controller: TableController },
];

describe.each(WATCHED)("the computers in a $game", ({ Controller, ...request }) => {
  function watch(workers = { areBroken: false }) {
    const match = openMatch(newRun().run, { ...request, seed: "1" });
    const coach = new Coach((listeners) =>
      workers.areBroken ? { send: listeners.onCrash, stop() {} } : startInlineWorker(listeners),
    );
    const game = new Controller(match, coach);
    const refusals = [];
    game.onEvent(({ kind, speech }) => kind === "refused" && refusals.push(speech));
    game.connect();
    return { match, game, refusals, stall: () => game.getSnapshot().scene.stall };
  }

  test("make one move for each step", () => {
    const { match, game } = watch();
    expect(match.logWords).toHaveLength(0);
    game.dispatch({ kind: "step" });
    expect(match.logWords).toHaveLength(1);
  });

  test("play to the end on a skip", () => {
    const { match, game } = watch();
    game.dispatch({ kind: "skip" });
    expect([match.isOver, game.pace]).toEqual([true, null]);
  });

  test("say so when a worker fails, and go on when asked to try again", () => {
    const workers = { areBroken: true };
    const { match, game, refusals, stall } = watch(workers);
    game.dispatch({ kind: "step" });
    expect(stall()).toEqual({
      text: expect.stringContaining("could not find its move"),
      button: "Try again",
    });
    expect([refusals, game.pace]).toEqual([[stall().text], null]);
    workers.areBroken = false;
    game.dispatch({ kind: "step" });
    expect([stall(), match.logWords.length]).toEqual([null, 1]);
  });
});
