import { expect, test } from "vitest";
import { exported, imported, openSaved } from "../../../../test/games.ts";
import { timedRun } from "../../../../test/timed.ts";
import { describeTime } from "../../../saves/results.ts";
import { statisticsSceneOf } from "../../progress/statistics-scene.ts";
import { endingOf } from "./ending.ts";

/** Each win is its seconds and its hints. */
function winEasy(...wins) {
  const device = timedRun();
  const endings = wins.map((win, seed) =>
    device.solve(device.open({ grade: "easy", seed: `${seed}` }), ...win),
  );
  return { ...device, endings };
}

test("only a game that counts sets a best, and a new one is cheered", () => {
  expect(winEasy([90], [100], [20, 1], [65]).endings.map(({ best }) => best)).toEqual([
    { text: "That is your best so far for easy riddles.", isNew: false },
    { text: "Your best for easy riddles is 1:30.", isNew: false },
    { text: "Your best for easy riddles is 1:30.", isNew: false },
    { text: "That is a new best for easy riddles! It beats 1:30.", isNew: true },
  ]);
});

test("of two times on one riddle only the better counts, so it beats no earlier best", () => {
  const [phone, laptop] = [timedRun(), timedRun()];
  phone.solve(phone.open(), 90);
  laptop.wait(200);
  laptop.world.freshSeed();
  const match = laptop.open();
  laptop.solve(match, 60);
  imported(laptop, exported(phone));
  expect(endingOf(openSaved(laptop.run, match.id), null).best.text).toMatch(/^That is your best so far/);
});

test("the next grade is offered after three wins in a row with no help, until it has been solved", () => {
  const { endings, open, solve } = winEasy([9], [9, 1], [9], [9], [9]);
  expect(endings.map(({ suggestion }) => suggestion?.request)).toEqual([
    ...Array(4).fill(undefined),
    { game: "riddle", grade: "medium" },
  ]);
  solve(open({ grade: "medium", seed: "1" }), 9);
  expect(solve(open({ grade: "easy", seed: "9" }), 9).suggestion).toBeNull();
});

test("statistics give the times of a grade's wins that count", () => {
  const card = statisticsSceneOf(winEasy([90], [5, 1], [60]).statistics()).cards.at(-1);
  expect(card.figures).toEqual(
    expect.arrayContaining([
      { label: "Best time", text: "1:00" },
      { label: "Average time", text: "1:15" },
    ]),
  );
  expect(card.trend.points.map(({ text }) => text)).toEqual(["1:30", "1:00"]);
});

test("a shared daily gives its grade, time and hints", () => {
  const { open, solve } = timedRun();
  const match = open({ date: "2027-01-15" });
  solve(match, 75);
  expect(match.share().result[0]).toBe(
    "Tinderbox: Daily riddle 2027-01-15, hard · Solved in 1:15 · no hints",
  );
});

test.each([
  [[50], [60], "You did better."],
  [[70], [60], "Your friend did better."],
  [[200, 1], [10, 2], "You did better."],
  [[60], [60], "It is a tie."],
  [[60], [0], "It is a tie. A game that was not timed is compared on hints alone."],
  [[60, 1], [0], "Your friend did better."],
])("seconds and hints of %j against a friend's %j", (own, theirs, text) => {
  const [friend, player] = [timedRun(), timedRun()];
  const sent = friend.open();
  friend.solve(sent, ...theirs);
  player.wait(1);
  const match = player.open({ code: sent.share().puzzleCode });
  player.solve(match, ...own);
  expect(match.contest.text).toBe(text);
});

test("a long time has hours", () => {
  expect([5, 725, 3725].map(describeTime)).toEqual(["0:05", "12:05", "1:02:05"]);
});

test("a riddle's line is its time and the player's best", () => {
  expect(winEasy([90], [100], [65]).endings.map(({ line }) => line)).toEqual([
    "Your time is 1:30 · Your best so far",
    "Your time is 1:40 · Your best is 1:30",
    "Your time is 1:05 · A new best!",
  ]);
});

test("a daily win gives the streak, and leads to Share and to the day's other puzzle", () => {
  const { open, solve, world } = timedRun();
  solve(open({ date: "today" }), 60);
  world.time += 24 * 60 * 60 * 1000;
  const match = open({ date: "today" });
  expect(solve(match, 60).line).toMatch(/ · A streak of 2$/);
  const { buttons } = endingOf(match, null, () => true);
  expect(buttons.map(({ label }) => label)).toEqual(["Share", "Solution", "Today's Fireball"]);
});
