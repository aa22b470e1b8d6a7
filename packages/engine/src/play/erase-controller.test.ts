import { expect, test } from "vitest";
import { ok, refuse } from "../core/result.ts";
import { Archive } from "../saves/archive.ts";
import { TransferController } from "../sharing/transfer-controller.ts";
import { TestWorld } from "../testing/world.ts";
import { EraseController } from "./erase-controller.ts";
import { Run } from "./run.ts";

const YES = { kind: "confirm" };

function setUp({ saved = ok("It is here."), erasePacks = async () => {} } = {}) {
  const world = new TestWorld();
  world.archive = new Archive({ exchange: async () => {}, erase: erasePacks });
  const run = new Run(world);
  const { match } = run.open({ game: "fireball", seed: "ember" });
  match.store.play({ kind: "fire", cannon: "top-A" });
  const transfer = new TransferController(run, async () => {});
  const { texts } = world.shelf;
  const erase = new EraseController(run, transfer, {
    saveExport: () => transfer.export().then(() => saved),
    removeKeys(keep) {
      for (const key of texts.keys()) if (!keep.includes(key)) texts.delete(key);
      return { isWhole: true, lines: [] };
    },
  });
  return { erase, texts, match };
}

test("a yes erases only once the question has been asked", async () => {
  const { erase, texts } = setUp();
  await erase.answer(YES);
  expect(texts.size).toBeGreaterThan(0);
  await erase.export();
  expect(erase.getSnapshot().question.details).toEqual(["Exported 1 game.", "It is here."]);
  await erase.answer(YES);
  expect(texts.size).toBe(0);
  expect(erase.getSnapshot().lines).toEqual(["Everything was erased."]);
});

test("an export that was not saved leads no further", async () => {
  const { erase } = setUp({ saved: refuse("bad-export", "The disk is full.") });
  await erase.export();
  expect(erase.getSnapshot()).toEqual({
    step: "offer",
    problems: ["The export could not be made.", "The disk is full."],
  });
});

test("an export that lacks a game leads no further", async () => {
  const { erase, texts } = setUp();
  texts.set("games/broken1", "{oops");
  await erase.export();
  expect(erase.getSnapshot().problems[0]).toContain("not complete");
});

test("a player who leaves during the export is not asked", async () => {
  const { erase } = setUp();
  await Promise.all([erase.export(), erase.answer({ kind: "cancel" })]);
  expect(erase.getSnapshot().step).toBe("kept");
});

test("a game that is still in memory is not written back", async () => {
  const { erase, texts, match } = setUp();
  erase.skipExport();
  await erase.answer(YES);
  match.store.play({ kind: "fire", cannon: "top-B" });
  expect([...texts.keys()]).toEqual([]);
});

test.each([
  [["archived"], "Not everything could be erased."],
  [[], "Everything was erased."],
])("with a blocked archive and the marks %j, it says: %s", async (marks, verdict) => {
  const { erase, texts } = setUp({ erasePacks: () => Promise.reject(new Error("blocked")) });
  for (const mark of marks) texts.set(mark, "true");
  erase.skipExport();
  await erase.answer(YES);
  expect(erase.getSnapshot().lines[0]).toBe(verdict);
  expect([...texts.keys()]).toEqual(marks);
});
