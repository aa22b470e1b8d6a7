import { expect, test } from "vitest";
import { listOf } from "./language.ts";
import { percentOf, quote, signed, withDecimals } from "./phrases.ts";

test("a quote cannot carry escape sequences or turn text around", () => {
  expect(quote("\u001b[2J\u009b\u202ex")).toBe('"\ufffd[2J\ufffd\ufffdx"');
});

test("a long quote is cut between characters", () => {
  expect(quote("🔥".repeat(500))).toBe(`"${"🔥".repeat(40)}…"`);
});

test("a list has commas, and a word before its last item", () => {
  expect([listOf([]), listOf([1]), listOf([1, 2]), listOf([1, 2, 3], "or")]).toEqual([
    "",
    "1",
    "1 and 2",
    "1, 2 or 3",
  ]);
});

test("a percentage is 0 or 100 only when that is exact", () => {
  expect([0, 1, 9, 10, 504, 990, 991, 999, 1000].map((part) => percentOf(part, 1000)).join(" ")).toBe(
    "0 <1 <1 1 50 99 >99 >99 100",
  );
});

test("an average is written as JSON has always had it", () => {
  expect([23 / 20, 1234.5].map((value) => withDecimals(value, 1))).toEqual(["1.1", "1234.5"]);
});

test("a signed figure has no negative zero", () => {
  expect([1.254, -0.4, -0.001].map((value) => signed(value, 2))).toEqual(["+1.25", "-0.40", "0.00"]);
});
