import { mkdirSync, readdirSync, readFileSync, renameSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { scratchFolder } from "../../test/command.ts";
import { FileStore } from "./file-store.ts";

test("a swap happens only over the expected text, and leaves nothing else behind", () => {
  const folder = join(scratchFolder(), "with space é");
  const shelf = new FileStore(folder);
  expect([shelf.read("games/a"), shelf.list("games")]).toEqual([null, []]);
  expect([
    shelf.swap("games/a", null, "1"),
    shelf.swap("games/a", null, "2"),
    shelf.swap("games/a", "1", "3"),
  ]).toEqual([true, false, true]);
  expect([shelf.read("games/a"), readdirSync(join(folder, "games"))]).toEqual(["3", ["a.json"]]);
});

test("what a killed process left behind is no game, and its lock holds nobody up", () => {
  const folder = scratchFolder();
  const lock = join(folder, "games", "a.json.lock");
  mkdirSync(lock, { recursive: true });
  utimesSync(lock, 0, 0);
  writeFileSync(join(folder, "games", "a.json.12345"), "{");
  const shelf = new FileStore(folder);
  expect([shelf.swap("games/a", null, "1"), shelf.list("games")]).toEqual([true, ["a"]]);
});

vi.mock("node:fs", { spy: true });

test.each(["EPERM", "EBUSY", "EACCES"])(
  "a file that Windows reports as busy with %s is waited for",
  (code) => {
    const store = new FileStore(scratchFolder());
    const busy = () => {
      throw Object.assign(new Error("busy"), { code });
    };
    vi.mocked(renameSync).mockImplementationOnce(busy);
    store.write("games/a", "1");
    vi.mocked(readFileSync).mockImplementationOnce(busy);
    expect(store.read("games/a")).toBe("1");
  },
);

test("old drafts and locks are removed, but not a draft that is being written or another program's file", () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "games", "b.json.lock"), { recursive: true });
  const old = ["games/b.json.123", "course.json.123", "notes.json.1"];
  for (const name of [...old, "games/c.json.456"]) writeFileSync(join(folder, name), "{");
  for (const name of [...old, "games/b.json.lock"]) utimesSync(join(folder, name), 0, 0);
  const store = new FileStore(folder);
  for (const key of ["games/a", "course"]) store.write(key, "1");
  expect([readdirSync(folder), readdirSync(join(folder, "games"))]).toEqual([
    ["course.json", "games", "notes.json.1"],
    ["a.json", "c.json.456"],
  ]);
});
