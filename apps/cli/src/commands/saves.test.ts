import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder, tinderbox } from "../../test/command.ts";
import { FileStore } from "../storage/file-store.ts";

function device() {
  const home = scratchFolder();
  return Object.assign((args, ...lines) => tinderbox(args, lines.join("\n"), { home }), { home });
}

test("a command resumes its latest game, marks and redo included; --new and a seed start another", async () => {
  const run = device();
  await run("fireball --layout F4", "fire l3", "mark A1", "empty B2", "undo", "quit");
  expect((await run("fireball", "redo")).out).toMatch(
    /as you left it.*left-3 -> top-E.*marked: A1\. Empty: B2\./s,
  );
  for (const args of ["--new", "--seed 7", "--level easy"])
    expect((await run(`fireball ${args}`, "give up")).out).not.toContain("as you left it");
  expect((await run("fireball")).out).toContain("left-3 -> top-E");
});

test("a dice game resumes at the same roll, and stays assisted", async () => {
  const run = device();
  await run("elimination --seed ember", "hint", "s");
  expect((await run("elimination", "q")).out).toMatch(/as you left it.*Dice roll: 3 1.*Score = 69/s);
  expect((await run("history")).out).toContain("Score 69, assisted");
});

test("the daily shows its result the second time, and --new is practice", async () => {
  const run = device();
  expect((await run("daily", "give up")).out).toMatch(/^Fireball: Daily \d{4}-\d\d-\d\d, 10 × 10\./);
  expect((await run("daily")).out).toContain("\nNot solved");
  expect((await run("daily --new")).lines[0]).toContain("practice");
  expect((await run("daily --date 2001-02-03")).lines[0]).toContain("played on another day");
  expect((await run("daily --date 2027-02-30")).err).toContain("a real day");
  expect(JSON.parse((await run("stats --json")).out)).toMatchObject({
    games: 1,
    daily: { played: 1, current: 0 },
  });
});

test("a made puzzle travels as a code or a link, in any case", async () => {
  const { out } = await tinderbox("fireball --layout F4", "share", {
    env: { TINDERBOX_HOME: scratchFolder(), TINDERBOX_SITE: "https://example.org/" },
  });
  const [link] = /^http\S+/m.exec(out);
  for (const text of [link, ` ${link.split("/").at(-1).toLowerCase()} `]) {
    expect((await device()(["open", text], "mark F4", "check")).out).toContain("\nSolved");
  }
  expect(await device()(["open", link.slice(0, -2)])).toMatchObject({
    status: 1,
    err: expect.stringContaining("cut short or altered"),
  });
});

test("generate's code opens its layout", async () => {
  const { code, layout } = JSON.parse((await tinderbox("fireball generate --json")).out);
  expect((await device()(["open", code], `mark ${layout}`, "check")).out).toContain("\nSolved");
});

test("export, import twice, and open a past game by its id", async () => {
  const [from, to] = [device(), device()];
  await from("fireball --seed ember", "fire tb", "give up");
  const file = join(from.home, "games.json");
  await from(["export", file]);
  expect((await from(["export", file])).err).toContain("exists already");
  writeFileSync(file, `\ufeff${readFileSync(file, "utf8").replaceAll("\n", "\r\n")}`);
  expect([(await to(["import", file])).out, (await to(["import", file])).out]).toEqual([
    "Imported 1 game; 0 already here.\n",
    "Imported 0 games; 1 already here.\n",
  ]);
  expect((await to("stats")).out).toBe((await from("stats")).out);
  const [id] = (await to("history")).out.split(" ");
  expect((await to(["history", id])).out).toContain("Details: 124,084 layouts left");
});

test("a damaged record is reported and left untouched, and the rest are counted", async () => {
  const run = device();
  for (const seed of "12") await run(`elimination --seed ${seed}`, "q");
  const file = join(run.home, "games", readdirSync(join(run.home, "games"))[0]);
  writeFileSync(file, "{oops");
  const { out, err, status } = await run("stats --json");
  expect([JSON.parse(out).games, status, readFileSync(file, "utf8")]).toEqual([1, 0, "{oops"]);
  expect(err).toContain("It is damaged.");
});

test("where nothing can be written, play goes on and says so once", async () => {
  const home = join(scratchFolder(), "a-file");
  writeFileSync(home, "");
  const { out, err } = await tinderbox("fireball --layout F4", "fire l3\nmark F4\ncheck", { home });
  expect(out).toContain("\nSolved");
  expect(err).toMatch(/^Games are not being saved[^\n]*\n$/);
});

test("an export that lacks a game fails, says which, and still holds the rest", async () => {
  const run = device();
  await run("elimination --seed 1", "q");
  writeFileSync(join(run.home, "games", "broken1.json"), "{oops");
  const { status, out, err } = await run("export");
  expect([status, JSON.parse(out).games.length]).toEqual([1, 1]);
  expect(err).toMatch(/not complete.*broken1/);
});

test("so does one whose folder of games cannot be read", async () => {
  const run = device();
  writeFileSync(join(run.home, "games"), "");
  expect(await run("export")).toMatchObject({ status: 1, err: expect.stringContaining("cannot be listed") });
});

test.each(["fireball solve -", "import -"])(
  "%s refuses deeply nested brackets in a line",
  async (command) => {
    const { status, err } = await tinderbox(
      command,
      `{"posts":${"[".repeat(100_000)}${"]".repeat(100_000)}}`,
    );
    expect([status, err]).toEqual([1, expect.stringMatching(/^error: .*nested more than 100 deep\.\n$/)]);
  },
);

test("what version 1 left in the data folder opens whole", async () => {
  const run = device();
  const stored = readFileSync(
    new URL("../../../../packages/engine/test/released/v1/shelf.json", import.meta.url),
  );
  for (const [key, text] of Object.entries(JSON.parse(stored))) new FileStore(run.home).write(key, text);
  expect((await run("fireball")).out).toMatch(/as you left it.*top-B -> left-2/s);
  expect((await run("daily --date 2027-01-15")).out).toContain("\nSolved in 1 shot!");
  expect((await run("history")).lines).toHaveLength(4);
  expect(JSON.parse((await run("export")).out).course).toEqual(["head-on"]);
});

test("the app's own share text opens, has no loopback address, and spoils nothing", async () => {
  const { out } = await device()("daily", "fire l1", "give up", "share");
  const text = out.slice(out.indexOf("Tinderbox: "));
  expect(text).not.toMatch(/127\.0|localhost/);
  expect((await device()(["open", text])).out).toMatch(/^Fireball: Daily [\d-]+, 10 × 10\.\nFind 4 posts/);
});

test("a friend's finished daily asks before it shows the answer", async () => {
  const [, code] = /your moves: (\w+)/.exec((await device()("daily", "give up", "share")).out);
  const { out } = await device()(["open", code], "n");
  expect(out).toMatch(/Look anyway\? \(y\/n\) n\nFireball: Daily/);
  expect(out).not.toContain("posts were");
});
