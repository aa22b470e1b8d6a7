import { expect, test } from "vitest";
import {
  exported,
  fire,
  imported,
  newRun,
  openCode,
  openDaily,
  otherDevice,
  playAll,
  winDaily,
} from "../../test/games.ts";

test("time survives a restart, even before the first move", () => {
  const { run, world } = newRun();
  openDaily(run).addTime(40);
  expect(openDaily(newRun(world).run).seconds).toBe(40);
});

test("two windows add to one time, and to one game", () => {
  const { run } = newRun();
  const first = openDaily(run);
  playAll(first, fire("left-5"));
  const second = openDaily(run);
  for (const window of [first, second, first]) window.addTime(10);
  playAll(second, fire("left-9"));
  expect(run.saves.collect().games.map(({ record }) => record.seconds)).toEqual([30]);
});

test("an import keeps the longer time of two equal copies", () => {
  const [home, away] = [newRun(), otherDevice()];
  playAll(openDaily(home.run), fire("left-5"));
  openDaily(home.run).addTime(10);
  imported(away, exported(home));
  openDaily(away.run).addTime(5);
  expect(imported(home, exported(away)).value).toBe("Imported updates to 1 game. 1 game was already here.");
  expect(openDaily(home.run).seconds).toBe(15);
});

test("the time is final at the end, and goes to a friend with the result", () => {
  const match = openDaily(newRun().run);
  match.addTime(95);
  winDaily(match);
  match.addTime(5);
  expect(openCode(otherDevice().run, match.share().puzzleCode).friends).toMatchObject([{ seconds: 95 }]);
});
