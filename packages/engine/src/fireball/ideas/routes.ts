// The search for routes: the ways for balls to get their results with few new posts.
import { isExit, type Shot } from "../flight.ts";
import { type Cannon, type Cell, INWARD, pointOfCannon, sideOf } from "../geometry.ts";
import { cellsBesideMirrors } from "../mirrors.ts";
import type { PointIndex, Settled } from "../reasoning/knowledge.ts";
import {
  EMPTY,
  factsOf,
  indexAt,
  indexOfCell,
  Knowledge,
  POST,
  ROW,
  UNKNOWN,
} from "../reasoning/knowledge.ts";
import { FIREBALL_RULES } from "../rule-sets.ts";
import type { Position } from "../solver/count.ts";
import type { Meter } from "../solver/meter.ts";

const BACK = -1;
const HIT = -2;
const OUT = -3;
const NO_EMBER = -1;
/** Stands for a count of turns that is not told. No ball turns so often. */
const ANY_TURNS = 1000;

/** One way for some balls to get their results, as the unknown cells that it settles. */
export interface Route {
  readonly posts: readonly PointIndex[];
  readonly empties: readonly PointIndex[];
}

interface Ball {
  readonly start: PointIndex;
  readonly heading: number;
  /** The place in the gutter where it came out, or BACK, HIT or OUT. */
  readonly end: number;
  /** The places where it may have come out, if only those are told. */
  readonly among: readonly PointIndex[] | undefined;
  readonly ember: PointIndex;
  readonly turns: number;
  /** Its routes, by their number of new posts, as far as they have been asked for. */
  readonly routes: Route[][];
}

/** Is called while a route stands on the board. True ends the search. */
type Visit = (spare: number) => boolean;

/** Routes from one state of knowledge, which is why each ball's own can be kept. */
export class RouteSearch {
  readonly postsLeft: number;
  private readonly size: number;
  private readonly headOn: number;
  private readonly cells: Uint8Array;
  private readonly isInside: Uint8Array;
  /** 1 for a mirror like "\", and -1 for one like "/". */
  private readonly slants = new Int8Array(ROW * ROW);
  private readonly meter: Meter;
  private readonly balls = new Map<Shot, Ball>();
  /** The cells that the route in hand has settled, in order. */
  private readonly trail = new Uint8Array(ROW * ROW);
  private trailLength = 0;

  constructor(position: Position, taken: Settled, meter: Meter) {
    const knowledge = Knowledge.nothing(position).with(factsOf(taken));
    this.postsLeft = knowledge.postsLeft;
    this.size = position.size;
    this.headOn = FIREBALL_RULES[position.rules].headOn === "hit" ? HIT : BACK;
    this.cells = knowledge.cells;
    this.isInside = knowledge.isInside;
    this.meter = meter;
    for (const cell of cellsBesideMirrors(position)) this.cells[indexOfCell(cell)] = EMPTY;
    for (const [cell, slant] of Object.entries(position.mirrors ?? {}))
      this.slants[indexOfCell(cell as Cell)] = slant === "/" ? -1 : 1;
  }

  /** Every route of one shot with exactly `cost` new posts. */
  routesOf(shot: Shot, cost: number): readonly Route[] {
    const ball = this.ballOf(shot);
    if (ball.routes[cost] === undefined) {
      const routes: Route[] = [];
      this.fire(ball, cost, (spare) => {
        if (spare === 0) routes.push(this.routeInHand());
        return false;
      });
      ball.routes[cost] = routes;
    }
    return ball.routes[cost];
  }

  /** A shot's routes with the fewest new posts. There is none if the posts that are left cannot explain it. */
  simplestRoutesOf(shot: Shot): readonly Route[] {
    for (let cost = 0; cost <= this.postsLeft; cost++) {
      const routes = this.routesOf(shot, cost);
      if (routes.length > 0) return routes;
    }
    return [];
  }

  /** The new posts of a shot's simplest routes; infinite if it has none. */
  costOf(shot: Shot): number {
    return this.simplestRoutesOf(shot)[0]?.posts.length ?? Infinity;
  }

  /** Up to `most` ways to explain all these shots with at most `cost` new posts. The hardest shot is best put first. */
  jointRoutes([first, ...others]: readonly Shot[], cost: number, most: number): Route[] {
    const routes: Route[] = [];
    const visit = this.firingAll(others, () => routes.push(this.routeInHand()) >= most);
    for (let own = 0; first !== undefined && own <= cost; own++) {
      for (const { posts, empties } of this.routesOf(first, own)) {
        for (const index of posts) this.settle(index, POST);
        for (const index of empties) this.settle(index, EMPTY);
        this.meter.spend(this.trailLength);
        const isEnded = visit(cost - own);
        this.undoTo(0);
        if (isEnded) return routes;
      }
    }
    return routes;
  }

