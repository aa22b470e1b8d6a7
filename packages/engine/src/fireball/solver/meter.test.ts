import { expect, test } from "vitest";
import { LEVEL_NAMES, settingOf } from "../levels.ts";
import { Meter, WORK_BUDGET, withinBudget } from "./meter.ts";

const spending = (meter, nodes) => withinBudget(() => meter.spend(nodes));

test("the levels have no budget", () => {
  for (const level of LEVEL_NAMES) expect(spending(Meter.for(settingOf(level)), 1e12).ok).toBe(true);
});

test("a larger board is refused once it passes its budget", () => {
  const meter = Meter.for({ size: 11, postCount: 6 });
  expect(spending(meter, WORK_BUDGET).ok).toBe(true);
  expect(spending(meter, 1).reason).toBe("too-many");
});

test("a bug is not taken for a spent budget", () => {
  expect(() => withinBudget(() => null.field)).toThrow(TypeError);
});
