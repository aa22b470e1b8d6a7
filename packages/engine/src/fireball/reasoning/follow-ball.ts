// Follows one ball as a person would. At each unknown cell that the ball looks at, there are two cases:
// a post, and no post. Every layout falls into exactly one case, so whatever holds in all the cases
// that are not ruled out is true. A person can keep track of one supposed post on a path, or at most
// two; a case that would need more is left open.

import type { Shot, ShotResult } from "../flight.ts";
import { isExit } from "../flight.ts";
import type { Cannon } from "../geometry.ts";
import { INWARD, pointOfCannon, sideOf } from "../geometry.ts";
import { FIREBALL_RULES } from "../rule-sets.ts";
import type { Position } from "../solver/count.ts";
import type { Fact, PointIndex } from "./knowledge.ts";
import { EMPTY, indexAt, type Knowledge, POST, ROW, UNKNOWN } from "./knowledge.ts";

/** A shot, seen from one of its ends. */
export interface ShotBall {
  readonly shot: Shot;
  readonly from: Cannon;
  readonly start: PointIndex;
  readonly heading: number;
  /** The point in the gutter where it must come out, or how it must be stopped. */
  readonly end: PointIndex | "back" | "hit";
}

/** A path is reversible, so a shot that came out can be followed from both ends. */
export function ballsOf({ size, shots }: Position): ShotBall[] {
  const indexOfCannon = (cannon: Cannon): PointIndex => indexAt(pointOfCannon(size, cannon));
  const ball = (shot: Shot, from: Cannon, to: ShotResult): ShotBall => {
    const { column, row } = INWARD[sideOf(from)];
    return {
      shot,
      from,
      start: indexOfCannon(from),
      heading: row * ROW + column,
      end: isExit(to) ? indexOfCannon(to) : (to as "back" | "hit"),
    };
  };
  return shots.flatMap((shot) => [
    ball(shot, shot.cannon, shot.result),
    ...(isExit(shot.result) ? [ball(shot, shot.result, shot.cannon)] : []),
  ]);
}

/** `stopped`: its last supposed post plainly stops a ball that came out. `open`: it may yet turn again. */
export type Verdict = "stopped" | "wrong" | "fits" | "open";

/** One case. Its lists change as the following goes on, so copy what you keep. */
export interface Case {
  readonly verdict: Verdict;
  /** The unknown cells that it has decided, in the order in which the ball met them. */
  readonly decided: readonly PointIndex[];
  /** Those of them that it takes for posts. */
  readonly supposed: readonly PointIndex[];
  /** The settled cells that shaped the ball's path. */
  readonly relied: readonly PointIndex[];
  /** Whether it counted on there being no post left. */
  readonly usesCount: boolean;
  /** How many cells the ball entered. */
  readonly moves: number;
  /** For an open case, the cell where it stopped looking. */
  readonly openAt: PointIndex;
}

export const isRuledOut = ({ verdict }: Pick<Case, "verdict">): boolean =>
  verdict === "stopped" || verdict === "wrong";

/** A second post is tried after only this many first ones, since each needs a picture of its own. */
const MOST_SECOND_SWEEPS = 6;

class Follower implements Case {
  verdict: Verdict = "open";
  readonly decided: PointIndex[] = [];
  readonly supposed: PointIndex[] = [];
  readonly relied: PointIndex[] = [];
  usesCount = false;
  moves = 0;
  openAt = 0;
  readonly #knowledge: Knowledge;
  readonly #end: ShotBall["end"];
  readonly #depth: number;
  readonly #visit: (found: Case) => boolean;
  readonly #swept: PointIndex[] = [];

  constructor(knowledge: Knowledge, end: ShotBall["end"], depth: number, visit: (found: Case) => boolean) {
    this.#knowledge = knowledge;
    this.#end = end;
    this.#depth = depth;
    this.#visit = visit;
  }

  /** Visits every case from here on, and leaves everything as it found it. True if the visitor has seen enough. */
  branch(index: PointIndex, heading: number): boolean {
    const { decided, relied, usesCount, moves } = this;
    const [decidedBefore, reliedBefore] = [decided.length, relied.length];
    const isEnough = this.#fly(index, heading);
    while (decided.length > decidedBefore) this.#knowledge.cells[decided.pop() as PointIndex] = UNKNOWN;
    relied.length = reliedBefore;
    this.usesCount = usesCount;
    this.moves = moves;
    return isEnough;
  }

