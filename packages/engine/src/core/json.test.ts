import { expect, test } from "vitest";
import { parseJson } from "./json.ts";
import { ok } from "./result.ts";

test("broken JSON is refused, and null is a value", () => {
  expect(parseJson("[1").reason).toBe("not-json");
  expect(parseJson("null")).toEqual(ok(null));
});

test("deep nesting is refused before it is built", () => {
  expect(parseJson("[".repeat(100_000) + "]".repeat(100_000)).reason).toBe("too-deep");
});

test("so are millions of small lists", () => {
  expect(parseJson(`[${"[],".repeat(4_000_000)}[]]`).reason).toBe("too-many-parts");
});

test("brackets in a string are only text", () => {
  const text = `"${"[".repeat(500)}`;
  expect(parseJson(JSON.stringify([text])).value).toEqual([text]);
});

test("a text of over 50 MB may have parts in proportion to its size", () => {
  const reasonFor = (parts) => parseJson(":".repeat(parts).padEnd(60_000_000)).reason;
  expect([reasonFor(4_800_000), reasonFor(4_800_001)]).toEqual(["not-json", "too-many-parts"]);
});
