import { expect, test } from "vitest";
import { labelCloseness } from "./wording.ts";

test.each([
  [999_999, "999,999"],
  [3_921_225, "3.9 million"],
  [633_247_444, "633 million"],
  [999_700_000, "1 billion"],
  [1_271_422_845, "1.3 billion"],
])("%i layouts are shown as %s", (layouts, count) => {
  expect(labelCloseness({ layouts, sure: [] })).toBe(`${count} layouts left`);
});
