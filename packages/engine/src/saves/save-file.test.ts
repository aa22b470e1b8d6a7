import { expect, test, vi } from "vitest";
import {
  exported,
  fire,
  imported,
  newRun,
  openCode,
  openDaily,
  openSaved,
  otherDevice,
  playAll,
  RESUME,
  remove,
  winDaily,
} from "../../test/games.ts";

const logsOf = (run) =>
  run.saves
    .collect()
    .games.map(({ record }) => `${record.log}`)
    .sort();

test("a stale window never writes over newer moves: both games are kept, and each has helped the other", () => {
  const first = newRun();
  const second = newRun(first.world);
  const fresh = first.fireball();
  playAll(fresh, fire("top-A"));
  const stale = second.fireball(RESUME);
  playAll(fresh, fire("top-B"));
  playAll(stale, fire("left-1"));
  playAll(fresh, fire("top-C"));

  expect(logsOf(first.run)).toEqual(["top-A,left-1", "top-A,top-B,top-C"]);
  expect([fresh.standing, stale.standing]).toEqual(["other-copy", "other-copy"]);
  expect(second.run.storage.notices.getSnapshot()).toEqual([expect.stringContaining("Both are kept")]);
});

test("once storage works again the whole game is saved", () => {
  const { world, fireball } = newRun();
  const match = fireball();
  vi.spyOn(world.shelf, "swap").mockImplementationOnce(() => {
    throw new Error("full");
  });
  playAll(match, fire("top-A"), fire("top-B"));
  expect(logsOf(newRun(world).run)).toEqual(["top-A,top-B"]);
});

test("a game reopened while storage fails is still the same game, and is saved when storage works", () => {
  const { run, world, fireball } = newRun();
  const first = fireball();
  const swap = vi.spyOn(world.shelf, "swap").mockImplementation(() => {
    throw new Error("full");
  });
  playAll(first, fire("top-A"));
  const again = openSaved(run, first.id);

  swap.mockRestore();
  playAll(again, fire("top-B"));
  expect([logsOf(newRun(world).run), run.storage.notices.getSnapshot().length]).toEqual([["top-A,top-B"], 1]);
});

test("two windows that make the same moves stay one game, which counts", () => {
  const first = newRun();
  const [one, other] = [first.fireball(), newRun(first.world).fireball(RESUME)];
  playAll(one, fire("top-A"));
  playAll(other, fire("top-A"), { kind: "give-up" });
  expect(logsOf(first.run)).toEqual(["top-A,give-up"]);
});

test("a game becomes practice once its answer has been seen anywhere", () => {
  const friend = newRun().fireball({ seed: "7" });
  playAll(friend, { kind: "give-up" });
  const spoilers = [
    ({ run }) => openCode(run, friend.share().gameCode),
    ({ fireball }) => fireball({ seed: "7", tutorial: true }),
    ({ fireball }) => playAll(fireball({ seed: "7" }), { kind: "give-up" }),
  ];
  for (const spoil of spoilers) {
    const session = newRun();
    const match = session.fireball({ seed: "7" });
    playAll(match, fire("top-A"));
    spoil(session);
    playAll(match, fire("top-B"));
    expect(match.tags).toEqual(["practice"]);
  }
});

test("an untouched daily in two windows is one game, which counts", () => {
  const first = newRun();
  const [one, other] = [openDaily(first.run), openDaily(newRun(first.world).run)];
  playAll(one, fire("left-5"));
  winDaily(other);
  expect(first.run.saves.collect().games).toMatchObject([
    { standing: "counted", view: { shots: { length: 2 } } },
  ]);
});

test("a dice move is never played on a roll that its window has not shown", () => {
  const first = newRun();
  const [one, other] = [first.dice({ rolls: "4 3,5 2,1 1" }), newRun(first.world).dice(RESUME)];
  playAll(one, remove(3, 4));
  playAll(other, remove(7));
  expect(logsOf(first.run)).toEqual(["remove 3 4", "remove 7"]);
});

test("an open game goes on under the id that an import has given it", () => {
  const [home, away] = [newRun(), otherDevice()];
  const match = home.fireball();
  playAll(match, fire("top-A"));
  imported(away, exported(home));
  playAll(away.fireball(RESUME), fire("left-1"));
  playAll(match, fire("top-B"));
  imported(home, exported(away));
  playAll(match, fire("top-C"));
  expect([logsOf(home.run), home.world.shelf.list("games").length]).toEqual([
    ["top-A,left-1", "top-A,top-B,top-C"],
    2,
  ]);
});

test("a record that was deleted comes back with the next move", () => {
  const { run, world, fireball } = newRun();
  const match = fireball();
  world.shelf.texts.clear();
  playAll(match, fire("top-A"));
  expect(logsOf(run)).toEqual(["top-A"]);
});
