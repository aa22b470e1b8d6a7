// The solver's answers, found by trying every layout with the rules themselves.

import { fly, flyAll } from "../src/fireball/flight.ts";
import { cellsOf } from "../src/fireball/geometry.ts";
import { eachPostCount } from "../src/fireball/post-count.ts";

export function* choices(items, count, from = 0) {
  if (count === 0) return yield [];
  for (let index = from; index < items.length; index++) {
    for (const rest of choices(items, count - 1, index + 1)) yield [items[index], ...rest];
  }
}

export function fittingLayouts({ rules, size, postCount, shots }) {
  return eachPostCount(postCount)
    .flatMap((count) => [...choices(cellsOf(size), count)])
    .filter((posts) =>
      shots.every(({ cannon, result }) => fly({ rules, size, posts }, cannon).result === result),
    );
}

export function countByCell(size, layouts) {
  return Object.fromEntries(
    cellsOf(size).map((cell) => [cell, layouts.filter((posts) => posts.includes(cell)).length]),
  );
}

export function withoutTwins(board, layouts) {
  const keys = layouts.map((posts) =>
    flyAll({ ...board, posts })
      .map(({ result }) => result)
      .join(),
  );
  const counts = new Map();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return layouts.filter((_, index) => counts.get(keys[index]) === 1);
}

/** The chance that the dealer, having drawn one of `layouts`, drew one that `holds`. */
export function chanceThat({ size, postCount }, layouts, holds) {
  const ways = (count) => (count === 0 ? 1 : (ways(count - 1) * (size ** 2 - count + 1)) / count);
  const weightOf = ({ length }) =>
    postCount.weights ? postCount.weights[length - postCount.min] / ways(length) : 1;
  const total = (some) => some.reduce((sum, layout) => sum + weightOf(layout), 0);
  return total(layouts.filter(holds)) / total(layouts);
}
