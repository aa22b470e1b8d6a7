import { expect, test } from "vitest";
import {
  controlled,
  exported,
  fire,
  imported,
  newRun,
  openCode,
  openSaved,
  otherDevice,
  playAll,
} from "../../../../test/games.ts";
import { unwrap } from "../../../core/result.ts";
import { compareResults } from "../../../saves/results.ts";
import { LAYOUTS, RECORDED_DUEL } from "../../../testing/index.ts";
import { openMatch } from "../../../testing/open-match.ts";
import { homeOf } from "../../home.ts";
import { progressOf } from "../../progress/controller.ts";
import { SettingsStore } from "../../settings.ts";
import { DuelController } from "./controller.ts";
import { dealDuel } from "./dealer.ts";
import { DUEL } from "./definition.ts";
import { DuelSetupController } from "./setup-controller.ts";

const [REDS, BLUES] = RECORDED_DUEL.hidden;
const hide = (cells) => ({ kind: "hide", cells });
const begin = (run, players, more = {}) =>
  openMatch(run, { game: "duel", players, level: "easy", isNew: true, ...more });

/** The second of two people finds the posts. */
function secondWins(run, players) {
  const match = begin(run, players);
  playAll(
    match,
    hide(REDS),
    hide(BLUES),
    fire("top-A"),
    { kind: "hand-over" },
    { kind: "answer", cells: REDS },
  );
  return match;
}

const byLabel = (figures) => Object.fromEntries(figures.map(({ label, text }) => [label, text]));

test("statistics keep wins by name and against each computer, apart from the dice and from records", () => {
  const { run } = newRun();
  secondWins(run, "Red,Blue");
  secondWins(run, "blue,red");
  playAll(begin(run, "Red,novice"), hide([]), { kind: "give-up" });
  playAll(begin(run, "amateur,Red"), hide(REDS), { kind: "answer", cells: REDS }, fire("top-A"));
  const { statistics, totals } = progressOf(run);
  const cards = statistics.cards.filter(({ isDaily }) => !isDaily);
  expect(Object.fromEntries(cards.map(({ name, figures }) => [name, byLabel(figures)]))).toEqual({
    "Duel between two people": { Played: "2", Drawn: "0" },
    "Duel against the novice": { Played: "1", Won: "0", Drawn: "0", Lost: "1" },
    "Duel against the amateur": { Played: "1", Won: "0", Drawn: "0", Lost: "1" },
  });
  expect(statistics.players).toMatchObject([{ title: "Who has won duels" }]);
  expect(statistics.players[0].rows.map(({ line }) => line)).toEqual([
    "Amateur has won 1 of 1 match.",
    "Novice has won 1 of 1 match.",
    "Red has won 1 of 4 matches.",
    "blue has won 1 of 2 matches.",
  ]);
  expect(totals.groups.map(({ lowest }) => lowest)).toEqual([null, null, null]);
  expect(cards.flatMap(({ medals }) => medals)).toEqual([]);
});

/** You and the novice each hide a layout of the seed, and take these turns. Null is the right answer. */
function againstNovice(run, ...turns) {
  const match = begin(run, "You,novice", { seed: "ember" });
  const { dealt } = unwrap(run.saves.load(match.id)).puzzle;
  playAll(match, hide([]));
  for (const [at, turn] of turns.entries())
    playAll(match, turn === null ? { kind: "answer", cells: dealt[1 - (at % 2)] } : fire(turn));
  return match;
}

const ENDS = {
  "a quick win": [null, "top-A"],
  "a slow win": ["top-A", "top-A", null, "top-B"],
  "a draw": [null, null],
  "a loss": ["top-A", null],
};

test("a draw is neither won nor lost", () => {
  const { run } = newRun();
  againstNovice(run, ...ENDS["a draw"]);
  const { figures } = progressOf(run).statistics.cards.find(({ name }) => name === "Duel against the novice");
  expect(byLabel(figures)).toEqual({ Played: "1", Won: "0", Drawn: "1", Lost: "0" });
});

test.each([
  ["a quick win", "a slow win"],
  ["a slow win", "a draw"],
  ["a draw", "a loss"],
])("between friends, %s beats %s", (...ends) => {
  const [better, worse] = ends.map((end) => againstNovice(newRun().run, ...ENDS[end]).result);
  expect(compareResults(DUEL, better, worse)).toBeLessThan(0);
});

test.each([
  ["a quick win", "Won"],
  ["a draw", "Drawn"],
  ["a loss", "Lost"],
])("the message for %s does not call its sender You", (end, word) => {
  const [line] = againstNovice(newRun().run, ...ENDS[end]).share().result;
  expect(line).toBe(`Tinderbox: Duel against the novice · ${word}, easy`);
});

test("a seed's duel that is begun again after a shot is practice, and the first is kept", () => {
  const { run } = newRun();
  againstNovice(run, "top-A");
  expect(againstNovice(run).standing).toBe("played-before");
  expect(progressOf(run).history.rows).toHaveLength(2);
});

test("a file's duel is refused if a dealt layout has a twin", () => {
  const device = newRun();
  playAll(begin(device.run, "Red,Blue", { level: "classic", seed: "ember" }), hide([]));
  const file = exported(device).replace("C3 J5 D6 A8", LAYOUTS.withTwin.join(" "));
  expect(imported(otherDevice(), file).message).toMatch(/One of its layouts has a twin/);
});

test("a rematch swaps the first turn, and the same players resume it", () => {
  const { run } = newRun();
  const rematch = openMatch(run, { after: secondWins(run, "Red,Blue") });
  expect(rematch.store.view).toMatchObject({ level: "easy", seats: [{ name: "Blue" }, { name: "Red" }] });
  expect(openMatch(run, { game: "duel", players: "Red,Blue" }).id).toBe(rematch.id);
});

