import { expect, test } from "vitest";
import { setClock, winIn } from "../../../test/dailies.ts";
import {
  exported,
  fire,
  imported,
  mark,
  newRun,
  openCode,
  openDaily,
  otherDevice,
  playAll,
  winDaily,
} from "../../../test/games.ts";
import { riddleOfDay } from "../../fireball/riddles/book.ts";
import { openMatch } from "../../testing/open-match.ts";
import { RIDDLE } from "../games/riddle/definition.ts";
import { homeOf } from "../home.ts";
import { CalendarController } from "./calendar-controller.ts";
import { ProgressController } from "./controller.ts";

const progress = ({ run }) => new ProgressController(run).getSnapshot();
const daily = (device) => progress(device).totals.dailies[0];
const markOn = ({ run }, day) =>
  new CalendarController(run, { month: day.slice(0, 7) }).getSnapshot().days.find((each) => each.day === day)
    .marks[0]?.mark;

function deviceThatWon(...days) {
  const device = newRun();
  for (const day of days) {
    setClock(device, day);
    winDaily(openDaily(device.run));
  }
  return device;
}

test("a daily that is solved early counts once its day comes, and not before", () => {
  const device = deviceThatWon("2027-03-01");
  const early = openDaily(device.run, "2027-03-03");
  winDaily(early);
  expect([early.tags, early.whyNotCounted]).toEqual([[], null]);
  setClock(device, "2027-03-02");
  winDaily(openDaily(device.run));
  expect([daily(device), markOn(device, "2027-03-03")]).toMatchObject([
    { wins: 2, current: 2, best: 2 },
    undefined,
  ]);
  setClock(device, "2027-03-03");
  expect([daily(device), markOn(device, "2027-03-03")]).toMatchObject([
    { wins: 3, current: 3, best: 3 },
    "gold",
  ]);
});

test("flying west does not shorten the streak", () => {
  const device = deviceThatWon("2027-03-01", "2027-03-02", "2027-03-03");
  setClock(device, "2027-03-02");
  expect([daily(device).current, markOn(device, "2027-03-03")]).toEqual([3, "gold"]);
});

test("nor does it when the last day was solved early", () => {
  const device = deviceThatWon("2027-03-01");
  winDaily(openDaily(device.run, "2027-03-02"));
  const streaks = ["2027-03-01", "2027-03-02", "2027-03-01"].map((day) => {
    setClock(device, day);
    return daily(device).current;
  });
  expect(streaks).toEqual([1, 2, 2]);
});

test("a game played under a wrong clock brings no day forward", () => {
  const device = deviceThatWon("2031-01-01", "2027-03-01");
  expect(daily(device)).toMatchObject({ wins: 1, current: 1 });
});

test("the calendar never offers a day that is still to come", () => {
  const calendar = new CalendarController(newRun().run, { month: "2027-05", day: "2027-05-09" });
  calendar.dispatch({ kind: "move", days: 7 });
  calendar.dispatch({ kind: "choose", day: "2027-01-16" });
  expect(["16", "2027-02-01", "2027-02"].map((text) => calendar.type(text).reason)).toEqual(
    Array(3).fill("day-to-come"),
  );
  expect(calendar.getSnapshot()).toMatchObject({
    title: "January 2027",
    next: null,
    puzzles: [
      { request: { game: "fireball", date: "2027-01-15" } },
      { request: { game: "riddle", date: "2027-01-15" } },
      { request: { game: "twist", date: "2027-01-15" } },
    ],
  });
});

test("a typed number is a day of the month on show", () => {
  const calendar = new CalendarController(newRun().run);
  expect([calendar.type("2026-11").value, calendar.type(" 5 ").value]).toEqual(["month", "day"]);
  expect(calendar.getSnapshot()).toMatchObject({
    offset: 6,
    chosen: { day: "2026-11-05", name: "Thursday 5 November" },
  });
});

test("a day won on two devices has its best medal everywhere", () => {
  const [first, second] = [newRun(), otherDevice()];
  winIn(openDaily(first.run), 5);
  winIn(openDaily(second.run), 17);
  imported(first, exported(second));
  const { history, totals } = progress(first);
  expect([markOn(first, "2027-01-15"), homeOf(first.run).dailies[0].mark]).toEqual(["gold", "gold"]);
  expect(totals.groups[0].medals).toEqual({ gold: 1, silver: 0, bronze: 0 });
  expect(history.rows.map(({ tags }) => tags)).toEqual([["your best is gold"], []]);
});

