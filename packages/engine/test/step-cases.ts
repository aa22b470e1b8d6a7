// Small crowded boards with several shots, where every kind of step comes up.

import { range } from "../src/core/numbers.ts";
import { Random } from "../src/core/random.ts";
import { fly } from "../src/fireball/flight.ts";
import { cannonsOf, cellsOf } from "../src/fireball/geometry.ts";
import { postsBetween } from "../src/fireball/post-count.ts";
import { deductions } from "../src/fireball/reasoning/deduce.ts";
import { postsIn } from "../src/fireball/reasoning/explain.ts";
import { neededFor, stepOf } from "../src/fireball/reasoning/steps.ts";
import { FIREBALL_RULES_NAMES } from "../src/fireball/rule-sets.ts";

const SIZE = 5;
const FOG_SEEDS = range(1001, 1040);

/** Every third board starts from some true marks. */
function caseOf(seed) {
  const random = new Random(`steps ${seed}`);
  const isFog = FOG_SEEDS.includes(seed);
  const posts = random.sample(cellsOf(SIZE), isFog ? random.integer(2, 3) : 3);
  const field = { rules: FIREBALL_RULES_NAMES[seed % 2], size: SIZE, posts };
  const shots = random
    .sample(cannonsOf(SIZE), 5 + (seed % 6))
    .map((cannon) => ({ cannon, result: fly(field, cannon).result }));
  const marked = seed % 3 === 0 ? random.sample(cellsOf(SIZE), 6) : [];
  const given = {
    posts: marked.filter((cell) => field.posts.includes(cell)),
    empties: marked.filter((cell) => !field.posts.includes(cell)),
  };
  const position = { ...field, postCount: isFog ? postsBetween(random.integer(1, 2), 3) : 3, shots };
  const all = [...deductions(position, 4, given)];
  return { position, given, steps: neededFor(all, postsIn(all)).map(stepOf) };
}

export const stepCases = () => [...range(1, 90), 547, ...FOG_SEEDS].map(caseOf);
