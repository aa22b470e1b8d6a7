import { expect, test } from "vitest";
import { exported, imported, mark, newRun, openCode, otherDevice, playAll } from "../../../../test/games.ts";
import { timedRun } from "../../../../test/timed.ts";
import { unwrap } from "../../../core/result.ts";
import { twistOfDay } from "../../../fireball/twists/book.ts";
import { twistNotation } from "../../../fireball/twists/notation.ts";
import { TWIST_KINDS, twistsOf } from "../../../fireball/twists/twists.ts";
import { noteAnswerShown } from "../../../saves/exposure.ts";
import { writeCode } from "../../../sharing/share-code.ts";
import { openMatch } from "../../../testing/open-match.ts";
import { GAMES } from "../../games.ts";
import { endingOf } from "../fireball/ending.ts";
import { parseTwists } from "./options.ts";

const WEEK = ["04", "05", "06", "07", "08", "09", "10"].map((day) => `2027-01-${day}`);

const daily = (run, date) => openMatch(run, { game: "riddle", twist: "daily", date });
const solve = (match) => playAll(match, mark(twistOfDay(match.daily).posts));
const codeOf = (puzzle, log = []) =>
  unwrap(writeCode(GAMES, { game: "twist", puzzle, log, isPractice: false, daily: null, rival: null }));

test.each(["mirrors,embers", "Embers, MIRRORS", " mirrors embers\n", "embers+mirrors", "Mirrors and embers"])(
  "%j names mirrors with embers",
  (typed) => expect(unwrap(parseTwists(typed))).toEqual(["mirrors", "embers"]),
);

test.each([
  [{ twist: "fog" }, /A twist must be .*tangle.*, not .fog/],
  [{ twist: "" }, /A twist must be/],
  [{ twist: "turns,tangle" }, /do not go together.*mirrors,embers/],
  [{ twist: "mirrors,embers,turns" }, /do not go together/],
  [{ twist: "tangle", grade: "easy" }, /no grade/],
  [{ twist: "tangle", date: "today" }, /chooses its own twist/],
  [{ twist: "daily", seed: "1" }, /leave out the seed/],
  [{ twist: "daily", date: "2027-02-30" }, /real day/],
])("the options %j are refused, and change nothing", (options, message) => {
  const { run } = newRun();
  expect(run.open({ game: "riddle", ...options }).message).toMatch(message);
  expect(run.saves.isEmpty).toBe(true);
});

test.each([
  ["several answers", "8 B2 D5 A8 F3 H7 top-H H1", /exactly one answer/],
  ["no twist", "8 B2 D5 A8 F3 H7 top-H", /not a kind of twist/],
  ["twists that are no pair", "8 D3 F3 D5 F5 E7 top-A counted top-H tangled", /not a kind of twist/],
  ["another board", "12 B2 D5 A8 F3 H7 K9 J4 C11 top-L L1", /not a kind of twist/],
])("a code or a file with %s is refused, and changes nothing", (_, puzzle, message) => {
  const [device, other] = [newRun(), otherDevice()];
  solve(daily(other.run));
  const file = exported(other).replace(/"puzzle":".*?"/, `"puzzle":"${puzzle}"`);
  expect(device.run.open({ code: codeOf(puzzle) }).message).toMatch(message);
  expect(imported(device, file).message).toMatch(message);
  expect(device.run.saves.isEmpty).toBe(true);
});

test("each kind passes through a code and an export", () => {
  const [device, friend, laptop] = [newRun(), otherDevice(1), otherDevice(2)];
  for (const date of WEEK) {
    const match = daily(device.run, date);
    expect(openCode(friend.run, match.share().puzzleCode).store.view).toEqual(match.store.view);
    solve(match);
  }
  unwrap(imported(laptop, exported(device)));
  expect(laptop.statistics()).toEqual(device.statistics());
  expect(laptop.statistics().groups.map(({ key }) => key)).toEqual(
    TWIST_KINDS.map((twists) => `twist ${twists.join(" ")}`),
  );
});

test("the next twist is of the same kind", () => {
  const { run } = newRun();
  const { store, daily: day } = openMatch(run, { after: daily(run, WEEK[4]) });
  expect([twistsOf(store.view), day]).toEqual([["mirrors", "embers"], null]);
});

test("each kind has its own best time", () => {
  const { open, solve } = timedRun();
  const bestAfter = (date, seconds) => solve(open({ twist: "daily", date }), seconds).best.text;
  expect([bestAfter(WEEK[0], 90), bestAfter(WEEK[1], 30), bestAfter("2027-01-11", 60)]).toEqual([
    "That is your best so far for this kind of twist.",
    "That is your best so far for this kind of twist.",
    "That is a new best for this kind of twist! It beats 1:30.",
  ]);
});

test("today's twist has its own streak, is shared by name, and leads to a daily that is still open", () => {
  const { open, solve, statistics } = timedRun();
  const match = open({ twist: "daily" });
  solve(match, 75);
  expect(statistics().dailies.map(({ current }) => current)).toEqual([0, 0, 1]);
  expect(match.share().result[0]).toBe(
    "Tinderbox: Daily twist 2027-01-15, mirrors and embers · Solved in 1:15 · no hints",
  );
  expect(endingOf(match, null, (game) => game === "riddle").buttons[2].label).toBe("Today's riddle");
});

test("a friend's result joins the daily, and costs no streak", () => {
  const [friend, { run }] = [otherDevice(), newRun()];
  const sent = daily(friend.run);
  solve(sent);
  const match = openCode(run, sent.share().puzzleCode);
  solve(match);
  expect([match.daily, match.streak, match.friends.length]).toEqual([run.today, 1, 1]);
});

test("a code or a layout that answers a coming daily asks first, and then makes it practice", () => {
  const date = "2027-02-10";
  const twist = twistOfDay(date);
  const posts = twist.posts.join(" ");
  for (const request of [
    { code: codeOf(twistNotation.writePuzzle(twist), [`post ${posts}`]) },
    { game: "fireball", size: "8", layout: posts },
  ]) {
    const { run } = newRun();
    expect(run.open(request).answer(false).match).toMatchObject({ daily: date, standing: "counted" });
    run.open(request).answer(true);
    expect(daily(run, date).standing).toBe("seen-answer");
  }
});

test("an answer on a sheet costs no streak", () => {
  const { run } = newRun();
  noteAnswerShown(run.saves, twistNotation.identify(twistOfDay(run.today)), { by: "sheet" });
  const match = daily(run);
  solve(match);
  expect(match.streak).toBe(1);
});
