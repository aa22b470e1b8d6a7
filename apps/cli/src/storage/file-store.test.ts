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
