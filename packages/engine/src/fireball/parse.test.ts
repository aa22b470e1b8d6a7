import fc from "fast-check";
import { expect, test } from "vitest";
import { parseCannon, parseCannons, parseCells, parseLayout, parseRoute } from "./parse.ts";

test.each(["left-4", "Left 4", "l4", " L-04 ", "left4", "left_4", "left\u20134", "left - 4"])(
  "%j is left-4",
  (text) => {
    expect(parseCannon(text, 10).value).toBe("left-4");
  },
);

test.each(["top-K", "top-4", "left-C", "left-11", "left-0", "middle-2", "top", "left", ""])(
  "%j is no cannon",
  (text) => {
    expect(parseCannon(text, 10).message).toBe(
      `There is no cannon "${text}". Use top or bottom with A to J, or left or right with 1 to 10, as in left-4.`,
    );
  },
);

test("a list of cannons may mix every spelling", () => {
  expect(parseCannons("left 4, tb b b TOP-c r10", 10).value).toEqual([
    "left-4",
    "top-B",
    "bottom-B",
    "top-C",
    "right-10",
  ]);
});

test.each(["C3 F7", "f7,c3", " C 3 ; F 7\r\n", "C03, F-7"])("%j is a layout of two", (text) => {
  expect(parseLayout(text, 10).value).toEqual(["C3", "F7"]);
});

test.each([
  ["C3 c3", "The layout puts two posts on C3; a cell holds one."],
  ["C3 I1", 'There is no cell "I1". Cells run from A1 to H8.'],
  ["", 'A layout has 1 to 8 posts, as in "C3 F7", not 0.'],
  ["A1 A2 A3 A4 A5 A6 A7 A8 B1", 'A layout has 1 to 8 posts, as in "C3 F7", not 9.'],
])("the layout %j is refused", (text, message) => {
  expect(parseLayout(text, 8).message).toBe(message);
});

test("no text gets a control character into a message", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary-ascii" }), (text) => {
      for (const parse of [parseCannons, parseCells])
        expect(parse(text, 10).message ?? "").not.toMatch(/\p{Cc}/u);
    }),
  );
});

test.each([
  "left-5 C5 C7 left-7",
  "l5,c5,c7,l7",
  "from Left 5 via C 5, C 7 to left 7.",
  "left–5 → C5 -> C7 > left-7",
  "left-5-C5-C7-left-7",
])("%s is read as a route", (text) => {
  expect(parseRoute(text, 8).value).toEqual({
    cannon: "left-5",
    turns: ["C5", "C7"],
    exit: "left-7",
    lastCell: null,
  });
});

test.each([
  ["C5 C7 left-7", "bad-cannon"],
  ["left-5 C55 left-7", "bad-cell"],
  ["top-G G66", "bad-cell"],
  ["left-5 C5 left-77", "bad-cannon"],
])("the route %s is refused as a %s", (text, reason) => {
  expect(parseRoute(text, 8).reason).toBe(reason);
});
