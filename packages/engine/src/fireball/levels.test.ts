import { expect, test } from "vitest";
import { LEVEL_NAMES, levelOf, settingOf } from "./levels.ts";
import { postCountKey } from "./post-count.ts";

// A stored duel names its level, and a stored puzzle says "fog", so a new board or range needs a new name.
test("the levels never change", () => {
  const settings = LEVEL_NAMES.map((level) => {
    const { size, postCount, shotLimit } = settingOf(level);
    return `${size} ${postCountKey(postCount)} ${shotLimit}`;
  });
  expect(settings).toEqual(["8 3 12", "10 4 18", "10 5 24", "10 6 28", "10 3-6:3:5:10:4 30"]);
});

test("a setting is its level only if every figure matches", () => {
  expect(levelOf(settingOf("hard"))).toBe("hard");
  expect(levelOf({ ...settingOf("hard"), shotLimit: 25 })).toBeNull();
});

test("a Black Box level has no shot limit", () => {
  expect(settingOf("easy", "black-box").shotLimit).toBeNull();
  expect(levelOf(settingOf("easy", "black-box"))).toBe("easy");
});
