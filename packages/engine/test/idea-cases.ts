// Small positions in which every kind of idea comes up.

import { range } from "../src/core/numbers.ts";
import { Random } from "../src/core/random.ts";
import { fly } from "../src/fireball/flight.ts";
import { cannonsOf, cellsOf } from "../src/fireball/geometry.ts";
import { candidateIdeas, solveByIdeas } from "../src/fireball/ideas/find.ts";
import { postsBetween } from "../src/fireball/post-count.ts";

export function positionOf(rules, size, posts, cannons) {
  const shots = cannons.map((cannon) => ({ cannon, result: fly({ rules, size, posts }, cannon).result }));
  return { rules, size, postCount: posts.length, shots };
}

/** Every third case starts from marks that may be wrong. */
function caseOf(seed) {
  const random = new Random(`ideas ${seed}`);
  const size = random.integer(5, 6);
  const answer = random.sample(cellsOf(size), random.integer(3, 4));
  const rules = seed % 2 === 0 ? "fireball" : "black-box";
  const position = positionOf(rules, size, answer, random.sample(cannonsOf(size), 5));
  const isMessy = seed % 3 === 0;
  const posts = random.sample(isMessy ? cellsOf(size) : answer, random.integer(answer.length - 3, 2));
  const free = cellsOf(size).filter((cell) => !posts.includes(cell) && (isMessy || !answer.includes(cell)));
  return { position, answer, taken: { posts, empties: random.sample(free, random.integer(0, 8)) } };
}

/** Seeds that give the rarest ideas: "make room" and "too simple". */
const RARE_SEEDS = [897, 1635, 2373, 2565, 3685, 4786, 6588, 19023, 25413];
/** Long ways past an earlier post, and tempting posts that only a cell taken as empty makes costly. */
const AWKWARD_SEEDS = [198, 252, 827, 2601, 11451];

function inFog({ position, ...rest }) {
  return { ...rest, position: { ...position, postCount: postsBetween(2, 4) } };
}

export function ideaCases(count) {
  return [
    ...range(400, 459).map(caseOf).map(inFog),
    ...[...range(0, count - 1), ...RARE_SEEDS, ...AWKWARD_SEEDS].map(caseOf),
  ];
}

export function ideasOf({ position, answer, taken }) {
  return [...[...candidateIdeas(position, taken)].slice(0, 6), ...(solveByIdeas(position, answer) ?? [])];
}
