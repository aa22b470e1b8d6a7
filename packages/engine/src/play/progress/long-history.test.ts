import { expect, test, vi } from "vitest";
import { mark, newRun, openSaved, playAll, remove } from "../../../test/games.ts";
import { range } from "../../core/numbers.ts";
import { finish } from "../../core/steps.ts";
import { DICE_RULES } from "../../dice/rule-sets.ts";
import { riddleOfDay } from "../../fireball/riddles/book.ts";
import { openMatch } from "../../testing/open-match.ts";
import { riddleEndingOf } from "../games/fireball/riddle-ending.ts";
import { Run } from "../run.ts";
import { tallyOf } from "../seats/tally.ts";
import { riddleChoicesOf } from "../setup/riddle-choices.ts";
import { CalendarController } from "./calendar-controller.ts";
import { progressOf } from "./controller.ts";

const DAYS = 120;
const DAY_MILLISECONDS = 86_400_000;

/** Each day has a daily riddle, a game of dice, a match, and a game that was only dealt. */
function longHistory() {
  const { run, world, dice } = newRun();
  const days = range(1, DAYS).map((seed) => {
    world.time += DAY_MILLISECONDS;
    const riddle = openMatch(run, { game: "riddle", date: run.today });
    riddle.addTime(1000 - seed);
    playAll(riddle, mark(riddleOfDay(run.today).posts));
    playAll(dice({ seed: `${seed}` }), { kind: "quit" });
    const table = openMatch(run, { game: "table", players: ["Red", "Blue"], rounds: "1", isNew: true });
    while (!table.isOver) {
      const [tiles] = table.store.view.box.removals;
      playAll(table, tiles ? remove(...tiles) : { kind: "throw", dice: 2 });
    }
    dice({ seed: `dealt ${seed}` });
    return { riddle: riddle.id, table: table.id };
  });
  finish(run.saves.index.rebuilding());
  return { world, ...days.at(-1) };
}

const { world, riddle, table } = longHistory();

test.each([
  ["the statistics", (run) => progressOf(run).totals.games, 3 * DAYS],
  ["the history's count", (run) => progressOf(run).history.length, 3 * DAYS],
  ["a page of the history", (run) => progressOf(run).history.slice(100, 110).length, 10],
  ["the calendar", (run) => new CalendarController(run).getSnapshot().streaks[1].current, DAYS],
  ["a daily's streak", (run) => openSaved(run, riddle).streak, DAYS],
  ["a riddle's ending", (run) => riddleEndingOf(openSaved(run, riddle)).best.isNew, true],
  ["the riddle chooser", (run) => riddleChoicesOf(run).some(({ note }) => note === "Best 14:40"), true],
  ["the best dice score", (run) => run.lowestScoresOf(DICE_RULES.elimination).best, 78],
  [
    "a tally",
    (run) =>
      tallyOf(openSaved(run, table), "Matches")
        .match(/\d+/g)
        .reduce((total, count) => total + Number(count), 0),
    DAYS,
  ],
])("%s comes from a few records of a long history", (_, ask, answer) => {
  const run = new Run(world);
  const load = vi.spyOn(run.saves, "load");
  expect(ask(run)).toBe(answer);
  expect(new Set(load.mock.calls.flat()).size).toBeLessThan(DAYS / 3);
});
