import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { FIREBALL_GAMES, openMatch, SCRIPTED_ROLLS, TestWorld } from "@tinderbox/engine/testing";
import { range } from "../../../packages/engine/src/core/numbers.ts";
import { Run } from "../../../packages/engine/src/play/run.ts";
import { medians, ms, percentile, printTable } from "./measure.ts";

const COMMAND = resolve("dist/tinderbox.js");
const scratch = mkdtempSync(join(tmpdir(), "tinderbox-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Makes pipes pass for a terminal, so that the first frame can be timed on any system. */
const AS_TERMINAL = join(scratch, "as-terminal.cjs");
writeFileSync(
  AS_TERMINAL,
  "process.stdin.isTTY = process.stdout.isTTY = true; process.stdin.setRawMode = () => {};",
);

/** Times Node to its end, or with no `input` to when it prints `expected`. */
function node(args: string[], expected: string, input: string | null, home = join(scratch, "home")) {
  return async (): Promise<number> => {
    const start = performance.now();
    const child = spawn(process.execPath, args, {
      env: { ...process.env, TERM: "xterm", TINDERBOX_HOME: home },
    });
    let [printed, shownAt] = ["", 0];
    child.stdout.on("data", (chunk) => {
      printed += chunk;
      if (input !== null || shownAt > 0 || !printed.includes(expected)) return;
      shownAt = performance.now();
      child.kill();
    });
    if (input !== null) child.stdin.end(input);
    await once(child, "close");
    assert.ok(printed.includes(expected));
    return (shownAt || performance.now()) - start;
  };
}

export async function start(): Promise<void> {
  const [{ shots, answer }] = FIREBALL_GAMES;
  const fireball = `${shots.map(({ cannon }) => `fire ${cannon}\n`).join("")}mark ${answer}\ncheck\n`;
  const runs = {
    "`node -e 0`": node(["-e", "0"], "", ""),
    "a whole plain Elimination": node(
      [COMMAND, "elimination", "--rolls", SCRIPTED_ROLLS.stuckOn44],
      "Score = 44",
      "v\nv\ns\ns\nq\nn\n",
    ),
    "a whole plain classic Fireball, with par": node(
      [COMMAND, "fireball", "--seed", "ember"],
      "Solved",
      fireball,
    ),
    "the menu's first frame": node(["-r", AS_TERMINAL, COMMAND], "Open a code", null),
    "Fireball's first frame": node(["-r", AS_TERMINAL, COMMAND, "fireball", "--new"], "shots left", null),
  };
  const times = await medians(21, Object.values(runs));
  const rows = Object.keys(runs).map((name, index) => [
    name,
    ms(times[index]),
    `${(times[index] / times[0]).toFixed(1)}×`,
  ]);
  printTable("Starting", [["run", "median", "against bare Node"], ...rows]);
}

export async function expert(): Promise<void> {
  const game = (seed: number) =>
    node([COMMAND, "fireball", "--level", "expert", "--seed", `${seed}`], "Par ", "give up\n");
  const seeds = range(1, 50);
  const [bare, ...times] = await medians(3, [node(["-e", "0"], "", ""), ...seeds.map(game)]);
  const row = (name: string, time: number): string[] => [name, ms(time), `${(time / bare).toFixed(1)}×`];
  const slowest = Math.max(...times);
  printTable("A whole plain expert game with par, on seeds 1 to 50", [
    ["run", "time", "against bare Node"],
    row("the median seed", percentile(times, 0.5)),
    row(`the slowest, seed ${seeds[times.indexOf(slowest)]}`, slowest),
  ]);
}

/** A data folder with this many games: half of each kind, and one in ten unfinished. */
function homeWith(count: number): string {
  const world = new TestWorld();
  const run = new Run(world);
  for (let game = 0; game < count; game += 2) {
    const { store } = openMatch(run, { game: "fireball", isNew: true });
    for (const { cannon } of FIREBALL_GAMES[0].shots) store.play({ kind: "fire", cannon });
    store.play({ kind: "mark", cells: FIREBALL_GAMES[0].answer, mark: "post" });
    if (game % 10 > 0) store.play({ kind: "answer" });
    const dice = openMatch(run, { game: "elimination", isNew: true }).store;
    while (!dice.view.isOver) dice.play({ kind: "remove", tiles: dice.view.removals[0] });
  }
  const home = join(scratch, `${count} games`);
  for (const [key, text] of world.shelf.texts) {
    mkdirSync(dirname(join(home, key)), { recursive: true });
    writeFileSync(join(home, `${key}.json`), text);
  }
  return home;
}

export async function history(): Promise<void> {
  const counts = [0, 2500, 5000, 10_000];
  const homes = counts.map(homeWith);
  const timeIn = (rounds: number, args: string[], expected: string) =>
    medians(
      rounds,
      homes.map((home) => node([COMMAND, ...args], expected, "", home)),
    );
  const stats = await timeIn(3, ["stats", "--json"], '"games"');
  const resuming = await timeIn(21, ["fireball"], "shots left");
  const starting = await timeIn(21, ["fireball", "--new"], "shots left");
  const against = (times: number[], index: number): string =>
    `${ms(times[index])} (${(times[index] / times[0]).toFixed(2)}×)`;
  printTable("With a history", [
    ["stored games", "start a game", "resume one", "`stats`"],
    ...counts.map((count, index) => [
      count,
      against(starting, index),
      against(resuming, index),
      ms(stats[index]),
    ]),
  ]);
}