test("an unfinished duel is in the history and on the home page", () => {
  const { run } = newRun();
  playAll(begin(run, "Red,novice"), hide(REDS));
  expect(homeOf(run).unfinished[0]).toMatchObject({ title: "Duel against the novice", action: "Go on" });
  expect(progressOf(run).history.rows).toMatchObject([
    { outcome: "In progress between Red and Novice, easy" },
  ]);
});

test("an export carries duels, and importing a later one carries them on", () => {
  const [here, there] = [newRun(), otherDevice()];
  const match = begin(here.run, "Red,Blue");
  playAll(match, hide(REDS));
  unwrap(imported(there, exported(here)));
  playAll(match, hide(BLUES), fire("top-B"));
  unwrap(imported(there, exported(here)));
  expect(there.run.saves.collect().games.map(({ view }) => view)).toEqual([match.store.view]);
});

test("a duel that went two ways keeps both ends, and counts once, as it was played out", () => {
  const [here, there] = [newRun(), otherDevice()];
  const match = begin(here.run, "Red,novice");
  playAll(match, hide(REDS));
  unwrap(imported(there, exported(here)));
  const { dealt } = unwrap(here.run.saves.load(match.id)).puzzle;
  playAll(match, { kind: "give-up" });
  playAll(openSaved(there.run, match.id), { kind: "answer", cells: dealt[1] }, fire("top-A"));
  unwrap(imported(there, exported(here)));

  const { statistics, history } = progressOf(there.run);
  expect(history.rows).toHaveLength(2);
  expect(statistics.cards.filter(({ isDaily }) => !isDaily).map(({ figures }) => byLabel(figures))).toEqual([
    { Played: "1", Won: "1", Drawn: "0", Lost: "0" },
  ]);
  expect(statistics.players[0].rows[0]).toMatchObject({ name: "Red", matches: 1, matchesWon: 1 });
  const tallies = there.run.saves
    .collect()
    .games.map(({ record }) => controlled(DuelController, openSaved(there.run, record.id)).scene().tally);
  expect(tallies).toEqual(["Duels: Red 1, Novice 0", "Duels: Red 1, Novice 0"]);
});

test("a finished duel's code opens for looking at, and joins no history", () => {
  const match = secondWins(newRun().run, "Red,Blue");
  const { run } = otherDevice();
  const seen = openCode(run, match.share().gameCode);
  expect([seen.isOwn, seen.store.view]).toEqual([false, match.store.view]);
  expect(progressOf(run).history.rows).toEqual([]);
});

test("a duel between two people gives a friend no result to beat", () => {
  const match = secondWins(newRun().run, "Red,Blue");
  expect(openCode(otherDevice().run, match.share().puzzleCode).contest).toBeNull();
});

test.each([
  ["classic", "C3 J5 D6 A8, C2 A5 C5 J7, 8880"],
  ["fog", "B6 C6 D8 H8, I2 B4 E7 D9, 8880"],
])("a seed deals the same %s duel in every version", (level, text) => {
  const { dealt, variation } = unwrap(dealDuel({ seats: [], level }, "ember")).puzzle;
  expect([...dealt.map((posts) => posts.join(" ")), variation].join(", ")).toBe(text);
});

test("a seed's duel is dealt apart from its game alone, which still counts", () => {
  const { run } = newRun();
  playAll(begin(run, "Red,novice", { seed: "7" }), hide([]), { kind: "give-up" });
  const alone = openMatch(run, { game: "fireball", level: "easy", seed: "7" });
  playAll(alone, { kind: "give-up" });
  expect(alone.standing).toBe("counted");
  const { dealt } = unwrap(dealDuel({ seats: [], level: "easy" }, "7")).puzzle;
  expect(dealt).not.toContainEqual(alone.store.view.revealed.posts);
});

test("at a dice table, Amateur is still a person's name", () => {
  const match = openMatch(newRun().run, { game: "table", players: "Amateur,novice" });
  expect(match.store.view.seats[0]).toEqual({ kind: "person", name: "Amateur" });
});

function form({ run }) {
  const setup = new DuelSetupController({ run, settings: new SettingsStore(run.storage) });
  const requests = [];
  setup.onEvent(({ request }) => requests.push(request));
  return { setup, requests, scene: () => setup.getSnapshot().scene };
}

test("the form starts a duel, and remembers it", () => {
  const device = newRun();
  const { setup, requests } = form(device);
  setup.dispatch({ kind: "choose", field: "opponent", value: "person" });
  setup.dispatch({ kind: "choose", field: "level", value: "fog" });
  setup.dispatch({ kind: "start" });
  expect(requests).toEqual([{ game: "duel", players: ["Player 1", "Player 2"], level: "fog", isNew: true }]);
  expect(
    form(device)
      .scene()
      .fields.map(({ valueLabel }) => valueLabel),
  ).toEqual(["A friend", "Fog"]);
});

test.each([
  ["You", ["Player 1", "You"]],
  ["Red", ["Red", "Red"]],
])("the form calls %s %j beside a friend and then a computer", (name, names) => {
  const { setup, scene } = form(newRun());
  setup.dispatch({ kind: "rename-seat", seat: 0, name });
  const called = ["person", "computer"].map((value) => {
    setup.dispatch({ kind: "choose", field: "opponent", value });
    return scene().seats[0].name;
  });
  expect(called).toEqual(names);
});

test("the form refuses a third player, and keeps the names", () => {
  const { setup, requests, scene } = form(newRun());
  setup.dispatch({ kind: "name-seats", names: "Red,Blue,Green" });
  setup.dispatch({ kind: "start" });
  expect([requests, scene().seats.length]).toEqual([[], 3]);
  expect(scene().problem).toMatch(/^A duel has two players/);
});
