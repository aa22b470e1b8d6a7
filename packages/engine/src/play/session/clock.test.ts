import { expect, test } from "vitest";
import { mark, playAll } from "../../../test/games.ts";
import { timedRun } from "../../../test/timed.ts";

test("the time runs up to the last post, and no further", () => {
  const { open, wait, solve } = timedRun();
  const match = open();
  expect(solve(match, 127).verdict).toBe("Solved! Your time is 2:07.");
  wait(20, match);
  match.clock.stop();
  expect(match.seconds).toBe(127);
});

test("it stops while the riddle is out of sight", () => {
  const { open, wait, solve } = timedRun();
  const match = open();
  wait(12, match);
  match.clock.stop();
  wait(100, match);
  match.clock.start();
  solve(match, 3);
  expect(match.seconds).toBe(15);
});

test("it stops after five minutes with no input, and goes on with the next", () => {
  const { open, wait, solve } = timedRun();
  const match = open();
  wait(1000, match);
  expect(match.clock.face.getSnapshot()).toBe("5:00, paused");
  match.clock.noteInput();
  solve(match, 200);
  expect(match.seconds).toBe(500);
});

test.each([{ grade: "easy", seed: "1" }, { grade: "easy" }, { date: "2027-01-11" }])(
  "thinking before the first mark on %j survives a kill, but for the last few seconds",
  (options) => {
    const { open, wait, world } = timedRun();
    wait(43, open(options));
    expect(timedRun(world).open(options).seconds).toBe(40);
  },
);

test.each([3_600_000, 10_000, -3_600_000])("a jump of %i ms in the system's clock adds nothing", (jump) => {
  const { open, wait, solve, world } = timedRun();
  const match = open();
  wait(8, match);
  world.time += jump;
  match.clock.tick();
  solve(match, 4);
  expect(match.seconds).toBe(12);
});

test.each([{ grade: "easy", seed: "1" }, { date: "2027-01-11" }])(
  "two windows on %j count each second once",
  (options) => {
    const { open, wait, solve, run } = timedRun();
    const first = open(options);
    wait(7, first);
    const second = open(options);
    wait(60, first, second);
    playAll(first, mark(["A1"], "maybe"));
    first.clock.stop();
    second.clock.settle();
    solve(second, 10);
    expect(run.saves.collect().games.map(({ record }) => record.seconds)).toEqual([77]);
  },
);

test("a window that was left alone goes on from the time spent in another", () => {
  const { open, wait, solve } = timedRun();
  const first = open();
  wait(400, first);
  const second = open();
  wait(50, first, second);
  second.clock.stop();
  first.clock.noteInput();
  solve(first, 4);
  expect(first.seconds).toBe(354);
});

test("a riddle from an older version stays untimed", () => {
  const { open, solve, world } = timedRun();
  const key = `games/${open().id}`;
  world.shelf.write(key, JSON.stringify({ ...JSON.parse(world.shelf.read(key)), seconds: null }));
  expect(solve(open(), 30)).toMatchObject({ verdict: "Solved! Well done.", best: null });
});
