import { expect, test, vi } from "vitest";
import {
  exported,
  fire,
  imported,
  newRun,
  openDaily,
  openSaved,
  otherDevice,
  playAll,
  winDaily,
} from "../../test/games.ts";
import { finishInTurns } from "../core/steps.ts";
import { importing } from "../sharing/transfer.ts";
import { TransferController } from "../sharing/transfer-controller.ts";
import { transferWords } from "../words/transfer.ts";
import { Archive } from "./archive.ts";
import { packed } from "./make-room.ts";

const pause = async () => {};

/** One window's hold on a database of packs. */
function packStore(database) {
  let seen = 0;
  return {
    async exchange(take) {
      if (database.isBlocked) throw new Error("blocked");
      const added = take(database.packs.slice(seen));
      if (added.length > 0 && database.isFull) throw new Error("full");
      seen = database.packs.push(...added);
      if (added.length > 0) await database.afterAdding?.();
    },
  };
}

async function windowOn(world, database) {
  const archive = new Archive(packStore(database));
  await archive.refresh();
  return newRun(
    Object.assign(Object.create(world), {
      archive,
      freshSeed: () => world.freshSeed(),
      now: () => world.now(),
    }),
  );
}

/** A won daily, a game left half-played, and then 110 that were given up. */
function keenPlayer() {
  const player = newRun();
  winDaily(openDaily(player.run));
  const left = player.fireball({ level: "easy", seed: "left" });
  playAll(left, fire("top-A"));
  const ids = Array.from({ length: 110 }, (_, seed) => {
    const match = player.fireball({ level: "easy", seed: `${seed}` });
    playAll(match, { kind: "give-up" });
    return match.id;
  });
  return { ...player, ids, left, database: { packs: [] }, whole: exported(player) };
}

test("older games leave the store, and the latest and the unfinished stay", async () => {
  const { world, database, ids, left, whole } = keenPlayer();
  expect(await (await windowOn(world, database)).run.makeRoom(pause)).toBe(true);
  expect(world.shelf.list("games").sort()).toEqual([left.id, ...ids.slice(-50)].sort());
  expect(world.shelf.list("index").length).toBeLessThan(55);
  expect(exported(await windowOn(world, database))).toBe(whole);
});

test("an archived game can be opened, is still its day's result, and makes its puzzle practice", async () => {
  const { world, database, ids } = keenPlayer();
  await (await windowOn(world, database)).run.makeRoom(pause);
  const { run, fireball } = await windowOn(world, database);
  expect(openSaved(run, ids[0]).store.view.ending).toBe("gave-up");
  expect(openDaily(run).store.view.ending).toBe("solved");
  expect(run.saves.entries().entries).toHaveLength(112);
  expect(fireball({ level: "easy", seed: "0" }).standing).toBe("seen-answer");
});

test.each(["isBlocked", "isFull"])("no game leaves the store if the archive %s", async (fault) => {
  const { world, database } = keenPlayer();
  database[fault] = true;
  expect(await (await windowOn(world, database)).run.makeRoom(pause)).toBe(false);
  expect(world.shelf.list("games")).toHaveLength(112);
});

test("a window that closes between adding and removing leaves each game once, and the next one finishes the move", async () => {
  const { world, database, whole } = keenPlayer();
  database.afterAdding = () => new Promise(() => {});
  void (await windowOn(world, database)).run.makeRoom(pause);
  await vi.waitFor(() => expect(database.packs).toHaveLength(1));
  const next = await windowOn(world, database);
  expect(next.run.saves.entries().entries).toHaveLength(112);
  await next.run.makeRoom(pause);
  expect([database.packs.length, world.shelf.list("games").length]).toEqual([1, 51]);
  expect(exported(next)).toBe(whole);
});

test("two windows that move at once store each game once", async () => {
  const { world, database, whole } = keenPlayer();
  const windows = [await windowOn(world, database), await windowOn(world, database)];
  await Promise.all(windows.map(({ run }) => run.makeRoom(pause)));
  expect(database.packs).toHaveLength(1);
  expect(windows.map(exported)).toEqual([whole, whole]);
});

test("a stale copy that a release without an archive writes under an archived id does not replace the result", async () => {
  const { world, database, ids } = keenPlayer();
  const record = JSON.parse(world.shelf.read(`games/${ids[0]}`));
  await (await windowOn(world, database)).run.makeRoom(pause);
  world.shelf.write(`games/${ids[0]}`, JSON.stringify({ ...record, log: ["top-B"], ended: null }));
  const { run } = await windowOn(world, database);
  await run.makeRoom(pause);
  const copies = run.saves.collect().games.filter((saved) => saved.record.puzzle === record.puzzle);
  expect(copies.map((saved) => saved.record.log.join()).sort()).toEqual(["give-up", "top-B"]);
  expect(openSaved(run, ids[0]).store.view.ending).toBe("gave-up");
});

test("a daily that ends while the store is full is kept in the archive", async () => {
  const [{ world }, database] = [newRun(), { packs: [] }];
  const { run } = await windowOn(world, database);
  const write = vi.spyOn(world.shelf, "write").mockImplementation(() => {
    throw new Error("full");
  });
  winDaily(openDaily(run));
  await run.makeRoom(pause);
  expect(run.storage.hasUnsaved).toBe(false);
  write.mockRestore();
  expect(openDaily((await windowOn(world, database)).run).store.view.ending).toBe("solved");
});

