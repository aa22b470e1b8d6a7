import { expect, test, vi } from "vitest";
import { setClock, winIn } from "../../../test/dailies.ts";
import {
  exported,
  fire,
  imported,
  newRun,
  openDaily,
  otherDevice,
  playAll,
  winDaily,
} from "../../../test/games.ts";
import { nameTwists } from "../../fireball/twists/names.ts";
import { twistsOf } from "../../fireball/twists/twists.ts";
import { openMatch } from "../../testing/open-match.ts";
import { homeOf } from "../home.ts";
import { CalendarController } from "./calendar-controller.ts";
import { ProgressController } from "./controller.ts";
import { firstWeekdayOf } from "./week.ts";

const calendar = ({ run }, options = {}) => new CalendarController(run, options).getSnapshot();

function deviceThatWon(...dates) {
  const device = newRun();
  for (const date of dates) {
    setClock(device, `2027-03-${String(date).padStart(2, "0")}`);
    winDaily(openDaily(device.run));
  }
  return device;
}

test("home's week tells a day solved on time from one that was late, begun or missed", () => {
  const { run } = deviceThatWon(1, 5);
  winDaily(openDaily(run, "2027-03-02"));
  playAll(openDaily(run, "2027-03-03"), fire("top-A"));
  const { week } = homeOf(run);
  expect(week.text).toBe(
    "Daily Fireball, this week. Monday: gold medal. Tuesday: gold medal, late. Wednesday: begun. Friday: gold medal.",
  );
  expect(week.days.map(({ isToCome }) => isToCome).indexOf(true)).toBe(5);
  expect(week.days[2].results.map(({ mark }) => mark)).toEqual(["begun", "unplayed", "unplayed"]);
});

test.each([
  ["en-GB", "MTWTFSS", "Mon", 0],
  ["en-US", "SMTWTFS", "Sun", 1],
  ["ar-EG", "SSMTWTF", "Sat", 2],
])("in %s the week runs %s", (language, initials, first, offset) => {
  const [device, firstWeekday] = [deviceThatWon(7), firstWeekdayOf(language)];
  const { days } = homeOf(device.run, firstWeekday).week;
  expect(days.map(({ initial }) => initial).join("")).toBe(initials);
  expect(days.find(({ isToday }) => isToday)).toMatchObject({
    day: "2027-03-07",
    results: [{ mark: "gold" }, {}, {}],
  });
  const month = calendar(device, { firstWeekday });
  expect([month.shortWeekdays[0], month.offset]).toEqual([first, offset]);
});

test("a day is not late if another device solved it on time, with a lesser medal", () => {
  const [first, second] = [newRun(), otherDevice()];
  winIn(openDaily(first.run), 17);
  setClock(second, "2027-01-16");
  winIn(openDaily(second.run, "2027-01-15"), 5);
  expect(calendar(second).days[14].marks[0].isLate).toBe(true);
  imported(second, exported(first));
  expect(calendar(second).days[14].marks[0].isLate).toBe(false);
});

test.each([
  ["today is solved", "2027-03-05", 3],
  ["today is still open", "2027-03-06", 3],
  ["a day was missed", "2027-03-07", 0],
  ["the date has gone back", "2027-03-04", 3],
])("the calendar's streak is that of the statistics when %s", (_, today, length) => {
  const device = deviceThatWon(1, 3, 4, 5);
  setClock(device, today);
  const { streaks } = new ProgressController(device.run).getSnapshot().statistics;
  expect([calendar(device).streaks[0].current, streaks[0].current]).toEqual([length, length]);
});

test("home reads no game from before this week", () => {
  const { run } = deviceThatWon(1, 2, 3, 4, 5, 6, 7, 8, 9);
  const load = vi.spyOn(run.saves, "load");
  homeOf(run);
  const days = new Set(load.mock.results.map(({ value }) => value.value.record.daily));
  expect([...days].sort()).toEqual(["2027-03-08", "2027-03-09"]);
});

test("each of today's puzzles has its own state", () => {
  const { dailies } = homeOf(deviceThatWon(3, 4, 5).run);
  expect(dailies).toMatchObject([
    { title: "Today's Fireball", mark: "gold" },
    { title: "Today's riddle", line: "Hard", mark: "unplayed" },
    { title: "Today's twist", line: "Mirrors and embers", mark: "unplayed" },
  ]);
});

test.each([1, 2, 3, 4, 5, 6, 7])("on %i March, home names the twist that it opens", (date) => {
  const { run } = deviceThatWon(date);
  const { line, request } = homeOf(run).dailies[2];
  expect(nameTwists(twistsOf(openMatch(run, request).store.view))).toBe(line);
});
