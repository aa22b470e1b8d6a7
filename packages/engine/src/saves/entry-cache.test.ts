import { expect, test, vi } from "vitest";
import { fire, newRun, openSaved, playAll } from "../../test/games.ts";

/** 60 finished games and then 60 unfinished, of which the first 10 are too old to be listed to go on with. */
function player() {
  const session = newRun();
  const ids = Array.from({ length: 120 }, (_, seed) => {
    const match = session.fireball({ level: "easy", seed: `${seed}` });
    playAll(match, fire("top-A"), ...(seed < 60 ? [{ kind: "give-up" }] : []));
    return match.id;
  });
  session.run.saves.entries();
  return { ...session, ids };
}

const entryIn = (world, id) =>
  newRun(world)
    .run.saves.entries()
    .entries.find((entry) => entry.id === id);

test("stored entries equal those that the records give", () => {
  const { world } = player();
  const stored = newRun(world).run.saves.entries();
  world.shelf.write("index/entries", "[{");
  expect(newRun(world).run.saves.entries()).toEqual(stored);
});

test("a later run reads no finished game's record", () => {
  const { world, ids } = player();
  const read = vi.spyOn(world.shelf, "read");
  newRun(world).run.saves.entries();
  expect(read.mock.calls.filter(([key]) => ids.slice(0, 60).includes(key.slice("games/".length)))).toEqual(
    [],
  );
});

test("an old unfinished game that is played out gets its result", () => {
  const { world, run, ids } = player();
  playAll(openSaved(run, ids[60]), { kind: "give-up" });
  expect(entryIn(world, ids[60]).isOver).toBe(true);
});

test("a par that is worked out late reaches its entry", () => {
  const { world, run, ids } = player();
  run.saves.annotate(ids[0], { par: 5 });
  expect(entryIn(world, ids[0]).par).toBe(5);
});

test("a record that is removed loses its entry", () => {
  const { world, ids } = player();
  world.shelf.remove(`games/${ids[0]}`);
  expect(entryIn(world, ids[0])).toBeUndefined();
});
