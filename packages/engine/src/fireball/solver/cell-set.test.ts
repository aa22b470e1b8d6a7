import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsOf } from "../geometry.ts";
import { hasIndex } from "./bits.ts";
import { CellSet, PAIR_COUNT, spotInPair } from "./cell-set.ts";
import { LINE_COUNT, lineOfSpot, placeOfSpot, spotOf, toggleCell } from "./lines.ts";

const SPOTS = cellsOf(12).map(spotOf);

function setOf(spots) {
  const masks = new Uint16Array(LINE_COUNT);
  for (const spot of spots) toggleCell(masks, lineOfSpot(spot), placeOfSpot(spot));
  return new CellSet().setRows(masks);
}

function listed(set) {
  const spots = [];
  for (let pair = 0; pair < PAIR_COUNT; pair++) {
    for (let index = 0; index < 32; index++)
      if (hasIndex(set.pair(pair), index)) spots.push(spotInPair(pair, index));
  }
  return spots;
}

test("it agrees with trying every cell of the largest board", () => {
  fc.assert(
    fc.property(fc.subarray(SPOTS), fc.subarray(SPOTS), (one, other) => {
      const shared = one.filter((spot) => other.includes(spot));
      const set = setOf(one);
      expect(SPOTS.filter((spot) => set.has(lineOfSpot(spot), placeOfSpot(spot)))).toEqual(one);
      expect(set.keep(setOf(other))).toBe(shared.length > 0);
      expect(listed(set)).toEqual(shared);
    }),
    {
      examples: [
        [SPOTS, SPOTS],
        [SPOTS, []],
      ],
    },
  );
});
