import fc from "fast-check";
import { expect, test } from "vitest";
import { positions } from "../../../test/arbitraries.ts";
import { choices, countByCell, fittingLayouts, withoutTwins } from "../../../test/brute-force.ts";
import { fireballView, puzzleOf } from "../../../test/games.ts";
import { sum } from "../../core/numbers.ts";
import { fly } from "../flight.ts";
import { cellsOf } from "../geometry.ts";
import { findOdds } from "../hints/odds.ts";
import { coachShots } from "../hints/par.ts";
import { analyse, countLayouts } from "./count.ts";
import { countFairLayouts } from "./fair.ts";
import { chanceOf } from "./forecasts.ts";
import { Meter } from "./meter.ts";
import { findTwin } from "./twins.ts";

/** A position of at most three posts, whose player is told a range with any weights. */
const inFog = fc
  .tuple(
    positions(5, 3, 5),
    fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 3, maxLength: 3 }),
    fc.boolean(),
  )
  .map(([position, weights, isWide]) => {
    const min = isWide || position.posts.length === 1 ? 1 : 2;
    return { ...position, postCount: { min, max: 3, weights: weights.slice(min - 1) } };
  });

const check = (property) => fc.assert(fc.property(inFog, property), { numRuns: 20 });

/** The chance that a layout drawn from `layouts`, as the dealer draws, is one that `holds` for. */
function chanceAmong({ size, postCount }, layouts) {
  const ways = [0, 1, 2, 3].map((count) => [...choices(cellsOf(size), count)].length);
  const weigh = (some) =>
    sum(some.map(({ length }) => postCount.weights[length - postCount.min] / ways[length]));
  const whole = weigh(layouts);
  return (holds) => weigh(layouts.filter(holds)) / whole;
}

test("over a range, the counts are those of trying every layout", () => {
  check((position) => {
    const layouts = fittingLayouts(position);
    const counts = { layouts: layouts.length, cells: countByCell(position.size, layouts) };
    expect(countLayouts(position, new Meter())).toMatchObject(counts);
    expect(analyse(position, new Meter())).toMatchObject(counts);
  });
});

test("a cannon's chances and bits go by the layouts' weights", () => {
  check((position) => {
    const chance = chanceAmong(position, fittingLayouts(position));
    for (const forecast of analyse(position, new Meter()).forecasts.filter((_, at) => at % 5 === 0)) {
      const expected = forecast.results.map(({ result }) =>
        chance((posts) => fly({ ...position, posts }, forecast.cannon).result === result),
      );
      expect(sum(expected)).toBeCloseTo(1, 10);
      expect(forecast.results.map(({ result }) => chanceOf(forecast, result))).toEqual(
        expected.map((share) => expect.closeTo(share, 10)),
      );
      expect(forecast.bits).toBeCloseTo(-sum(expected.map((share) => share * Math.log2(share))), 10);
    }
  });
});

test("a layout is fair only if no other with any number in the range gives the same results", () => {
  check((position) => {
    const fair = withoutTwins(position, fittingLayouts(position));
    expect(countFairLayouts(position, new Meter())).toMatchObject({
      layouts: fair.length,
      cells: countByCell(position.size, fair),
    });
    const isFair = fair.some((posts) => posts.join() === position.posts.join());
    expect(findTwin({ ...position, postRange: position.postCount }) === null).toBe(isFair);
  });
});

test("par's shots rule out every number of posts in the range, and none is fired after that", () => {
  check((position) => {
    const field = { ...position, postRange: position.postCount };
    fc.pre(findTwin(field) === null);
    const shots = coachShots(field, new Meter());
    expect(fittingLayouts({ ...position, shots })).toHaveLength(1);
    expect(fittingLayouts({ ...position, shots: shots.slice(0, -1) }).length).toBeGreaterThan(1);
  });
});

test.each([true, false])("the odds weigh each layout as the dealer does (fair puzzle: %s)", (isFair) => {
  check(({ rules, size, posts, postCount, shots }) => {
    const view = { ...fireballView(puzzleOf(posts, { rules, size, isFair, postRange: postCount })), shots };
    fc.pre(!isFair || findTwin({ rules, size, posts, postRange: postCount }) === null);
    const chance = chanceAmong(
      view,
      isFair ? withoutTwins(view, fittingLayouts(view)) : fittingLayouts(view),
    );
    const { cells, layouts } = findOdds(view, new Meter());
    for (const cell of cellsOf(size))
      expect(cells[cell] / layouts).toBeCloseTo(
        chance((layout) => layout.includes(cell)),
        10,
      );
  });
});
