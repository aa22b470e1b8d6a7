import { expect, onTestFinished, test } from "vitest";
import { newRun } from "../../../../test/games.ts";
import { setLanguage } from "../../../core/words.ts";
import { homeOf } from "../../home.ts";
import { SettingsStore } from "../../settings.ts";
import { DiceSetupController } from "./setup-controller.ts";

function tableContext(company = "table") {
  const { run } = newRun();
  return { run, company, settings: new SettingsStore(run.storage) };
}

function filledIn(context, ...actions) {
  const form = new DiceSetupController(context, context.company);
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

test("alone there are no rounds, and a house rule that the game cannot have is left out", () => {
  const { scene, requests } = filledIn(
    tableContext("last"),
    choose("rules", "shut-the-box"),
    choose("scoring", "digits"),
    choose("rules", "elimination"),
    START,
  );
  expect([scene.seats.length, scene.fields.map(({ name }) => name)]).toEqual([1, ["rules", "scoring"]]);
  expect(requests).toEqual([{ game: "elimination", rules: "elimination", isNew: false }]);
});

test("a game alone is remembered with its house rules, in the form and at home", () => {
  const context = tableContext("last");
  filledIn(context, choose("rules", "shut-the-box"), choose("scoring", "count"), START);
  expect(filledIn(context).scene.fields.map(({ value }) => value)).toEqual([
    "shut-the-box",
    expect.any(String),
    "count",
  ]);
  expect(homeOf(context.run).ways.find(({ id }) => id === "dice").text).toBe(
    "Shut the Box (count the tiles), alone",
  );
});

test("starting alone resumes the unfinished game with those rules", () => {
  const context = tableContext("last");
  const { match } = context.run.open({ game: "elimination", rolls: "4 3,2 5" });
  match.store.play({ kind: "throw", dice: 2 });
  context.run.open({ game: "elimination", rules: "shut-the-box" });
  expect(context.run.open(filledIn(context, START).requests[0]).match.id).toBe(match.id);
});

test("a computer is not left to play alone", () => {
  const { scene, requests } = filledIn(tableContext(), { kind: "remove-seat", seat: 0 }, START);
  expect([scene.problem, requests]).toEqual([expect.stringMatching(/cannot play alone/), []]);
});

test.each(["Novice", " computer ", "Ｎovice", "Nov\u200Bice"])(
  "a person typed in as %j is told why not",
  (name) => {
    const { scene, requests } = filledIn(tableContext(), { ...ADD_PERSON, name }, START);
    expect([scene.problem, requests]).toEqual([expect.stringMatching(/^A person cannot be called/), []]);
  },
);

test("a game alone does not forget who sat at the last table", () => {
  const context = tableContext();
  filledIn(context, { kind: "name-seats", names: "Red,Blue" }, START);
  filledIn({ ...context, company: "alone" }, START);
  const dice = { ...context, company: "last" };
  expect(filledIn(dice).scene.lastTable).toBe("Bring back Red and Blue");
  for (const { scene } of [filledIn(context), filledIn(dice, { kind: "seat-last-table" })])
    expect(scene.seats.map(({ name }) => name)).toEqual(["Red", "Blue"]);
});

test("your own seat is shown in your language, and stored alike in every language", async () => {
  await setLanguage("en-XA");
  onTestFinished(() => setLanguage("en"));
  const { scene, requests } = filledIn(tableContext(), START);
  expect(scene.seats[0].typed).toBe("Ýóúú");
  expect(requests[0].players).toEqual(["You", "computer"]);

  const typing = filledIn(tableContext(), { kind: "rename-seat", seat: 0, name: "You" });
  expect(typing.scene.seats[0].typed).toBe("You");
});

test("house rules stay when another game is chosen", () => {
  const { requests } = filledIn(
    tableContext(),
    choose("scoring", "count"),
    choose("oneDie", "low-total"),
    choose("rules", "shut-the-box-12"),
    START,
  );
  expect(requests).toMatchObject([{ rules: "shut-the-box-12", scoring: "count", oneDie: "low-total" }]);
});

test.each([
  ["scoring", "digits", /nine tiles|9 tiles/],
  ["oneDie", "low-total", /two dice/],
])("a game that cannot have the %s rule %s says so", (field, value, words) => {
  const { scene } = filledIn(tableContext(), choose(field, value), choose("rules", "elimination"));
  expect([scene.problem, scene.hasHouseRules]).toEqual([expect.stringMatching(words), false]);
});
