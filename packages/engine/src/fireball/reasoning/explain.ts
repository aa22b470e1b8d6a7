import type { Message } from "../../core/words.ts";
import { proofsMessages } from "../../words/proofs.ts";
import type { Cell } from "../geometry.ts";
import { inReadingOrder } from "../geometry.ts";
import { sayAll } from "../pictures/picture.ts";
import { isRange, mostPosts, type PostCount } from "../post-count.ts";
import type { Position } from "../solver/count.ts";
import type { Deduction } from "./deduce.ts";
import { deductions, isSolvedBy } from "./deduce.ts";
import { ballsOf, findAgreement } from "./follow-ball.ts";
import type { PointIndex } from "./knowledge.ts";
import { Knowledge } from "./knowledge.ts";
import type { Step } from "./steps.ts";
import { neededFor, stepOf } from "./steps.ts";

export interface Explanation {
  /** Whether the steps find every post, and in fog can also rule out any more. */
  readonly solved: boolean;
  /** The hardest step's; 0 if there is none. */
  readonly tier: number;
  readonly steps: readonly Step[];
  readonly posts: readonly Cell[];
  /** How it ends: with the answer, or with where the steps run out. */
  readonly conclusion: string;
  /** The conclusion's messages, as data. */
  readonly said: readonly Message[];
}

export function postsIn(all: readonly Deduction[]): PointIndex[] {
  return all.flatMap(({ facts }) => facts.filter(({ hasPost }) => hasPost).map(({ index }) => index));
}

/** Whether every shot is still possible, as far as following it shows. */
function isConsistent(position: Position, all: readonly Deduction[]): boolean {
  const knowledge = Knowledge.nothing(position).with(all.flatMap(({ facts }) => facts));
  return ballsOf(position).every((ball) => findAgreement(knowledge, ball, 1).facts !== null);
}

function conclusionOf(postCount: PostCount, posts: readonly Cell[], solved: boolean): Message[] {
  const found = posts.length;
  if (solved) {
    const rest = found < mostPosts(postCount) ? [proofsMessages.restRuledOut()] : [];
    return [...rest, proofsMessages.everyPost({ posts })];
  }
  if (!isRange(postCount)) return [proofsMessages.stepsRunOut({ found, count: postCount })];
  return [proofsMessages.stepsRunOutInFog({ found, fewest: postCount.min, most: postCount.max })];
}

/** A whole solution, with only the steps that lead to a post. */
export function explain(position: Position): Explanation {
  const all = [...deductions(position)];
  if (!isConsistent(position, all)) {
    const said = [proofsMessages.contradiction()];
    return { solved: false, tier: 0, steps: [], posts: [], conclusion: sayAll(said), said };
  }

  const steps = neededFor(all, postsIn(all)).map(stepOf);
  const posts = inReadingOrder(steps.flatMap((step) => step.posts));
  const solved = isSolvedBy(position, all);
  const said = conclusionOf(position.postCount, posts, solved);
  return {
    solved,
    tier: Math.max(0, ...steps.map(({ tier }) => tier)),
    steps,
    posts,
    conclusion: sayAll(said),
    said,
  };
}
