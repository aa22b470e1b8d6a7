import { expect, test } from "vitest";
import { range, sum } from "../../core/numbers.ts";
import { LAYOUTS } from "../../testing/index.ts";
import { dealer } from "../generate.ts";
import { parseFireballOptions } from "../options.ts";
import { Meter } from "../solver/meter.ts";
import { findPar } from "./par.ts";

// A par has a spread of about 2 shots, so the mean of 100 is within 0.6 of the true one.
test.each([
  ["easy", 5.7],
  ["classic", 7.7],
])("par on %s averages about %d", (level, average) => {
  const deal = dealer(parseFireballOptions({ level }).value, "par");
  const pars = range(1, 100).map(() => findPar(deal().value, new Meter()));
  expect(Math.abs(sum(pars) / 100 - average)).toBeLessThan(0.6);
});

test("twins have the same par", () => {
  const [one, other] = [LAYOUTS.withTwin, LAYOUTS.itsTwin].map((posts) =>
    findPar({ rules: "fireball", size: 10, posts }, new Meter()),
  );
  expect(one).toBe(other);
});
