import { expect, test } from "vitest";
import { fire, newRun, openDaily, playAll, RESUME } from "../../../test/games.ts";
import { dailyPuzzle } from "../../fireball/daily.ts";
import { riddleOfDay } from "../../fireball/riddles/book.ts";
import { openMatch } from "../../testing/open-match.ts";
import { shareOwnLayout } from "./puzzle-codes.ts";

test("sharing a layout that happens to be a daily's costs neither streak", () => {
  const { run } = newRun();
  for (const puzzle of [dailyPuzzle(run.today), riddleOfDay(run.today)])
    shareOwnLayout(run.saves, puzzle, null);
  const riddle = openMatch(run, { game: "riddle", date: "today" });
  expect([openDaily(run).standing, riddle.standing]).toEqual(["counted", "counted"]);
});

test("sharing a guess at an unfinished game leaves that game counting", () => {
  const { run, fireball } = newRun();
  playAll(fireball({ seed: "ember" }), fire("top-B"));
  shareOwnLayout(run.saves, { rules: "fireball", size: 10, posts: ["C3", "D6", "I7", "I10"] }, 18);
  expect(fireball(RESUME).standing).toBe("counted");
});
