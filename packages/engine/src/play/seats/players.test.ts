import { describe, expect, test } from "vitest";
import { EVERY_GAME } from "../../../test/every-game.ts";
import { newRun, openCode, openSaved } from "../../../test/games.ts";
import { unwrap } from "../../core/result.ts";
import { writeSeat } from "../../core/seats.ts";
import { openMatch } from "../../testing/open-match.ts";
import { progressOf } from "../progress/controller.ts";
import { tallyOf } from "./tally.ts";

const WITH_SEATS = EVERY_GAME.filter(({ request }) => request.players !== undefined);

describe.each(WITH_SEATS)("$name", ({ name, request, begin, playOut }) => {
  const seat = (run, players, seed = request.seed) =>
    openMatch(run, { ...request, players, seed, isNew: true });
  const resume = (run, players) => run.open({ ...request, players, seed: undefined });
  const playersIn = (run) => progressOf(run).totals.tallies.find(({ game }) => game === name).players;

  function played(run, players, seed) {
    const match = seat(run, players, seed);
    begin(match);
    playOut(match, run);
    return match;
  }

  /** A begun game between Jo Ann and Joann, whom version 0.3.0 seated together. */
  function storedClash() {
    const { run, world } = newRun();
    const match = seat(run, "Jo Ann,Blue");
    begin(match);
    const [blue, joann] = ["Blue", "Joann"].map((each) => writeSeat({ kind: "person", name: each }));
    const other = newRun();
    const key = `games/${match.id}`;
    other.world.shelf.write(key, world.shelf.read(key).replace(blue, joann));
    return { run: other.run, match: openSaved(other.run, match.id) };
  }

  test.each(["Jo Ann,Joann", "Jo Ann,JO\u200BANN"])("%s cannot both take a new seat", (players) => {
    expect(newRun().run.open({ ...request, players }).message).toMatch(/seats 1 and 2 differ only by/);
  });

  test("names that cannot sit together are one player in the statistics", () => {
    const { run } = newRun();
    for (const spelling of ["jo\u200Bann", "Joann", "Jo Ann"]) played(run, [spelling, "Blue"]);
    expect(
      playersIn(run)
        .map((player) => `${player.name} ${player.matches}`)
        .sort(),
    ).toEqual(["Blue 3", "Jo Ann 3"]);
  });

  test("a game goes on under another spelling of its names", () => {
    const { run } = newRun();
    const match = seat(run, "Jo Ann,Blue");
    begin(match);
    expect(resume(run, "joann,BLUE").match.id).toBe(match.id);
  });

  test("a stored game with both spellings opens by its names, and from its code", () => {
    const { run, match } = storedClash();
    expect(resume(run, "Jo Ann,Joann").match.id).toBe(match.id);
    playOut(match, run);
    const { seats } = openCode(newRun().run, match.share().gameCode).store.view;
    expect(seats.map((each) => each.name)).toEqual(["Jo Ann", "Joann"]);
  });

  test("only one of them is given its win", () => {
    const { run, match } = storedClash();
    playOut(match, run);
    const [winner, loser] = playersIn(run);
    expect([winner.name, loser.name].sort()).toEqual(["Jo Ann", "Joann"]);
    expect(tallyOf(match, "Wins")).toBe(`Wins: ${winner.name} 1, ${loser.name} 0`);
    expect(playersIn(run)).toMatchObject([
      { matches: 1, matchesWon: 1 },
      { matches: 1, matchesWon: 0 },
    ]);
  });

  test('a stored "You" is you, and is spoken to', () => {
    const { run } = newRun();
    const { view } = unwrap(run.saves.load(played(run, "You,Blue").id));
    expect(view.seats.map(({ isYou }) => isYou === true)).toEqual([true, false]);
    const [{ rows }] = progressOf(run).statistics.players;
    expect(rows.find((row) => row.name === "You").line).toMatch(/^You have won \d of 1 match/);
  });
});

test("each game has its own tally", () => {
  const { run } = newRun();
  for (const { open, begin, playOut } of WITH_SEATS) {
    const match = open(run);
    begin(match);
    playOut(match, run);
  }
  const tallies = progressOf(run).statistics.players;
  expect(tallies.map(({ rows }) => rows.map(({ matches }) => matches))).toEqual(WITH_SEATS.map(() => [1, 1]));
});
