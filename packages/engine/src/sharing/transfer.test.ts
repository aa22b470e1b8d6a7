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
  remove,
  winDaily,
} from "../../test/games.ts";
import { finish } from "../core/steps.ts";
import { writeExport } from "./export-file.ts";

function player() {
  const session = newRun();
  winDaily(openDaily(session.run));
  playAll(session.dice({ seed: "ember" }), remove(9), { kind: "quit" });
  playAll(session.fireball(), fire("top-A"));
  return session;
}

test("an import brings everything, and a second one adds nothing", () => {
  const [from, to] = [player(), otherDevice()];
  expect(imported(to, exported(from)).value).toBe("Imported 3 games; 0 already here.");
  expect(imported(to, exported(from)).value).toBe("Imported 0 games; 3 already here.");
  expect([exported(to), to.statistics()]).toEqual([exported(from), from.statistics()]);
  expect(to.fireball(RESUME).store.view.shots).toHaveLength(1);
  expect(openDaily(to.run).store.view.isOver).toBe(true);
});

test("a game goes back and forth: the later state wins, and two ways are both kept", () => {
  const [home, away] = [player(), otherDevice()];
  const old = exported(home);
  imported(away, old);
  playAll(away.fireball(RESUME), fire("top-B"));
  expect(imported(away, old).value).toContain("Imported 0");
  imported(home, exported(away));
  expect(exported(home)).toBe(exported(away));

  playAll(home.fireball(RESUME), fire("left-1"));
  playAll(away.fireball(RESUME), fire("left-2"));
  expect([1, 2].map(() => imported(home, exported(away)).value.slice(0, 10))).toEqual([
    "Imported 1",
    "Imported 0",
  ]);
  expect(home.run.saves.collect().games).toHaveLength(4);
});

test.each([
  ["one shot", [fire("top-B")]],
  ["an earlier loss", [{ kind: "give-up" }]],
])("%s at the daily on another device takes no win away", (_, moves) => {
  const [away, home] = [newRun(), otherDevice()];
  playAll(openDaily(away.run), ...moves);
  winDaily(openDaily(home.run));
  imported(home, exported(away));
  expect(home.statistics()).toMatchObject({
    dailies: [{ wins: 1, current: 1 }, {}, {}],
    groups: [{ lowest: 1, streak: { current: 1 } }],
  });
  expect(openDaily(home.run).store.view.ending).toBe("solved");
});

test("of two counted wins on one puzzle, the better stands for the best and the average", () => {
  const [first, second] = [newRun(), otherDevice()];
  playAll(openDaily(first.run), fire("left-5"), fire("left-9"));
  winDaily(openDaily(first.run));
  winDaily(openDaily(second.run));
  imported(second, exported(first));
  expect(second.statistics().groups).toMatchObject([{ games: 2, counted: 1, lowest: 1, average: 1 }]);
});

test("an export says what it lacks", () => {
  const { run, world } = player();
  expect(finish(writeExport(run)).missing).toBeNull();
  world.shelf.write("games/broken", "{");
  expect(finish(writeExport(run)).missing).toMatch(/holds 3 games.*broken.*damaged/);
  vi.spyOn(world.shelf, "list").mockImplementation(() => {
    throw new Error("denied");
  });
  expect(finish(writeExport(run)).missing).toContain("cannot be listed");
});

test.each([
  ["cut short", (text) => text.slice(0, -9), "cut short"],
  [
    "with an illegal move in its second game",
    (text) => text.replace("remove 9", "remove 8"),
    "Game 2 cannot be read",
  ],
  ["from a newer version", (text) => text.replace('"version":3', '"version":4'), "newer version"],
  ["of another program", () => '{"games": []}', "not a Tinderbox export"],
])("a file %s changes nothing", (_, spoil, words) => {
  const to = otherDevice();
  expect(imported(to, spoil(exported(player()))).message).toContain(words);
  expect(to.world.shelf.texts.size).toBe(0);
});

test("if storage also fails to take an import back, it says how far it got", () => {
  const to = otherDevice();
  const { shelf } = to.world;
  const fail = () => {
    throw new Error("gone");
  };
  vi.spyOn(shelf, "remove").mockImplementation(fail);
  vi.spyOn(shelf, "write").mockImplementation((key, text) =>
    shelf.texts.size > 0 ? fail() : shelf.texts.set(key, text),
  );
  expect(imported(to, exported(player())).message).toContain("Only some games");
});

test("if storage fills up half way, the import is taken back", () => {
  const to = otherDevice();
  const { shelf } = to.world;
  vi.spyOn(shelf, "write").mockImplementation((key, text) => {
    if (shelf.texts.size === 2) throw new Error("full");
    shelf.texts.set(key, text);
  });
  expect([imported(to, exported(player())).reason, shelf.texts.size]).toEqual(["not-saved", 0]);
});

test("an import names all that it brought, and keeps the longer marks on a course board", () => {
  const [from, to] = [newRun(), otherDevice()];
  from.run.course.add(["head-on", "one-turn-1"]);
  from.run.boards.write("one-turn-2", ["post A1", "undo"]);
  from.run.boards.write("one-turn-3", ["post A1"]);
  to.run.boards.write("one-turn-3", ["post B2", "post C3"]);
  from.run.saves.answers.add("6 A1", true);
  expect(imported(to, exported(from)).value).toBe(
    "Imported 2 finished course boards. Imported your marks on 1 course board. Imported a note of 1 answer that you have seen.",
  );
  expect(to.run.boards.all()).toEqual({
    "one-turn-2": ["post A1", "undo"],
    "one-turn-3": ["post B2", "post C3"],
  });
  expect(imported(to, exported(from)).value).toBe("Imported 0 games; 0 already here.");
});

test.each(["9999-12-31T23:59:59-14:00", "0000-01-01T00:00:00+14:00"])(
  "the time %s, which could not be read back, is refused",
  (time) => {
    const file = exported(player()).replace(/"started":"[^"]*"/, `"started":"${time}"`);
    expect(imported(otherDevice(), file).message).toContain('"started" is missing or not valid');
  },
);

test("a note whose name could lead out of its folder is refused", () => {
  const file = exported(player()).replace('"answers":{}', '"answers":{"../course":true}');
  expect(imported(otherDevice(), file).message).toBe('Nothing was imported. Its "answers" is not valid.');
});