test("a daily solved late or as practice is solved in the statistics, as on the calendar", () => {
  const [device, friend] = [newRun(), otherDevice()];
  winDaily(openDaily(device.run, "2027-01-10"));
  openCode(device.run, winIn(openDaily(friend.run), 3).share().gameCode);
  winDaily(openDaily(device.run));
  expect([markOn(device, "2027-01-10"), markOn(device, "2027-01-15")]).toEqual(["gold", "solved"]);
  expect(daily(device)).toMatchObject({ played: 2, wins: 2, current: 0, best: 0 });
});

test("only a daily's streak is called a streak", () => {
  const { cards } = progress(deviceThatWon("2027-03-01")).statistics;
  const named = cards.filter(({ figures }) => figures.some(({ label }) => /streak/i.test(label)));
  expect([cards.length, named.map(({ name }) => name)]).toEqual([
    4,
    ["Daily Fireball", "Daily riddle", "Daily twist"],
  ]);
});

test("after midnight, home goes on with the half-done daily, which still adds to the streak", () => {
  const device = deviceThatWon("2027-03-01");
  setClock(device, "2027-03-02", "23:40");
  playAll(openDaily(device.run), fire("top-B"));
  device.fireball();
  setClock(device, "2027-03-03", "00:05");
  const { main } = homeOf(device.run);
  expect(main).toMatchObject({
    title: "Daily 2027-03-02",
    text: "In progress, 1 shot. It can still add to your streak.",
  });
  expect(daily(device).current).toBe(1);
  winDaily(openMatch(device.run, main.request));
  expect(daily(device).current).toBe(2);
});

test.each([
  ["begun after its day", "2027-01-14", "2027-01-15", ""],
  ["cut off by a missed day", "2027-01-15", "2027-01-17", ""],
  ["still to come", "2027-01-20", "2027-01-15", " It can add to your streak when its day comes."],
])("home promises only what is true of a half-done daily that is %s", (_, day, today, promise) => {
  const device = newRun();
  playAll(openDaily(device.run, day), fire("top-B"));
  setClock(device, today);
  expect(homeOf(device.run).unfinished[0].text).toBe(`In progress, 1 shot.${promise}`);
});

test("today's half-done daily has one card, and hides no other game", () => {
  const { run, fireball } = newRun();
  const other = fireball();
  playAll(other, fire("top-A"));
  playAll(openDaily(run), fire("top-A"));
  const going = homeOf(run).cards.filter(({ action }) => action === "Go on");
  expect(going.map(({ request }) => request)).toEqual([
    { id: other.id },
    { game: "fireball", date: "today" },
  ]);
});

test("a half-done riddle of the day is put before an untouched Fireball", () => {
  const { run } = newRun();
  playAll(openMatch(run, { game: "riddle", date: "today" }), { kind: "mark", mark: "maybe", cells: ["B2"] });
  expect(homeOf(run).main.title).toBe("Today's riddle");
});

test("a daily riddle with the same posts as an earlier one adds to the streak", () => {
  const device = newRun();
  const riddle = riddleOfDay("2027-02-23");
  for (const day of ["2027-02-23", "2027-03-22", "2027-03-23"]) {
    setClock(device, day);
    playAll(
      device.run.matches.daily(RIDDLE, day, () => riddle),
      mark(riddle.posts),
    );
  }
  expect(progress(device).totals.dailies[1].current).toBe(2);
});

function quitDice({ run }, seed) {
  const match = openMatch(run, { game: "elimination", seed });
  playAll(match, { kind: "quit" });
}

test("someone who only throws dice is shown no streak", () => {
  const device = newRun();
  quitDice(device, "one");
  expect(progress(device).statistics).toMatchObject({ streaks: [], leadsWithStreaks: false });
});

test("a streak leads the statistics while it runs, and then gives way to what is played more", () => {
  const device = newRun();
  setClock(device, "2027-03-01");
  winDaily(openDaily(device.run));
  for (const seed of ["one", "two"]) quitDice(device, seed);
  expect(progress(device).statistics).toMatchObject({
    streaks: [{ name: "Daily Fireball" }],
    leadsWithStreaks: true,
  });
  setClock(device, "2027-03-09");
  expect(progress(device).statistics.leadsWithStreaks).toBe(false);
});
