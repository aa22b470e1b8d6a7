// How both apps bear a long history. Each size is imported from one export, and then used.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { FIREBALL_GAMES, openMatch, TestWorld } from "@tinderbox/engine/testing";
import { range } from "../../../packages/engine/src/core/numbers.ts";
import { dailyPuzzle } from "../../../packages/engine/src/fireball/daily.ts";
import { riddleOfDay } from "../../../packages/engine/src/fireball/riddles/book.ts";
import { twistOfDay } from "../../../packages/engine/src/fireball/twists/book.ts";
import { Run } from "../../../packages/engine/src/play/run.ts";
import { localDay } from "../../../packages/engine/src/saves/days.ts";
import { COMMAND, node, scratch } from "./command.ts";
import { medians, ms, printTable } from "./measure.ts";

const COUNTS = [0, 10_000, 100_000];
const GAMES_A_DAY = 20;
const ROUNDS = 5;
const DAY_MILLISECONDS = 86_400_000;

/** The records of one day: its three dailies solved, and then Fireball and dice games, of which two are left unfinished. */
function playDay(daysAgo: number): string[] {
  const world = new TestWorld();
  let seeds = 0;
  world.freshSeed = () => `${daysAgo} ${seeds++}`;
  world.time = new Date().setHours(12) - daysAgo * DAY_MILLISECONDS;
  const run = new Run(world);
  const fireAt = (date?: string) => {
    const { store } = openMatch(run, { game: "fireball", date, isNew: true });
    for (const { cannon } of FIREBALL_GAMES[0].shots) store.play({ kind: "fire", cannon });
    const cells = date ? dailyPuzzle(date).posts : FIREBALL_GAMES[0].answer;
    store.play({ kind: "mark", cells, mark: "post" });
    return store;
  };
  fireAt(run.today).play({ kind: "answer" });
  for (const [game, { posts }] of Object.entries({
    riddle: riddleOfDay(run.today),
    twist: twistOfDay(run.today),
  })) {
    const { store } = openMatch(run, { game, date: "today" });
    for (const post of posts) store.play({ kind: "mark", cells: [post], mark: "post" });
  }
  for (const game of range(4, GAMES_A_DAY)) {
    if (game % 2 === 0) {
      const store = fireAt();
      if (game % 10 > 0) store.play({ kind: "answer" });
    } else {
      const dice = openMatch(run, { game: "elimination", isNew: true }).store;
      while (!dice.view.isOver) dice.play({ kind: "remove", tiles: dice.view.removals[0] });
    }
  }
  return world.shelf.list("games").map((id) =>
    JSON.stringify({
      ...JSON.parse(world.shelf.read(`games/${id}`)),
      seconds: 100 + (daysAgo % 100),
      par: 7,
    }),
  );
}

/** Riddles of days to come, which need no dealing and have not been played. */
const RIDDLES = range(1, ROUNDS).map((ahead) => {
  const day = localDay(new Date(Date.now() + (ahead + 2) * DAY_MILLISECONDS));
  return { day, posts: riddleOfDay(day).posts };
});

function printTimes(title: string, times: Record<string, number[]>): void {
  const row = ([name, each]: [string, number[]]): string[] => [
    name,
    ...each.map((time, at) => {
      if (name === "import") return at === 0 ? "" : `${(time / 1000).toFixed(1)} s`;
      return at === 0 ? ms(time) : `${ms(time)} (${(time / each[0]).toFixed(1)}×)`;
    }),
  ];
  printTable(title, [["stored games", ...COUNTS], ...Object.entries(times).map(row)]);
}

async function inTerminal(files: readonly string[]): Promise<Record<string, number[]>> {
  const homes = files.map((file) => `${file} home`);
  const timeIn = (rounds: number, args: string[], expected: string) =>
    medians(
      rounds,
      homes.map((home) => node([COMMAND, ...args], expected, "", home)),
    );
  const solveIn = (home: string) => {
    const riddles = [...RIDDLES];
    return () => {
      const { day, posts } = riddles.pop();
      return node([COMMAND, "riddle", "--date", day], "Solved", `mark ${posts}\n`, home)();
    };
  };
  return {
    import: await medians(
      1,
      files.map((file, at) => node([COMMAND, "import", file], "Imported", "", homes[at])),
    ),
    statistics: await timeIn(ROUNDS, ["stats"], "finished"),
    calendar: await timeIn(ROUNDS, ["calendar"], "Mon"),
    "a riddle to its end": await medians(ROUNDS, homes.map(solveIn)),
    "resume a game": await timeIn(21, ["fireball"], "shots left"),
    "start a game": await timeIn(21, ["fireball", "--new"], "shots left"),
  };
}

export async function lifetime(): Promise<void> {
  const records = range(1, Math.max(...COUNTS) / GAMES_A_DAY).flatMap(playDay);
  const files = COUNTS.map((count) => {
    const file = join(scratch, `${count}.json`);
    writeFileSync(file, `{"format":"tinderbox","version":3,"games":[${records.slice(0, count)}]}`);
    return file;
  });
  printTimes("A long history in the terminal", await inTerminal(files));
  const script = ["../web/scripts/time-lifetime.mjs", JSON.stringify({ files, riddles: RIDDLES })];
  printTimes("A long history in Chromium", JSON.parse(`${execFileSync(process.execPath, script)}`));
}
