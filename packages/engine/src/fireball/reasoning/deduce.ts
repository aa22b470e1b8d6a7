// Settles cells, always by the easiest means that settles any. It keeps what was known before each
// deduction, so that the few which matter can be explained afterwards.

import type { Position } from "../solver/count.ts";
import type { ShotBall } from "./follow-ball.ts";
import { ballsOf, findAgreement } from "./follow-ball.ts";
import type { Fact, Settled } from "./knowledge.ts";
import { factsOf, Knowledge, UNKNOWN } from "./knowledge.ts";

/** 1: one ball and one supposed post. 2: two supposed posts. 3: a "what if" that one shot refutes. 4: one that takes a chain of shots. */
export type Tier = 1 | 2 | 3 | 4;

/** What one ball shows. With no facts, it shows that the knowledge before it cannot be true. */
export interface BallReading {
  readonly before: Knowledge;
  readonly ball: ShotBall;
  readonly depth: 1 | 2;
  readonly facts: readonly Fact[];
  readonly leading: number;
}

export type Deduction = {
  readonly tier: Tier;
  readonly before: Knowledge;
  readonly facts: readonly Fact[];
} & (
  | { readonly kind: "ball"; readonly reading: BallReading }
  /** The opposite of its one fact leads, through the readings, to a shot that nothing explains. */
  | { readonly kind: "what-if"; readonly readings: readonly BallReading[] }
  /** There are only as many unknown cells as posts that must still be found. */
  | { readonly kind: "last-cells" }
);

/** Steps between a supposition and the shot that refutes it. */
const MOST_LINKS = 2;

function byOneBall(before: Knowledge, balls: readonly ShotBall[], depth: 1 | 2): Deduction | null {
  // A post is what the player is after. Otherwise a large step spares several small ones.
  const worthOf = ({ facts, leading }: BallReading): number =>
    leading > 0 && facts.at(-1)?.hasPost ? Number.POSITIVE_INFINITY : leading;
  let best: BallReading | null = null;
  for (const ball of balls) {
    const { facts, leading } = findAgreement(before, ball, depth);
    const reading = facts?.length
      ? { before, ball, depth, facts: facts.slice(0, Math.max(1, leading)), leading }
      : null;
    if (reading !== null && (best === null || worthOf(reading) > worthOf(best))) best = reading;
  }
  return best && { kind: "ball", tier: depth, before, facts: best.facts, reading: best };
}

/** Readings that end in a contradiction, with at most `links` before it. Only `candidates` can be the first. */
function refute(
  before: Knowledge,
  candidates: readonly ShotBall[],
  balls: readonly ShotBall[],
  links: number,
): BallReading[] | null {
  const onward: BallReading[] = [];
  for (const ball of candidates) {
    const { facts, leading } = findAgreement(before, ball, 1);
    if (facts === null) return [{ before, ball, depth: 1, facts: [], leading }];
    if (facts.length > 0 && links > 0) onward.push({ before, ball, depth: 1, facts, leading });
  }
  for (const reading of onward) {
    const rest = refute(before.with(reading.facts), balls, balls, links - 1);
    if (rest !== null) return [reading, ...rest];
  }
  return null;
}

function bySupposing(before: Knowledge, balls: readonly ShotBall[], links: number): Deduction | null {
  const watchers = balls.map((ball) => {
    const watched = new Uint8Array(before.cells.length);
    findAgreement(before, ball, 1, watched);
    return { ball, watched };
  });
  const unknown = before.indexesWith(UNKNOWN);
  // Refuting "empty" finds a post, so that is tried first.
  for (const hasPost of [false, true]) {
    // With few posts left, using one up changes every ball's cases.
    const isAnywhere = hasPost && before.postsLeft <= 2;
    for (const index of unknown) {
      const candidates = isAnywhere
        ? balls
        : watchers.filter(({ watched }) => watched[index]).map(({ ball }) => ball);
      const readings =
        candidates.length > 0 ? refute(before.with([{ index, hasPost }]), candidates, balls, links) : null;
      if (readings !== null)
        return {
          kind: "what-if",
          tier: links === 0 ? 3 : 4,
          before,
          facts: [{ index, hasPost: !hasPost }],
          readings,
        };
    }
  }
  return null;
}

function easiest(before: Knowledge, balls: readonly ShotBall[], mostTier: Tier): Deduction | null {
  const unknown = before.indexesWith(UNKNOWN);
  if (unknown.length === 0) return null;
  if (unknown.length === before.postsNeeded)
    return { kind: "last-cells", tier: 1, before, facts: unknown.map((index) => ({ index, hasPost: true })) };
  return (
    byOneBall(before, balls, 1) ??
    (mostTier >= 2 ? byOneBall(before, balls, 2) : null) ??
    (mostTier >= 3 ? bySupposing(before, balls, 0) : null) ??
    (mostTier >= 4 ? (bySupposing(before, balls, 1) ?? bySupposing(before, balls, MOST_LINKS)) : null)
  );
}

/** Each deduction in turn, until there can be no more posts or nothing up to `mostTier` settles a cell. */
export function* deductions(
  position: Position,
  mostTier: Tier = 4,
  given: Settled = { posts: [], empties: [] },
): Generator<Deduction> {
  const balls = ballsOf(position);
  for (let knowledge = Knowledge.nothing(position).with(factsOf(given)); knowledge.postsLeft > 0; ) {
    const deduction = easiest(knowledge, balls, mostTier);
    if (deduction === null) return;
    yield deduction;
    knowledge = knowledge.with(deduction.facts);
  }
}

/** Whether these deductions, which start from nothing, settle the whole answer. In fog that takes ruling out one more post. */
export function isSolvedBy(position: Position, all: readonly Deduction[]): boolean {
  const knowledge = Knowledge.nothing(position).with(all.flatMap(({ facts }) => facts));
  const canHoldMore = knowledge.postsLeft > 0 && knowledge.indexesWith(UNKNOWN).length > 0;
  return knowledge.postsNeeded === 0 && !canHoldMore;
}

/** The hardest tier that steps need to find every post; null if they cannot, up to `mostTier`. */
export function tierNeeded(position: Position, mostTier: Tier = 4): Tier | null {
  const all = [...deductions(position, mostTier)];
  return isSolvedBy(position, all) ? (Math.max(1, ...all.map(({ tier }) => tier)) as Tier) : null;
}
