import { expect, test } from "vitest";
import { fly } from "../../../fireball/flight.ts";
import { pathThrough, pictureOf } from "../../../fireball/pictures/picture.ts";
import { boardScene, guessedPaths } from "./board-scene.ts";

const field = { rules: "fireball", size: 5, posts: ["C3"] };
const shots = ["left-5", "top-B", "top-C"].map((cannon) => fly(field, cannon));
const drawn = (parts, faceOf = () => "blank") =>
  boardScene({ board: field, shots, faceOf, picture: pictureOf("", parts) });
const path = (cannon) => pathThrough(field, field.posts, cannon);

test("a picture's path has its shot's number, and the other shots recede", () => {
  const { paths, cannons } = drawn({ paths: [path("top-B")] });
  const those = (key) => [...cannons.values()].filter((each) => each[key]).map(({ cannon }) => cannon);
  expect(paths).toMatchObject([{ kind: "shown", pair: 2, stop: null }]);
  expect(those("isLit").sort()).toEqual(["left-2", "top-B"]);
  expect(those("recedes").sort()).toEqual(["left-5", "right-5", "top-C"]);
});

test("a shot that a picture names is lit at both ends", () => {
  expect(drawn({ cannons: ["top-B"] }).cannons.get("left-2").isLit).toBe(true);
});

test("a bounce stops in front of its post", () => {
  expect(drawn({ paths: [path("top-C")] }).paths[0].stop).toEqual({
    at: { column: 2, row: 1 },
    facing: { column: 2, row: 2 },
  });
});

test("the key lists the signs on the page, and no others", () => {
  const { key } = drawn({ found: ["C3"], tried: ["A1"], paths: [path("top-B")] });
  expect(key.map(({ sign }) => sign)).toEqual(["found", "tried", "shown"]);
});

test("a post that turns the ball is drawn, and a mark that the path ignores recedes", () => {
  const { cells } = drawn({ paths: [path("top-B")] }, (cell) => (cell === "B1" ? "maybe" : "blank"));
  expect([cells.get("C3").drawn, cells.get("B1").recedes]).toEqual(["supposed", true]);
});

test.each([
  ["explained", ["C3"], ["guess"]],
  ["unexplained", [], []],
  ["unexplained", ["E5"], []],
  ["contradicted", ["C4"], ["clash"]],
])("top-B is %s at both ends by marks on %j", (fit, posts, kinds) => {
  const supposed = { ...field, posts };
  const { cannons } = boardScene({ board: field, shots, supposed, faceOf: () => "blank" });
  expect([cannons.get("top-B").fit, cannons.get("left-2").fit]).toEqual([fit, fit]);
  expect(guessedPaths(supposed, [fly(field, "top-B")]).map(({ kind }) => kind)).toEqual(kinds);
});

test("a board without cannons offers to try a lane, not to fire it", () => {
  const { cannons } = boardScene({ board: field, shots, hasCannons: false, faceOf: () => "blank" });
  expect(cannons.get("top-B").labels.post).toBe("Try top-B");
});