test("damaged entries are made again from the records, and stored", async () => {
  const { world, database } = keenPlayer();
  await (await windowOn(world, database)).run.makeRoom(pause);
  database.packs[0] = { ...database.packs[0], entries: "[{" };
  const { run } = await windowOn(world, database);
  expect(openDaily(run).store.view.ending).toBe("solved");
  await run.makeRoom(pause);
  expect((await windowOn(world, database)).run.saves.archive.entries.size).toBe(61);
});

test("an archive that cannot be read is missed by the export, and stops an import", async () => {
  const { world, database, whole } = keenPlayer();
  await (await windowOn(world, database)).run.makeRoom(pause);
  database.isBlocked = true;
  const player = await windowOn(world, database);
  const transfer = new TransferController(player.run, pause);
  await transfer.export();
  expect(transfer.getSnapshot().report.text).toMatch(/not complete.*older games cannot be read/);
  expect(imported(player, whole).ok).toBe(false);
});

test("a large import goes straight to the archive, and a second adds nothing", async () => {
  const { database, whole } = keenPlayer();
  const { world } = otherDevice();
  const player = await windowOn(world, database);
  const transfer = new TransferController(player.run, pause);
  await transfer.import(whole);
  await transfer.import(whole);
  expect(transfer.getSnapshot().report.text).toBe("Imported 0 games; 112 already here.");
  expect([database.packs.length, world.shelf.list("games").length]).toEqual([1, 51]);
  expect(exported(await windowOn(world, database))).toBe(whole);
});

/** Two windows open one archived game. The second gives it up, which sends it back to the archive. */
async function overtakenWindow() {
  const { world, database, left } = keenPlayer();
  const first = await windowOn(world, database);
  await first.run.makeRoom(pause);
  await first.run.saves.archive.add(() => [packed(first.run.saves.load(left.id).value)]);
  world.shelf.remove(`games/${left.id}`);
  const match = openSaved(first.run, left.id);
  const { run } = await windowOn(world, database);
  playAll(openSaved(run, left.id), { kind: "give-up" });
  await run.makeRoom(pause);
  await first.run.saves.archive.refresh();
  expect(world.shelf.read(`games/${left.id}`)).toBeNull();
  return { run, match, id: left.id };
}

test("a move in a game that has since ended in the archive does not hide that result", async () => {
  const { run, match, id } = await overtakenWindow();
  playAll(match, fire("top-B"));
  expect(openSaved(run, id).store.view.ending).toBe("gave-up");
  expect(match.standing).toBe("seen-answer");
});

test("a window follows a game that has since ended in the archive", async () => {
  const { match } = await overtakenWindow();
  match.follow();
  expect(match.isOver).toBe(true);
});

test("what could not be written is saved once another window has made room", async () => {
  const { world } = newRun();
  const { run } = await windowOn(world, { packs: [] });
  vi.spyOn(world.shelf, "swap").mockImplementationOnce(() => {
    throw new Error("full");
  });
  run.saves.answers.add("puzzle", true);
  await run.makeRoom(pause);
  expect(newRun(world).run.saves.answers.on("puzzle")).toBe(true);
});

test("an export is not called complete if the archive has stopped answering", async () => {
  const { world, database } = keenPlayer();
  const { run } = await windowOn(world, database);
  await (await windowOn(world, database)).run.makeRoom(pause);
  database.isBlocked = true;
  await run.saves.archive.refresh();
  const transfer = new TransferController(run, pause);
  await transfer.export();
  expect(transfer.getSnapshot().report.text).toMatch(/not complete/);
});

test("an import that is under way adds nothing to the archive once erasing has begun", async () => {
  const { database, whole } = keenPlayer();
  const { run } = await windowOn(otherDevice().world, database);
  const steps = importing(run, whole);
  while (steps.next().value.task !== transferWords.storing());
  run.storage.close();
  expect((await finishInTurns(steps, pause)).ok).toBe(false);
  expect(database.packs).toEqual([]);
});

test("an export has an archived result that a stale copy stands before", async () => {
  const { world, database, ids } = keenPlayer();
  const record = JSON.parse(world.shelf.read(`games/${ids[0]}`));
  await (await windowOn(world, database)).run.makeRoom(pause);
  world.shelf.write(`games/${ids[0]}`, JSON.stringify({ ...record, log: ["top-B"], ended: null }));
  const other = otherDevice();
  imported(other, exported(await windowOn(world, database)));
  const copies = other.run.saves.collect().games.filter((saved) => saved.record.puzzle === record.puzzle);
  expect(copies.map((saved) => saved.record.log.join()).sort()).toEqual(["give-up", "top-B"]);
});

test("a pack as 0.4.0 stores it opens, even if its entries are of no use", async () => {
  const records =
    'oam1ietcwg9d {"version":3,"id":"oam1ietcwg9d","origin":null,"game":"fireball","puzzle":"fireball 10 18 fair C3 D6 I7 I10","log":["top-B","give-up"],"standing":"counted","started":"2027-01-14T12:00:05.000Z","ended":"2027-01-14T12:01:05.000Z","day":"2027-01-14","daily":null,"par":4,"seconds":0}';
  const { run } = await windowOn(newRun().world, { packs: [{ entries: "[0,[]]", records }] });
  expect(run.saves.entries().entries).toMatchObject([{ id: "oam1ietcwg9d", isGivenUp: true, par: 4 }]);
});
