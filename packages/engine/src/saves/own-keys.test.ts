import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { allLessons } from "../play/course/lessons.ts";
import { Run } from "../play/run.ts";
import { TestWorld } from "../testing/world.ts";
import { isOwnText } from "./own-keys.ts";

test.each(["v1/shelf", "v2/shelf", "v3/shelf", "v3/duel-and-fog-shelf"])(
  "all of %s is known as ours, before and after today's release has indexed it",
  (name) => {
    const released = Object.entries(
      JSON.parse(readFileSync(new URL(`../../test/released/${name}.json`, import.meta.url), "utf8")),
    );
    const world = new TestWorld();
    for (const [key, text] of released) world.shelf.write(key, text);
    new Run(world).saves.index.unfinished();
    expect([...released, ...world.shelf.texts].filter(([key, text]) => !isOwnText(key, text))).toEqual([]);
  },
);

test.each([
  ["games/abcdef123456", '{"version":3,"id":"abcdef123456","origin":nu'],
  ["games/abcdef123456", "\0\0\0"],
  ["games/abcdef123456", '{"version":9,"id":"abcdef123456"}'],
  ["drafts/duel-easy", '{"size":6,"posts":[],"shotLimit":null,"wantsRiddle":false}'],
  ["course-place", '"head-on"'],
  ["day-reached", '"2027-01-02"'],
  ["dice-in-hand", '[{"id":"abcdef123456","note":{"kind":"quit"}}]'],
  ["index/entries", '[1,["id"],["abcdef123456"]]'],
])("%s holding %j is ours", (key, text) => expect(isOwnText(key, text)).toBe(true));

const STRANGERS = [
  ["games/tetris", '{"version":4,"id":"tetris","game":"tetris"}'],
  ["games/tetris", ""],
  ["games/minesweeper2", "// not JSON"],
  ["games/backup", '{"format":"tinderbox","version":3,"games":[]}'],
  ["index/pages", '{"a":true}'],
  ["friends/contacts", "[]"],
  ["boards/kitchen", '["buy milk"]'],
  ["daily/2027-01-02", '{"weather":"fine"}'],
  ["puzzles/sudoku", "[1,2]"],
  ["unfinished", '["novel"]'],
  ["course", '{"title":"Algebra"}'],
  ["settings", '{"theme":"dark"}'],
];

test.each(STRANGERS)("%s holding %j is not ours", (key, text) => expect(isOwnText(key, text)).toBe(false));

test("rebuilding the index removes no other program's file", () => {
  const world = new TestWorld();
  for (const [key, text] of STRANGERS) world.shelf.write(key, text);
  new Run(world).saves.index.unfinished();
  expect(STRANGERS.filter(([key]) => world.shelf.read(key) === null)).toEqual([]);
});

test("a course with any one lesson done is ours", () => {
  expect(allLessons().filter(({ id }) => !isOwnText("course", JSON.stringify([id])))).toEqual([]);
});
