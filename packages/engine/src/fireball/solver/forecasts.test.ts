import { expect, test } from "vitest";
import { fittingLayouts } from "../../../test/brute-force.ts";
import { shotsOf } from "../../../test/games.ts";
import { fly } from "../flight.ts";
import { cannonsOf } from "../geometry.ts";
import { Forecaster } from "./forecasts.ts";
import { countIndex, entryCode, OUTCOME_COUNT, outcomeOf } from "./lines.ts";
import { cluesOf } from "./search.ts";

test.each([
  ["fireball", "", 3],
  ["fireball", "top-B=back", 19],
  ["black-box", "top-B=bottom-B", 10],
])(
  "under %s rules after '%s', %d tallied cannons forecast what every layout gives",
  (rules, text, tallied) => {
    const position = { rules, size: 5, postCount: 2, shots: shotsOf(text) };
    const layouts = fittingLayouts(position);
    const forecaster = new Forecaster(5, cluesOf(5, position.shots));
    expect(forecaster.balls).toHaveLength(tallied);

    const entries = forecaster.balls.map(({ line, direction }) => entryCode(line, direction));
    const counts = new Float64Array(OUTCOME_COUNT ** 2);
    const expected = cannonsOf(5).map((cannon) => {
      const entry = outcomeOf(5, cannon);
      const byResult = {};
      for (const posts of layouts) {
        const { result } = fly({ ...position, posts }, cannon);
        byResult[result] = (byResult[result] ?? 0) + 1;
        if (entries.includes(entry)) counts[countIndex(entry, outcomeOf(5, result))]++;
      }
      return byResult;
    });

    forecaster.forecasts(counts, layouts.length).forEach(({ results }, index) => {
      expect(Object.fromEntries(results.map((chance) => [chance.result, chance.layouts]))).toEqual(
        expected[index],
      );
      expect(results).toEqual(results.toSorted((a, b) => b.layouts - a.layouts));
    });
  },
);
