import fc from "fast-check";
import { expect, test } from "vitest";
import { fields } from "../../test/arbitraries.ts";
import { fly, flyAll, isExit, turnsAtPosts } from "./flight.ts";
import { cellsOf } from "./geometry.ts";
import { cellsBesideMirrors } from "./mirrors.ts";

const mirroredFields = fields(10, 6).chain((field) =>
  fc
    .dictionary(fc.constantFrom(...cellsOf(field.size)), fc.constantFrom("/", "\\"), {
      minKeys: 1,
      maxKeys: 4,
    })
    .map((mirrors) => {
      const barred = cellsBesideMirrors({ ...field, mirrors });
      return {
        ...field,
        rules: "fireball",
        mirrors,
        posts: field.posts.filter((post) => !barred.includes(post)),
      };
    }),
);

test.each([
  ["/", "left-3", "top-C"],
  ["/", "right-3", "bottom-C"],
  ["\\", "left-3", "bottom-C"],
  ["\\", "top-C", "right-3"],
])("a mirror like %s sends %s to %s", (slant, cannon, result) => {
  expect(fly({ rules: "fireball", size: 5, posts: [], mirrors: { C3: slant } }, cannon).result).toBe(result);
});

test("a ball flies through mirrors the same way in both directions", () => {
  fc.assert(
    fc.property(mirroredFields, (field) => {
      for (const flight of flyAll(field)) {
        const back = fly(field, isExit(flight.result) ? flight.result : flight.cannon);
        expect(back.result).toBe(isExit(flight.result) ? flight.cannon : "back");
        expect(back.path).toEqual(flight.path.toReversed());
        expect(turnsAtPosts(field, back)).toBe(turnsAtPosts(field, flight));
      }
    }),
  );
});

test("no post can stand on a mirror or around it", () => {
  expect(cellsBesideMirrors({ size: 5, mirrors: { A2: "/" } })).toEqual(["A1", "B1", "A2", "B2", "A3", "B3"]);
});
