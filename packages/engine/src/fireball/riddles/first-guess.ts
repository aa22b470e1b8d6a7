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
    const { shot, routes } = shots
      .map((shot) => ({ shot, routes: search.simplestRoutesOf(shot), cost: search.costOf(shot) }))
      .reduce((best, next) =>
        (next.routes.length - best.routes.length || next.cost - best.cost) < 0 ? next : best,
      );
    const right = routes.map(cellsOfRoute).find(isTrue);
    if (right === undefined) return 0;
    chance /= routes.length;
    taken = { posts: [...taken.posts, ...right.posts], empties: [...taken.empties, ...right.empties] };
    shots = shots.filter((other) => other !== shot);
  }
  return chance;
}
