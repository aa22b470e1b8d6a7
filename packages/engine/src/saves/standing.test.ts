import { expect, test } from "vitest";
import { fire, mark, newRun, openDaily, playAll, winDaily } from "../../test/games.ts";
import { dailyPuzzle } from "../fireball/daily.ts";
import { judge } from "./standing.ts";

const solveDaily = (match) => playAll(match, mark(dailyPuzzle(match.daily).posts), { kind: "answer" });

test("what was seen outweighs help, and help outweighs another copy", () => {
  expect(judge("typed", true, "seen-answer")).toBe("typed");
  expect(judge("counted", true, "seen-answer")).toBe("seen-answer");
  expect(judge("counted", true, "other-copy")).toBe("help");
  expect(judge("counted", false)).toBe("counted");
});

test.each([
  ["a shot", (copy) => playAll(copy, fire("top-B")), "other-copy"],
  ["a hint", (copy) => copy.store.assist("hint"), "other-copy"],
  ["a mark", (copy) => playAll(copy, mark(["A1"])), "counted"],
  ["the answer", (copy) => playAll(copy, { kind: "give-up" }), "seen-answer"],
])("%s in a second copy of the daily decides how the first one stands", (_, peek, standing) => {
  const { run } = newRun();
  playAll(openDaily(run), fire("top-A"));
  peek(openDaily(run, run.today, true));
  const first = openDaily(run);
  solveDaily(first);
  expect(first.standing).toBe(standing);
});

test("an assisted daily adds to the streak and to the days solved, and sets no record", () => {
  const { run, statistics } = newRun();
  const match = openDaily(run);
  match.store.assist("hint");
  winDaily(match);
  expect(statistics()).toMatchObject({
    dailies: [{ wins: 1, current: 1 }, {}, {}],
    groups: [{ wins: 1, lowest: null }],
  });
});

test("a result's standing is fixed when it ends", () => {
  const { run, statistics } = newRun();
  winDaily(openDaily(run));
  playAll(openDaily(run, run.today, true), fire("top-B"), { kind: "give-up" });
  expect([openDaily(run).standing, statistics().dailies[0].current]).toEqual(["counted", 1]);
});

test("the history shows an unfinished game's standing as it is now", () => {
  const { run, fireball } = newRun();
  playAll(fireball({ seed: "7" }), fire("top-A"));
  playAll(fireball({ seed: "7" }), fire("top-B"));
  expect(run.saves.collect().games.map(({ standing }) => standing)).toEqual(["played-before", "other-copy"]);
});
