import { expect, test, vi } from "vitest";
import { MemoryStore } from "../testing/index.ts";
import { SafeStore } from "./safe-store.ts";

test("a failed write is readable for the run, remembers what it was to replace, and is mentioned once", () => {
  const shelf = new MemoryStore();
  shelf.write("games/a", "old");
  vi.spyOn(shelf, "write").mockImplementation(() => {
    throw new Error("full");
  });
  const storage = new SafeStore(shelf);
  expect([storage.swap("games/a", "old", "new"), storage.swap("games/b", null, "other")]).toEqual([
    "failed",
    "failed",
  ]);
  expect([storage.read("games/a"), storage.expectedAfterReading("games/a", "new")]).toEqual(["new", "old"]);
  expect([storage.list("games"), storage.notices.getSnapshot().length]).toEqual([["a", "b"], 1]);
});
