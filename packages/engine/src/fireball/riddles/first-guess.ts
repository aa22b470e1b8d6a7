// The first guess is play without looking ahead: take the shot with the fewest simplest routes, pick
// one of those, and never go back.
import type { Cell } from "../geometry.ts";
import { isTrueOf } from "../ideas/find.ts";
import { cellsOfRoute } from "../ideas/idea.ts";
import { RouteSearch } from "../ideas/routes.ts";
import { NOTHING_SETTLED } from "../pictures/picture.ts";
import type { Position } from "../solver/count.ts";
import { Meter } from "../solver/meter.ts";

/** How often the first guess finds the answer. On a tie, fewer new posts go first, and then the earlier shot. */
export function firstGuessChance(position: Position, answer: readonly Cell[]): number {
  const isTrue = isTrueOf(answer);
  let [chance, taken, shots] = [1, NOTHING_SETTLED, position.shots];
  while (shots.length > 0) {
    const search = new RouteSearch(position, taken, new Meter());
    // What is taken is true, so each shot has a route.
    const { shot, routes } = shots
      .map((shot) => ({ shot, routes: search.simplestRoutesOf(shot) }))
      .sort(
        (a, b) => a.routes.length - b.routes.length || a.routes[0]!.posts.length - b.routes[0]!.posts.length,
      )[0]!;
    const right = routes.map(cellsOfRoute).find(isTrue);
    if (right === undefined) return 0;
    chance /= routes.length;
    taken = { posts: [...taken.posts, ...right.posts], empties: [...taken.empties, ...right.empties] };
    shots = shots.filter((other) => other !== shot);
  }
  return chance;
}
