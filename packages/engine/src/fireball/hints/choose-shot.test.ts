// `npm run book -- --check` does the same for the slower levels.

import { expect, test } from "vitest";
import { shotsOf } from "../../../test/games.ts";
import { settingOf } from "../levels.ts";
import { postsBetween } from "../post-count.ts";
import { Meter } from "../solver/meter.ts";
import { workOutBookLine } from "./book-line.ts";
import { analyseOnce, bookLine, chooseShot } from "./choose-shot.ts";

test.each(["easy", "classic"])("the book's line for %s is what the solver chooses", (level) => {
  expect(bookLine({ ...settingOf(level), shots: [] })).toEqual([...workOutBookLine(level)]);
});

test("the book answers without any work, but only while every ball has come back from its own cannons", () => {
  const nodesFor = (shots) => {
    const meter = new Meter();
    chooseShot({ ...settingOf("classic"), shots: shotsOf(shots) }, meter);
    return meter.nodes;
  };
  expect(nodesFor("top-E=back")).toBe(0);
  expect(nodesFor("top-E=left-9")).toBeGreaterThan(0);
  expect(nodesFor("right-3=back")).toBeGreaterThan(0);
});

test("the book has fog's line, which does not serve the same range with other weights", () => {
  const fog = { ...settingOf("fog"), shots: shotsOf("top-E=back") };
  const { best, layouts } = analyseOnce(fog, new Meter());
  expect(bookLine(fog)[0]).toEqual([best.cannon, layouts, expect.closeTo(best.bits, 3)]);
  expect(bookLine({ ...fog, postCount: postsBetween(3, 6) })).toEqual([]);
});

test("a position is analysed once", () => {
  const position = { ...settingOf("easy"), shots: shotsOf("left-1=right-1") };
  expect(analyseOnce(position, new Meter())).toBe(analyseOnce({ ...position }, new Meter()));
});
