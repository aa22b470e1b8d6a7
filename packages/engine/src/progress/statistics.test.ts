import { expect, test } from "vitest";
import { fire, mark, newRun, openCode, openDaily, playAll, remove, winDaily } from "../../test/games.ts";

const at = (day, hour = 12, minute = 0) => new Date(2027, 2, day, hour, minute).getTime();
const quit = { kind: "quit" };

test("three wins, a missed day and a win give streaks of 1, 2, 3, 1", () => {
  const { run, world, statistics } = newRun();
  const streaks = [13, 14, 15, 17].map((day) => {
    world.time = at(day);
    winDaily(openDaily(run));
    return statistics().dailies[0].current;
  });
  expect([streaks, statistics().dailies[0].best]).toEqual([[1, 2, 3, 1], 3]);
  world.time = at(18);
  expect(statistics().dailies[0].current).toBe(1);
  world.time = at(19);
  expect(statistics().dailies[0].current).toBe(0);
});

test("a game from 23:59 to 00:01 counts for the day it began, and leaves the next one playable", () => {
  const { run, world, statistics } = newRun();
  world.time = at(1, 23, 59);
  const late = openDaily(run);
  world.time = at(2, 0, 1);
  winDaily(late);
  const next = openDaily(run);
  expect([late.daily, next.daily, next.store.view.isOver, next.tags]).toEqual([
    "2027-03-01",
    "2027-03-02",
    false,
    [],
  ]);
  winDaily(next);
  expect(statistics().dailies[0]).toMatchObject({ played: 2, wins: 2, current: 2, best: 2 });
});

test("only the first attempt at a daily counts, and a late one is solved but adds to no streak", () => {
  const { run, statistics } = newRun();
  playAll(openDaily(run), { kind: "give-up" });
  expect(openDaily(run).store.view.isOver).toBe(true);
  winDaily(openDaily(run, run.today, true));
  winDaily(openDaily(run, "2027-01-14"));
  expect(statistics()).toMatchObject({ games: 3, dailies: [{ played: 2, wins: 1, current: 0 }, {}, {}] });
});

test("a forgotten tab neither erases a win nor fills in a missed day", () => {
  const { run, world, statistics } = newRun();
  const forgotten = openDaily(run);
  winDaily(openDaily(run));
  expect(forgotten.store.play(fire("top-B")).reason).toBe("game-over");
  expect([forgotten.store.view.ending, statistics().dailies[0].current]).toEqual(["solved", 1]);

  world.time = at(1);
  const untouched = openDaily(run);
  world.time = at(4);
  winDaily(untouched);
  expect([untouched.tags, statistics().dailies[0].best]).toEqual([["played on another day"], 1]);
});

test("practice on the daily does not displace the real attempt", () => {
  const { run } = newRun();
  const real = openDaily(run);
  playAll(real, fire("top-A"));
  playAll(openDaily(run, run.today, true), fire("top-B"));
  expect(openDaily(run).id).toBe(real.id);
});

test("tomorrow's daily, from a friend in the east, counts when tomorrow comes", () => {
  const { run, world, statistics } = newRun();
  winDaily(openDaily(run));
  winDaily(openCode(run, openDaily(newRun().run, "2027-01-16").share().puzzleCode));
  world.time += 86_400_000;
  expect(statistics().dailies[0].current).toBe(2);
});

test("assisted, scripted and repeated games are counted as played and set no record", () => {
  const { dice, statistics } = newRun();
  playAll(dice({ seed: "ember" }), remove(9), quit);
  playAll(dice({ seed: "ember" }), remove(9), remove(4), quit);
  playAll(dice({ rolls: "6 6,1 1" }), remove(12), quit);
  const assisted = dice({ seed: "other" });
  assisted.store.assist();
  while (!assisted.store.view.isOver) playAll(assisted, remove(...assisted.store.view.removals[0]));
  dice();

  const { games, groups } = statistics();
  expect([games, groups]).toMatchObject([4, [{ name: "Elimination", games: 4, counted: 1, lowest: 69 }]]);
  expect(groups[0].histogram.filter((bar) => bar.games > 0)).toEqual([{ label: "64–71", games: 1 }]);
});

test("Fireball's figures are kept by level", () => {
  const { fireball, statistics } = newRun();
  const win = fireball({ seed: "ember" });
  playAll(win, fire("top-A"), mark(["C3", "D6", "I7", "I10"]), { kind: "answer" });
  win.annotate({ par: 4 });
  for (const level of ["classic", "easy"]) playAll(fireball({ level }), { kind: "give-up" });

  const [classic, easy] = statistics().groups;
  expect(easy).toMatchObject({ name: "Fireball, easy", lowest: null, histogram: [] });
  expect(classic.figures).toEqual({
    played: "2",
    solved: "1",
    fewestShots: "1",
    average: "1.0",
    againstPar: "-3.0",
    winsInARow: "0",
    mostInARow: "1",
  });
});
