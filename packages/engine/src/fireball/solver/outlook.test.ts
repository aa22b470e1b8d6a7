import fc from "fast-check";
import { expect, test } from "vitest";
import { fields } from "../../../test/arbitraries.ts";
import { range } from "../../core/numbers.ts";
import { hasIndex } from "./bits.ts";
import { Grid } from "./grid.ts";
import { columnLine, exitCode, laneOf, lineOfSpot, placeOfSpot, spotOf } from "./lines.ts";
import { blockedIn, headOnIn, updateViews, views } from "./outlook.ts";
import { takeSnapshot } from "./snapshot.ts";

function metByStepping({ posts, size }, line, place, away) {
  for (let next = line + away; laneOf(next) >= 1 && laneOf(next) <= size; next += away) {
    if (hasIndex(posts[next], place)) return "ahead";
    if (hasIndex(posts[next], place - 1) || hasIndex(posts[next], place + 1)) return "beside";
  }
  return "nothing";
}

function metInView(view, place) {
  if (!hasIndex(blockedIn(view), place)) return "nothing";
  return hasIndex(headOnIn(view), place) ? "ahead" : "beside";
}

test("it agrees with stepping off every line and gutter, at every place", () => {
  fc.assert(
    fc.property(fields(), (field) => {
      const grid = new Grid({ ...field, postCount: 0 });
      for (const spot of field.posts.map(spotOf)) grid.togglePost(lineOfSpot(spot), placeOfSpot(spot));
      takeSnapshot(grid);
      updateViews(grid.size);
      const places = range(1, field.size);
      for (const line of range(0, field.size + 1).flatMap((lane) => [lane, columnLine(lane)])) {
        for (const away of [-1, 1]) {
          const view = views[exitCode(line, away)];
          expect(places.map((place) => metInView(view, place))).toEqual(
            places.map((place) => metByStepping(grid, line, place, away)),
          );
        }
      }
    }),
  );
});
