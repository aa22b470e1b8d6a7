import { expect, test } from "vitest";
import { parseDiceOptions } from "./options.ts";

test("the default is Elimination with no script", () => {
  expect(parseDiceOptions({}).value).toEqual({ rules: "elimination", seed: undefined, rolls: [] });
});

test("options are read as people type them", () => {
  expect(parseDiceOptions({ rules: "Shut the Box", rolls: "4 3", seed: "7" }).value).toEqual({
    rules: "shut-the-box",
    seed: "7",
    rolls: [[4, 3]],
  });
});

test("bad rules and bad rolls are refused", () => {
  expect(parseDiceOptions({ rules: "craps" }).message).toContain('shut-the-box-12, not "craps"');
  expect(parseDiceOptions({ rolls: "7 1" }).reason).toBe("bad-number");
});
