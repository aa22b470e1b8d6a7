import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { SettingsStore } from "@tinderbox/engine/play";
import { expect, test } from "vitest";
import { scratchFolder, tinderbox } from "../../test/command.ts";
import { eraseFiles } from "./erase-files.ts";
import { openRun } from "./open-run.ts";

const allIn = (folder) => readdirSync(folder, { recursive: true }).sort();

async function played() {
  const home = scratchFolder();
  await tinderbox("fireball --seed ember", "fire top-A\n", { home });
  return { home, record: join(home, "games", readdirSync(join(home, "games"))[0]) };
}

function put(home, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text);
  }
}

test("it removes our files, a ruined record, a crash's leftovers and the emptied folders", async () => {
  const { home, record } = await played();
  writeFileSync(`${record}.123`, readFileSync(record));
  mkdirSync(`${record}.lock`);
  writeFileSync(record, "{oops");
  expect(eraseFiles(home)).toEqual({ isWhole: true, lines: [] });
  expect(allIn(home)).toEqual([]);
});

test("it leaves other files, and names those that could have been ours", async () => {
  const { home, record } = await played();
  const others = {
    "settings.json": '{"theme":"dark"}',
    "tinderbox-2027-01-01.json": (await tinderbox("export", "", { home })).out,
    "games/tetris.json": '{"score":3}',
    "games/old/abcdef123456.json": readFileSync(record, "utf8"),
    "index/pages.json": "{}",
  };
  put(home, others);
  const { lines } = eraseFiles(home);
  expect(allIn(home)).toEqual([...Object.keys(others), "games", "games/old", "index"].sort());
  expect(lines.slice(1)).toEqual([
    `  ${join(home, "games/tetris.json")}`,
    `  ${join(home, "settings.json")}`,
  ]);
});

test("of settings that were added to another program's, only ours go", () => {
  const home = scratchFolder();
  put(home, { "settings.json": '{"font":"serif"}' });
  new SettingsStore(openRun({ env: { TINDERBOX_HOME: home } }).storage).change({ bell: true });
  eraseFiles(home);
  expect(readFileSync(join(home, "settings.json"), "utf8")).toBe('{"font":"serif"}');
});

test("it follows no link, and says that it could not erase there", async () => {
  const elsewhere = await played();
  const home = scratchFolder();
  symlinkSync(dirname(elsewhere.record), join(home, "games"), "junction");
  expect(eraseFiles(home)).toMatchObject({ isWhole: false, lines: { 1: `  ${join(home, "games")}` } });
  expect(readdirSync(dirname(elsewhere.record))).toHaveLength(1);
});
