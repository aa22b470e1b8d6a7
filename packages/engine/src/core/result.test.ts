import { expect, test, vi } from "vitest";
import { mapAllOk, mapResult, ok, refuse, unwrap } from "./result.ts";

const no = refuse("no", "Not that.");

test("mapResult changes a value and passes a refusal on", () => {
  expect(mapResult(ok(2), (n) => n * 2)).toEqual(ok(4));
  expect(mapResult(no, () => 1)).toBe(no);
});

test("mapAllOk does no work past the first refusal", () => {
  const read = vi.fn((item) => (item > 1 ? no : ok(item)));
  expect(mapAllOk([1, 2, 3], read)).toBe(no);
  expect(read).toHaveBeenCalledTimes(2);
});

test("unwrap throws a refusal's message", () => {
  expect(unwrap(ok(1))).toBe(1);
  expect(() => unwrap(no)).toThrow("Not that.");
});
