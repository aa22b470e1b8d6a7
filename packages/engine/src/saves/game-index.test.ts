import { expect, test, vi } from "vitest";
import {
  exported,
  fire,
  imported,
  newRun,
  openDaily,
  otherDevice,
  playAll,
  RESUME,
} from "../../test/games.ts";
import { openMatch } from "../testing/open-match.ts";

function player() {
  const session = newRun();
  playAll(openDaily(session.run), { kind: "give-up" });
  playAll(session.fireball({ seed: "7" }), fire("top-A"));
  return session;
}

function expectWhole(world) {
  const { run, fireball } = newRun(world);
  expect(openDaily(run).store.view.ending).toBe("gave-up");
  expect(fireball(RESUME).store.view.shots).toHaveLength(1);
  expect(fireball({ seed: "7" }).standing).toBe("played-before");
}

const indexKeys = ({ shelf }) => shelf.list("index").map((name) => `index/${name}`);

test("the records rebuild indexes that are gone", () => {
  const { world } = player();
  for (const key of indexKeys(world)) world.shelf.remove(key);
  expectWhole(world);
});

test("and any one that is damaged", () => {
  for (const key of indexKeys(player().world)) {
    const { world } = player();
    world.shelf.write(key, "[{");
    expectWhole(world);
  }
});

test("a fog game and a duel are resumed after an older release has left them out of its indexes", () => {
  const { run, world } = newRun();
  const requests = [
    { game: "fireball", level: "fog" },
    { game: "duel", players: "Red,Blue" },
  ];
  const [fog, duel] = requests.map((request) => openMatch(run, request));
  playAll(fog, fire("top-A"));
  playAll(duel, { kind: "hide", cells: [] });
  world.shelf.write("index/unfinished", "[]");
  world.shelf.write("index/complete", "4");
  expect(requests.map((request) => openMatch(newRun(world).run, request).id)).toEqual([fog.id, duel.id]);
});

test("a twist is resumed after the release before twists has left it out of its indexes", () => {
  const { run, world } = newRun();
  const twist = openMatch(run, { game: "twist", date: "today" });
  playAll(twist, { kind: "mark", cells: ["A1"], mark: "empty" });
  world.shelf.write("index/unfinished", "[]");
  world.shelf.write("index/complete", "5");
  expect(
    newRun(world)
      .run.saves.index.unfinished()
      .map(({ id }) => id),
  ).toEqual([twist.id]);
});

test("an import that is killed after any write is made whole by running it again", () => {
  const file = exported(player());
  for (let writes = 0, isKilled = true; isKilled; writes++) {
    const device = otherDevice();
    openDaily(device.run);
    const { shelf } = device.world;
    let atDeath = null;
    let left = writes;
    const write = vi.spyOn(shelf, "write").mockImplementation((key, text) => {
      if (left-- === 0) atDeath = new Map(shelf.texts);
      shelf.texts.set(key, text);
    });
    imported(device, file);
    write.mockRestore();
    isKilled = atDeath !== null;
    if (isKilled) Object.assign(shelf, { texts: atDeath });
    imported(newRun(device.world), file);
    expectWhole(device.world);
  }
});

test.each([
  ["half played", [fire("top-A")], "damaged-copy"],
  ["lost", [{ kind: "give-up" }], "seen-answer"],
])("after a %s daily's record is damaged, one new game takes its place", (_, moves, standing) => {
  const { run, world } = newRun();
  const first = openDaily(run);
  playAll(first, ...moves);
  world.shelf.write(`games/${first.id}`, "{oops");
  const second = openDaily(run);
  playAll(second, fire("top-B"));
  expect(openDaily(run)).toMatchObject({ id: second.id, standing });
});