  /** Up to two ways to place all the posts that are left, so that these shots are explained. */
  twoLayouts(shots: readonly Shot[]): PointIndex[][] {
    const layouts: PointIndex[][] = [];
    this.firingAll(shots, (spare) => {
      // A post that no ball has met can stand on any cell that no ball has seen.
      const unseen = [...this.cells.keys()].filter((index) => this.cells[index] === UNKNOWN);
      for (const from of spare === 0 ? [0] : [0, 1]) {
        const rest = unseen.slice(from, from + spare);
        if (rest.length === spare) layouts.push([...this.routeInHand().posts, ...rest]);
      }
      return layouts.length > 1;
    })(this.postsLeft);
    return layouts.slice(0, 2);
  }

  private firingAll(shots: readonly Shot[], visit: Visit): Visit {
    return shots.reduceRight<Visit>((next, shot) => {
      const ball = this.ballOf(shot);
      return (spare) => this.fire(ball, spare, next);
    }, visit);
  }

  private ballOf(shot: Shot): Ball {
    let ball = this.balls.get(shot);
    if (ball === undefined) {
      const { cannon, result, among, ember, turns = ANY_TURNS } = shot;
      const { column, row } = INWARD[sideOf(cannon)];
      const placeOf = (end: Cannon): PointIndex => indexAt(pointOfCannon(this.size, end));
      ball = {
        start: placeOf(cannon),
        heading: row * ROW + column,
        end: isExit(result) ? placeOf(result) : { back: BACK, hit: HIT, out: OUT }[result],
        among: among?.map(placeOf),
        ember: ember === undefined ? NO_EMBER : indexOfCell(ember),
        turns,
        routes: [],
      };
      this.balls.set(shot, ball);
    }
    return ball;
  }

  private fire(ball: Ball, spare: number, visit: Visit): boolean {
    return this.follow(ball, ball.start, ball.heading, 0, ball.ember === NO_EMBER, spare, visit);
  }

  /** Flies on, taking each unknown cell that the ball sees first as a post, if one is spare, and then as empty. */
  private follow(
    ball: Ball,
    from: PointIndex,
    firstHeading: number,
    turnsBefore: number,
    passedBefore: boolean,
    spare: number,
    visit: Visit,
  ): boolean {
    const { cells, isInside, slants } = this;
    const mark = this.trailLength;
    let at = from;
    let heading = firstHeading;
    let turns = turnsBefore;
    let hasPassedEmber = passedBefore;
    let end = 0;
    let steps = 0;
    let isEnded = false;
    while (end === 0 && !isEnded && turns <= ball.turns) {
      steps++;
      const ahead = at + heading;
      const side = heading === 1 || heading === -1 ? ROW : 1;
      let unknown = 0;
      if (cells[ahead] === POST) end = this.headOn;
      else if (cells[ahead] === UNKNOWN) unknown = ahead;
      else if (cells[ahead - side] === UNKNOWN) unknown = ahead - side;
      else if (cells[ahead + side] === UNKNOWN) unknown = ahead + side;
      else if (cells[ahead - side] === POST || cells[ahead + side] === POST) {
        if (cells[ahead - side] === cells[ahead + side] || !isInside[at]) end = BACK;
        else {
          heading = cells[ahead - side] === POST ? side : -side;
          turns++;
        }
      } else if (isInside[ahead]) {
        at = ahead;
        if (at === ball.ember) hasPassedEmber = true;
        if (slants[at] !== 0) heading = (heading > 0 ? side : -side) * slants[at]!;
      } else end = ahead;

      if (unknown === 0) continue;
      this.settle(unknown, POST);
      if (spare > 0 && (unknown !== ahead || ball.end === this.headOn))
        isEnded = this.follow(ball, at, heading, turns, hasPassedEmber, spare - 1, visit);
      cells[unknown] = EMPTY;
    }
    this.meter.spend(steps);
    const hasLanded = ball.end === OUT ? end > 0 && (ball.among?.includes(end) ?? true) : end === ball.end;
    if (hasLanded && hasPassedEmber && (turns === ball.turns || ball.turns === ANY_TURNS))
      isEnded = visit(spare);
    this.undoTo(mark);
    return isEnded;
  }

  private settle(index: PointIndex, content: number): void {
    this.cells[index] = content;
    this.trail[this.trailLength++] = index;
  }

  private undoTo(length: number): void {
    while (this.trailLength > length) this.cells[this.trail[--this.trailLength]!] = UNKNOWN;
  }

  private routeInHand(): Route {
    const posts: PointIndex[] = [];
    const empties: PointIndex[] = [];
    for (let at = 0; at < this.trailLength; at++) {
      const index = this.trail[at]!;
      (this.cells[index] === POST ? posts : empties).push(index);
    }
    return { posts, empties };
  }
}
