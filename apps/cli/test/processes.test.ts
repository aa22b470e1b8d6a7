// Faults that need real processes.
import { spawnSync } from "node:child_process";
import { cannonsOf } from "@tinderbox/engine";
import { expect, test } from "vitest";
import { BUILT_COMMAND, scratchFolder, startProcess, tinderbox } from "./command.ts";

const logsIn = async (home) => {
  const { out, err } = await tinderbox("export", "", { home });
  expect(err).toBe("");
  return JSON.parse(out).games.map(({ log }) => log);
};

test.each([1, 5, 12, 23])(
  "a kill in mid-play, after %d results, leaves every shown one on disk",
  async (results) => {
    const home = scratchFolder();
    const { child, printed, ended } = startProcess(home, ["fireball", "--size", "12", "--layout", "F4"]);
    const shown = () => [...printed.out.matchAll(/^(\S+) -> \S+ \(\d/gm)].map(([, cannon]) => cannon);
    child.stdout.on("data", () => shown().length >= results && child.kill("SIGKILL"));
    child.stdin.write(
      cannonsOf(12)
        .map((cannon) => `fire ${cannon}\nmark A1\nundo\n`)
        .join(""),
    );
    await ended;

    expect((await logsIn(home))[0]).toEqual(expect.arrayContaining(shown()));
    const resumed = await tinderbox("fireball", "mark F4\nclear A1\ncheck", { home });
    expect([resumed.err, resumed.out]).toEqual(["", expect.stringContaining("\nSolved")]);
  },
);

test("four terminals that resume one game and move at once all keep their move", async () => {
  const home = scratchFolder();
  await tinderbox("fireball --layout F4", "fire top-A", { home });
  const cannons = ["left-1", "left-2", "left-7", "left-8"];
  const players = cannons.map(() => startProcess(home, ["fireball"]));
  for (const player of players) await player.sees("\n> ");
  for (const [index, { child }] of players.entries()) child.stdin.end(`fire ${cannons[index]}\n`);
  await Promise.all(players.map(({ ended }) => ended));
  expect((await logsIn(home)).sort()).toEqual(cannons.map((cannon) => ["top-A", cannon]));
});

test("the daily is the local day's", async () => {
  const days = await Promise.all(
    ["Etc/GMT+12", "Etc/GMT-14"].map(async (TZ) => {
      const { child, printed, ended } = startProcess(scratchFolder(), ["daily"], { TZ });
      child.stdin.end();
      await ended;
      return /Daily (\S+),/.exec(printed.out)[1];
    }),
  );
  expect(days[0] < days[1]).toBe(true);
});

test("a closed pipe ends a command quietly", async () => {
  const { child, printed, ended } = startProcess(scratchFolder(), [
    "fireball",
    "generate",
    "--count",
    "100000",
  ]);
  child.stdout.once("data", () => child.stdout.destroy());
  expect([(await ended)[0], printed.err]).toEqual([0, ""]);
});

test.skipIf(process.platform === "win32")(
  "a disk that fills up in mid-write leaves the last whole record",
  async () => {
    const home = scratchFolder();
    const limited = [
      "-c",
      'ulimit -f 1; exec "$@"',
      "sh",
      process.execPath,
      BUILT_COMMAND,
      "fireball",
      "--layout",
      "F4",
    ];
    const input = `fire l3\n${"mark A1\nclear A1\n".repeat(60)}mark F4\ncheck\n`;
    const { stdout, stderr } = spawnSync("sh", limited, {
      input,
      encoding: "utf8",
      env: { ...process.env, TINDERBOX_HOME: home },
    });
    expect(stdout).toContain("\nSolved");
    expect(stderr).toMatch(/^Games are not being saved[^\n]*\n$/);
    expect(await logsIn(home)).toEqual([expect.arrayContaining(["left-3", "post A1"])]);
  },
);
