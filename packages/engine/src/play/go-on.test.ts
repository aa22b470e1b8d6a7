import { describe, expect, test } from "vitest";
import { setClock } from "../../test/dailies.ts";
import { EVERY_GAME } from "../../test/every-game.ts";
import { fire, mark, newRun, openCode, openDaily, otherDevice, playAll, winDaily } from "../../test/games.ts";
import { openMatch } from "../testing/open-match.ts";
import { DuelSetupController } from "./games/duel/setup-controller.ts";
import { DiceSetupController } from "./games/table/setup-controller.ts";
import { homeOf } from "./home.ts";
import { ProgressController } from "./progress/controller.ts";
import { SettingsStore } from "./settings.ts";

const rowOf = (name) => EVERY_GAME.find((row) => row.name === name);

/** The ids of the games that home and the history offer to go on with. */
function offered(run) {
  const { rows } = new ProgressController(run).getSnapshot().history;
  return {
    home: homeOf(run).unfinished.map(({ request }) => request.id),
    history: rows.filter(({ isOver }) => !isOver).map(({ request }) => request.id),
  };
}

function begun({ open, begin }, run) {
  const match = open(run);
  begin(match);
  return match;
}

function halfDoRiddle(device, day) {
  setClock(device, day);
  const match = openMatch(device.run, { game: "riddle", date: "today" });
  playAll(match, mark(["A1"], "maybe"));
  return match;
}

describe.each(EVERY_GAME)("$name", (row) => {
  test("is offered everywhere from its first move until its end", () => {
    const { run } = newRun();
    const match = row.open(run);
    expect(offered(run)).toEqual({ home: [], history: [] });
    row.begin(match);
    expect(offered(run)).toEqual({ home: [match.id], history: [match.id] });
    expect(openMatch(run, { game: row.name }).id).toBe(match.id);
    row.giveUp(match);
    expect(offered(run)).toEqual({ home: [], history: [] });
  });

  test("can be found again if a friend sent it, even with no move", () => {
    const { run } = otherDevice();
    const { id } = openCode(run, row.open(newRun().run).share().puzzleCode);
    expect(offered(run)).toEqual({ home: [id], history: [id] });
  });

  test("comes after yesterday's daily that can still save a streak", () => {
    const device = newRun();
    const monday = halfDoRiddle(device, "2027-03-01");
    setClock(device, "2027-03-02");
    const later = begun(row, device.run);
    expect(offered(device.run).home).toEqual([monday.id, later.id]);
    expect(homeOf(device.run).main.request).toEqual({ id: monday.id });
  });

  test("comes after today's half-done daily", () => {
    const device = newRun();
    halfDoRiddle(device, "2027-03-01");
    begun(row, device.run);
    expect(homeOf(device.run).main.title).toBe("Today's riddle");
  });
});

test("both of yesterday's half-done dailies are on home", () => {
  const device = newRun();
  const riddle = halfDoRiddle(device, "2027-03-01");
  const fireball = openDaily(device.run);
  playAll(fireball, fire("top-A"));
  setClock(device, "2027-03-02");
  begun(rowOf("elimination"), device.run);
  expect(offered(device.run).home).toEqual([fireball.id, riddle.id]);
});

test("a riddle of two weeks ago is offered, but today's puzzles are put forward", () => {
  const device = newRun();
  const old = halfDoRiddle(device, "2027-03-01");
  setClock(device, "2027-03-15");
  expect([homeOf(device.run).main.title, offered(device.run).home]).toEqual(["Today's Fireball", [old.id]]);
  halfDoRiddle(device, "2027-03-15");
  expect(homeOf(device.run).main.title).toBe("Today's riddle");
});

test.each([
  ["fireball", "Go on: Fireball, easy"],
  ["duel", "Go on: Duel between two people"],
])("the %s tile names the game that it goes on with", (name, text) => {
  const { run } = newRun();
  const tile = () => homeOf(run).ways.find(({ id }) => id === name).text;
  rowOf(name).open(run);
  expect(tile()).not.toContain("Go on");
  begun(rowOf(name), run);
  expect(tile()).toBe(text);
});

describe.each([
  ["duel", (context) => new DuelSetupController(context)],
  ["table", (context) => new DiceSetupController(context, "last")],
])("the form of a %s", (name, makeForm) => {
  const formOf = (run) => makeForm({ run, settings: new SettingsStore(run.storage) });

  test("is not passed over for a game that was never begun", () => {
    const { run } = newRun();
    rowOf(name).open(run);
    expect(run.open({ game: name })).toMatchObject({ kind: "refusal", reason: "no-match" });
    expect(formOf(run).getSnapshot().scene.goOn).toBeNull();
  });

  test("names the game that it goes on with, and opens that one", () => {
    const { run } = newRun();
    const abandoned = begun(rowOf(name), run);
    openMatch(run, { game: name, players: "Green,Gold", isNew: true });
    const [form, requests] = [formOf(run), []];
    form.onEvent(({ request }) => requests.push(request));
    form.dispatch({ kind: "go-on" });
    expect(form.getSnapshot().scene.goOn.text).toContain("between Red and Blue");
    expect(openMatch(run, requests[0]).id).toBe(abandoned.id);
  });
});

test("a lost record, and a repeat of a finished day, are not offered on home", () => {
  const { run, world, fireball } = newRun();
  const [older, gone] = [fireball(), fireball()];
  for (const match of [older, gone]) playAll(match, fire("top-A"));
  world.shelf.remove(`games/${gone.id}`);
  winDaily(openDaily(run, "2027-01-02"));
  playAll(openDaily(run, "2027-01-02", true), fire("top-B"));
  expect(offered(run).home).toEqual([older.id]);
});
