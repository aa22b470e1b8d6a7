import { expect, test } from "vitest";
import { formatNumber, listOf, pluralCategory } from "./language.ts";

test.each([0, 1, -1, 1.5, 2, 21, 1000, -12_345, 3_921_225])(
  "English writes and counts %d as Intl does",
  (value) => {
    expect(formatNumber(value)).toBe(value.toLocaleString("en-GB", { maximumFractionDigits: 0 }));
    expect(pluralCategory(value)).toBe(new Intl.PluralRules("en-GB").select(value));
  },
);

test.each(["a", "ab", "abc", "abcd"])("English lists the letters of %s as Intl does", ([...items]) => {
  expect(listOf(items)).toBe(new Intl.ListFormat("en-GB").format(items));
  expect(listOf(items, "or")).toBe(new Intl.ListFormat("en-GB", { type: "disjunction" }).format(items));
});