  #fly(index: PointIndex, heading: number): boolean {
    const { cells, isInside, board } = this.#knowledge;
    const cameOut = typeof this.#end === "number";
    for (;;) {
      const ahead = index + heading;
      const across = heading === 1 || heading === -1 ? ROW : 1;
      if (cells[ahead] === POST) {
        this.relied.push(ahead);
        return this.#arrive(FIREBALL_RULES[board.rules].headOn);
      }
      const [hasBefore, hasAfter] = [cells[ahead - across] === POST, cells[ahead + across] === POST];
      const cannotTurn = !isInside[index] || hasBefore || hasAfter;
      for (let look = 0; look < 3; look++) {
        const seen = look === 0 ? ahead : ahead + (2 * look - 3) * across;
        const outcome = this.#consider(seen, cameOut && (look === 0 || cannotTurn), index, heading);
        if (outcome !== null) return outcome;
      }
      if (hasBefore || hasAfter) {
        if ((hasBefore && hasAfter) || !isInside[index]) return this.#arrive("back");
        heading = hasBefore ? across : -across;
      } else {
        if (!isInside[ahead]) return this.#arrive(ahead);
        index = ahead;
        this.moves++;
      }
    }
  }

  /** Deals with one cell that the ball looks at. Null to fly on, with that cell empty unless it is a known post. */
  #consider(seen: PointIndex, wouldStop: boolean, index: PointIndex, heading: number): boolean | null {
    const { cells, isInside, postsLeft } = this.#knowledge;
    const { supposed } = this;
    const isOutOfPosts = supposed.length >= postsLeft;
    if (cells[seen] === POST) {
      this.relied.push(seen);
    } else if (!isInside[seen] || (wouldStop && cells[seen] === EMPTY)) {
      return null;
    } else if (isOutOfPosts && !wouldStop) {
      this.usesCount = true;
    } else if (cells[seen] === EMPTY) {
      this.relied.push(seen);
    } else if (!wouldStop && !this.#maySuppose()) {
      this.openAt = seen;
      return this.#report("open");
    } else {
      this.decided.push(seen);
      supposed.push(seen);
      cells[seen] = POST;
      const isEnough = wouldStop ? this.#report("stopped") : this.branch(index, heading);
      cells[seen] = EMPTY;
      supposed.pop();
      if (isEnough) return true;
    }
    return null;
  }

  #maySuppose(): boolean {
    const [first] = this.supposed;
    if (first === undefined) return true;
    if (this.supposed.length >= this.#depth) return false;
    if (!this.#swept.includes(first) && this.#swept.length < MOST_SECOND_SWEEPS) this.#swept.push(first);
    return this.#swept.includes(first);
  }

  #arrive(at: ShotBall["end"]): boolean {
    return this.#report(at === this.#end ? "fits" : "wrong");
  }

  #report(verdict: Verdict): boolean {
    this.verdict = verdict;
    return this.#visit(this);
  }
}

/** `depth` is how many posts may be supposed on one path. While `visit` runs, `knowledge.cells` shows its case. */
export function followBall(
  knowledge: Knowledge,
  ball: ShotBall,
  depth: 1 | 2,
  visit: (found: Case) => boolean,
): void {
  new Follower(knowledge, ball.end, depth, visit).branch(ball.start, ball.heading);
}

export interface Agreement {
  /** What every case that is not ruled out has in common; null if all are ruled out. */
  readonly facts: readonly Fact[] | null;
  /** How many of the facts lie on the ball's way up to its first possible post. They are the easiest to see. */
  readonly leading: number;
}

/** If given, `watched` gets a 1 for each cell whose settling could change the answer. */
export function findAgreement(
  knowledge: Knowledge,
  ball: ShotBall,
  depth: 1 | 2,
  watched?: Uint8Array,
): Agreement {
  const { cells } = knowledge;
  let facts = null as Fact[] | null;
  let lead: readonly PointIndex[] = [];
  followBall(knowledge, ball, depth, (found) => {
    const { decided, supposed } = found;
    if (watched !== undefined) {
      for (const index of decided) watched[index] = 1;
      if (found.verdict === "open") watched[found.openAt] = 1;
    }
    if (isRuledOut(found)) return false;
    if (facts === null)
      lead = supposed[0] === undefined ? [...decided] : decided.slice(0, decided.indexOf(supposed[0]) + 1);
    facts =
      facts?.filter(({ index, hasPost }) => cells[index] === (hasPost ? POST : EMPTY)) ??
      decided.map((index) => knowledge.factAt(index));
    return facts.length === 0;
  });
  return { facts, leading: facts?.filter(({ index }) => lead.includes(index)).length ?? 0 };
}
