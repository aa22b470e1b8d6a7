import { expect, test } from "vitest";
import { newRun } from "../../../../test/games.ts";
import { SettingsStore } from "../../../saves/settings.ts";
import { DiceSetupController } from "./setup-controller.ts";

function tableContext() {
  const { run } = newRun();
  return { run, settings: new SettingsStore(run.storage) };
}

function filledIn(context, ...actions) {
  const form = new DiceSetupController(context);
  const requests = [];
  form.onEvent(({ request }) => requests.push(request));
  for (const action of actions) form.dispatch(action);
  return { scene: form.getSnapshot().scene, requests };
}

const START = { kind: "start" };
const ADD_PERSON = { kind: "add-seat", player: "person" };
const choose = (field, value) => ({ kind: "choose", field, value });

test("a table that is started is requested, and remembered", () => {
  const context = tableContext();
  const { requests } = filledIn(context, ADD_PERSON, { kind: "cycle", field: "rounds", by: -1 }, START);
  expect(requests).toEqual([
    {
      game: "table",
      players: ["You", "computer", "Player 3"],
      rounds: "2",
      rules: "shut-the-box",
      isNew: true,
    },
  ]);
  expect(filledIn(context).scene.seats.map(({ name }) => name)).toEqual(["You", "Computer", "Player 3"]);
});

test("a table with a problem is neither requested nor remembered", () => {
  const context = tableContext();
  const { scene, requests } = filledIn(context, { kind: "name-seats", names: "Red, red" }, START);
  expect(scene.problem).toMatch(/^Two players are called/);
  expect([requests, context.settings.getSnapshot().table]).toEqual([[], null]);
});

test("there is no seventh seat", () => {
  const { scene } = filledIn(tableContext(), ...Array(5).fill(ADD_PERSON));
  expect([scene.seats.length, scene.can.addSeat]).toEqual([6, false]);
});

test("an unfinished match is offered, and going on opens it", () => {
  const context = tableContext();
  expect(filledIn(context).scene.can.goOn).toBe(false);
  const { match } = context.run.open({ game: "table", players: "Red,Blue" });
  match.store.play({ kind: "throw", dice: 2 });
  const { scene, requests } = filledIn(context, { kind: "go-on" });
  expect([scene.can.goOn, context.run.open(requests[0]).match.id]).toEqual([true, match.id]);
});

test("alone there are no seats or rounds, and another game starts from its own house rules", () => {
  const { scene, requests } = filledIn(
    undefined,
    choose("scoring", "digits"),
    choose("rules", "elimination"),
    START,
  );
  expect([scene.seats, scene.fields.map(({ name }) => name)]).toEqual([[], ["rules", "scoring"]]);
  expect(requests).toEqual([{ game: "elimination", rules: "elimination", isNew: true }]);
});
