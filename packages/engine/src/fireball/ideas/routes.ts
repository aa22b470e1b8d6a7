// The search for routes: the ways for balls to get their results with few new posts.
import { isExit, type Shot } from "../flight.ts";
import { INWARD, pointOfCannon, sideOf } from "../geometry.ts";
import type { PointIndex, Settled } from "../reasoning/knowledge.ts";
import { EMPTY, factsOf, indexAt, Knowledge, POST, ROW, UNKNOWN } from "../reasoning/knowledge.ts";
import { FIREBALL_RULES } from "../rule-sets.ts";
import type { Position } from "../solver/count.ts";
import type { Meter } from "../solver/meter.ts";

const BACK = -1;
const HIT = -2;

/** One way for some balls to get their results, as the unknown cells that it settles. */
export interface Route {
  readonly posts: readonly PointIndex[];
  readonly empties: readonly PointIndex[];
}

interface Ball {
  readonly start: PointIndex;
  readonly heading: number;
  /** The place in the gutter where it came out, or BACK, or HIT. */
  readonly end: number;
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
  }

  /** Every route of one shot with exactly `cost` new posts. */
  routesOf(shot: Shot, cost: number): readonly Route[] {
    const ball = this.ballOf(shot);
    if (ball.routes[cost] === undefined) {
      const routes: Route[] = [];
      this.follow(ball, ball.start, ball.heading, cost, (spare) => {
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
    const visit = others.reduceRight<Visit>(
      (next, shot) => {
        const ball = this.ballOf(shot);
        return (spare) => this.follow(ball, ball.start, ball.heading, spare, next);
      },
      () => routes.push(this.routeInHand()) >= most,
    );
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

  private ballOf(shot: Shot): Ball {
    let ball = this.balls.get(shot);
    if (ball === undefined) {
      const { cannon, result } = shot;
      const { column, row } = INWARD[sideOf(cannon)];
      const stop = result === "hit" ? HIT : BACK;
      ball = {
        start: indexAt(pointOfCannon(this.size, cannon)),
        heading: row * ROW + column,
        end: isExit(result) ? indexAt(pointOfCannon(this.size, result)) : stop,
        routes: [],
      };
      this.balls.set(shot, ball);
    }
    return ball;
  }

  /** Flies on, taking each unknown cell that the ball sees first as a post, if one is spare, and then as empty. */
  private follow(ball: Ball, from: PointIndex, firstHeading: number, spare: number, visit: Visit): boolean {
    const { cells, isInside } = this;
    const mark = this.trailLength;
    let at = from;
    let heading = firstHeading;
    let end = 0;
    let steps = 0;
    let isEnded = false;
    while (end === 0 && !isEnded) {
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
        else heading = cells[ahead - side] === POST ? side : -side;
      } else if (isInside[ahead]) at = ahead;
      else end = ahead;

      if (unknown === 0) continue;
      this.settle(unknown, POST);
      if (spare > 0 && (unknown !== ahead || ball.end === this.headOn))
        isEnded = this.follow(ball, at, heading, spare - 1, visit);
      cells[unknown] = EMPTY;
    }
    this.meter.spend(steps);
    if (end === ball.end) isEnded = visit(spare);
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
