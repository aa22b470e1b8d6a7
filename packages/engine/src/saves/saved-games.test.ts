import { expect, test, vi } from "vitest";
import { fire, newRun, playAll, RESUME } from "../../test/games.ts";

test("a damaged record and a newer one are reported and left alone, and the rest load", () => {
  const { run, world, fireball } = newRun();
  const [good, damaged, newer] = [1, 2, 3].map(() => fireball());
  world.shelf.write(`games/${damaged.id}`, '{"version":1,"id');
  world.shelf.write(`games/${newer.id}`, '{"version":4}');

  expect(fireball(RESUME).id).toBe(good.id);
  expect(run.storage.notices.getSnapshot()).toEqual([
    expect.stringContaining("newer version"),
    expect.stringContaining("damaged"),
  ]);
  expect(run.saves.collect()).toMatchObject({ games: { length: 1 }, problems: { length: 2 } });
  expect([damaged, newer].map(({ id }) => world.shelf.read(`games/${id}`))).toEqual([
    '{"version":1,"id',
    '{"version":4}',
  ]);
});

test("with storage failing, play goes on, the run keeps the game, and it is said once", () => {
  const { run, world, fireball } = newRun();
  for (const method of ["read", "write", "swap", "list"]) {
    vi.spyOn(world.shelf, method).mockImplementation(() => {
      throw new Error("blocked");
    });
  }
  playAll(fireball(), fire("top-A"), fire("top-B"));
  expect(fireball(RESUME).store.view.shots).toHaveLength(2);
  expect(run.storage.notices.getSnapshot()).toEqual([expect.stringContaining("not being saved")]);
});

test("starting a game lists nothing and reads no finished game", () => {
  const { world, fireball } = newRun();
  for (let game = 0; game < 20; game++) playAll(fireball(), { kind: "give-up" });
  const [list, read] = [vi.spyOn(world.shelf, "list"), vi.spyOn(world.shelf, "read")];
  const { id } = newRun(world).fireball(RESUME);
  expect(list).not.toHaveBeenCalled();
  expect(read.mock.calls.flat().filter((key) => key.startsWith("games/") && key !== `games/${id}`)).toEqual(
    [],
  );
});

test("a record with a later version's move is left as it is, and says so", () => {
  const { run, world, dice } = newRun();
  const key = `games/${dice().id}`;
  const text = world.shelf.read(key).replace('"log":[]', '"log":["end"]');
  world.shelf.write(key, text);
  expect([run.saves.collect().problems, world.shelf.read(key)]).toEqual([
    [expect.stringContaining("newer version")],
    text,
  ]);
});
