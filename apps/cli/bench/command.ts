import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { FIREBALL_GAMES, SCRIPTED_ROLLS } from "@tinderbox/engine/testing";
import { range } from "../../../packages/engine/src/core/numbers.ts";
import { medians, ms, percentile, printTable } from "./measure.ts";

export const COMMAND = resolve("dist/tinderbox.js");
export const scratch = mkdtempSync(join(tmpdir(), "tinderbox-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Makes pipes pass for a terminal, so that the first frame can be timed on any system. */
const AS_TERMINAL = join(scratch, "as-terminal.cjs");
writeFileSync(
  AS_TERMINAL,
  "process.stdin.isTTY = process.stdout.isTTY = true; process.stdin.setRawMode = () => {};",
);

/** Times Node to its end, or with no `input` to when it prints `expected`. */
export function node(args: string[], expected: string, input: string | null, home = join(scratch, "home")) {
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
