import { expect, test } from "vitest";
import { exported, fire, newRun, openDaily, otherDevice, playAll } from "../../test/games.ts";
import { MOST_PARTS_A_CHARACTER } from "../core/json.ts";
import { range } from "../core/numbers.ts";
import { TransferController } from "./transfer-controller.ts";

function largeFile() {
  const from = newRun();
  playAll(from.dice(), { kind: "quit" });
  const file = JSON.parse(exported(from));
  const games = range(1, 200).map((at) => ({
    ...file.games[0],
    id: `number${at}`,
    started: new Date(at * 1000),
  }));
  return JSON.stringify({ ...file, games });
}

test("a large import pauses with its progress, and then reports", async () => {
  const shown = [];
  const transfer = new TransferController(otherDevice().run, async () =>
    shown.push(transfer.getSnapshot().progress.text),
  );
  await transfer.import(largeFile());
  expect(shown).toEqual(
    expect.arrayContaining(["Checking the file's games: 25 of 200", "Storing the games: 175 of 200"]),
  );
  expect(transfer.getSnapshot()).toEqual({
    isBusy: false,
    progress: null,
    report: { text: "Imported 200 games; 0 already here.", isGood: true },
  });
});

test("a move that is made while an import pauses is not lost", async () => {
  const { run } = otherDevice();
  let readings = 0;
  const transfer = new TransferController(run, async () => {
    if (transfer.getSnapshot().progress.task.startsWith("Reading") && readings++ === 1)
      playAll(openDaily(run), fire("top-A"));
  });
  await transfer.import(largeFile());
  expect(openDaily(run).store.view.shots).toHaveLength(1);
});

test("an export says how many games it holds", async () => {
  const transfer = new TransferController(otherDevice().run, async () => {});
  await transfer.import(largeFile());
  await transfer.export();
  expect(transfer.getSnapshot().report).toEqual({ text: "Exported 200 games.", isGood: true });
});

test("an export of the shortest games never has too many parts for its size", () => {
  const from = newRun();
  playAll(from.dice(), { kind: "quit" });
  const line = JSON.stringify(JSON.parse(exported(from)).games[0]);
  const parts = line.replace(/"[^"]*"/g, "").match(/[[{:]/g).length;
  expect(parts / line.length).toBeLessThan(MOST_PARTS_A_CHARACTER);
});
