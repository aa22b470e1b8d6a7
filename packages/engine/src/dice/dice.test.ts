import { expect, test } from "vitest";
import { Dice } from "./dice.ts";

test("a seed gives the same rolls in every version", () => {
  expect(new Dice("ember").peek(4).join(" ")).toBe("6,3 3,1 3,2 6,3");
});

test("scripted rolls come first, then the seed's from its start", () => {
  expect(new Dice("ember", [[1, 1]]).peek(3).join(" ")).toBe("1,1 6,3 3,1");
});

test("peeking uses nothing up", () => {
  const dice = new Dice("peek");
  const seen = dice.peek(2);
  expect([dice.roll(), dice.roll(), dice.roll()]).toEqual([...seen, new Dice("peek").peek(3)[2]]);
});

test("all 36 pairs come up, and nothing else", () => {
  const pairs = new Set(new Dice("all").peek(1000).map((pair) => pair.join("")));
  expect(pairs.size).toBe(36);
  expect([...pairs].join("")).toMatch(/^[1-6]+$/);
});

test.each([0, 7, 1.5])("a die cannot be scripted to show %d", (face) => {
  expect(() => new Dice("", [[1, face]])).toThrow(RangeError);
});
