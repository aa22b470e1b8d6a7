// Counts, for one cannon, how many of a grid's layouts give each exit. It branches as the search
// does, so it too meets every layout once, but it skips what it can get for free:
// - a ball that comes back is never followed, since bounces are the total less the rest;
// - a post straight ahead ends the flight, so those layouts are a binomial, not a branch;
// - the last post is not branched on: one walk along the path meets every cell where it matters.

import {
  bitAt,
  bitCount,
  bitsAround,
  bitsBeyond,
  bitsUntil,
  hasIndex,
  indexOfBit,
  lowestIndex,
  nextBit,
  withoutLowest,
} from "./bits.ts";
import { CornerTally } from "./corners.ts";
import { choose, type Grid, MOST_LEGS } from "./grid.ts";
import {
  BACK,
  type Ball,
  countIndex,
  crossing,
  entryCode,
  exitCode,
  isRow,
  laneOf,
  OUTCOME_COUNT,
  sliceAt,
  turnDirection,
} from "./lines.ts";
import type { Meter } from "./meter.ts";

export class Tally {
  /** Layouts by `countIndex`. The count for `BACK` means nothing. */
  readonly counts: Float64Array;
  private readonly grid: Grid;
  private readonly balls: readonly Ball[];
  private readonly corners: CornerTally;
  /** Where the counts of the ball in flight start. */
  private base = 0;
  private nodes = 0;
  /** The rectangle that each leg of the present path has looked at: a row mask, then a column mask. */
  private readonly looked = new Int32Array(2 * MOST_LEGS);

  constructor(grid: Grid, balls: readonly Ball[]) {
    this.grid = grid;
    this.balls = balls;
    this.counts = new Float64Array(OUTCOME_COUNT * OUTCOME_COUNT);
    this.corners = new CornerTally(grid, balls, this.counts);
  }

  /** Adds the layouts that the grid stands for now. */
  add(meter: Meter): void {
    if (this.grid.postsToPlace === 1 && this.grid.headOn === BACK) {
      this.corners.add();
      meter.spend(this.balls.length);
      return;
    }
    for (let index = 0; index < this.balls.length; index++) {
      const { line, place, direction } = this.balls[index]!;
      this.base = countIndex(entryCode(line, direction), 0);
      if (this.grid.postsToPlace === 1) this.flyPastLastPost(line, place, direction);
      else this.fly(line, place, direction);
      meter.spend(this.nodes);
      this.nodes = 0;
    }
  }

  /** Each open cell that the ball looks at is counted as a post, and then flown past as empty. */
  private fly(line: number, place: number, direction: number): void {
    const { grid, counts, base } = this;
    const { posts, open, postsToPlace, closedCount } = grid;
    for (;;) {
      const before = posts[line - 1]!;
      const after = posts[line + 1]!;
      const openBefore = open[line - 1]!;
      const openAfter = open[line + 1]!;
      const inTheWay = before | posts[line]! | after | openBefore | open[line]! | openAfter;
      const stop = nextBit(inTheWay, place, direction);
      if (stop === 0 || posts[line]! & stop) {
        const outcome = stop === 0 ? exitCode(line, direction) : grid.headOn;
        counts[base + outcome]! += choose(grid.openCount, postsToPlace);
        break;
      }
      const ahead = indexOfBit(stop);
      if (open[line]! & stop) {
        grid.close(line, ahead);
        counts[base + grid.headOn]! += choose(grid.openCount, postsToPlace - 1);
      }
      // Posts on both sides send the ball back, so from here on at most one side has one.
      if (openBefore & stop) grid.close(line - 1, ahead);
      if (openAfter & stop) grid.close(line + 1, ahead);
      const corner = ahead - direction;
      const canTurn = !hasIndex(grid.gutter, corner);
      if ((before | after) & stop) {
        if (!canTurn || before & after & stop) break;
        direction = turnDirection(before, stop);
        place = laneOf(line);
        line = crossing(line, corner);
        continue;
      }
      if (canTurn && openBefore & stop) this.turnAtNewPost(line, ahead, corner, 1);
      if (canTurn && openAfter & stop) this.turnAtNewPost(line, ahead, corner, -1);
      place = ahead;
    }
    grid.reopen(closedCount);
  }

  /** Follows the ball with one more post, beside `line`, that turns it in the direction `away`. */
  private turnAtNewPost(line: number, ahead: number, corner: number, away: number): void {
    const { grid } = this;
    grid.togglePost(line - away, ahead);
    if (--grid.postsToPlace === 1) this.flyPastLastPost(crossing(line, corner), laneOf(line), away);
    else this.fly(crossing(line, corner), laneOf(line), away);
    grid.postsToPlace++;
    grid.togglePost(line - away, ahead);
  }

  /** Walks the path that the ball takes without the last post. Each open cell is one layout. */
  private flyPastLastPost(line: number, place: number, direction: number): void {
    const { grid, counts, base, looked } = this;
    const { posts, open } = grid;
    // A post beside the first cell would turn the ball in the gutter, which is a bounce.
    let cannotTurn = hasIndex(grid.gutter, place) ? bitAt(place + direction) : 0;
    // The layouts in which the ball has not met the last post yet.
    let unseen = grid.openCount;
    let headOn = 0;
    this.nodes++;

    for (let legs = 0; ; legs += 2) {
      const before = posts[line - 1]!;
      const after = posts[line + 1]!;
      const stop = nextBit(before | posts[line]! | after, place, direction);
      const seen = bitsUntil(place, direction, stop);
      let openBefore = open[line - 1]! & seen;
      let openAhead = open[line]! & seen;
      let openAfter = open[line + 1]! & seen;

      // A cell that an earlier leg looked at has been counted already.
      const lane = laneOf(line);
      const axis = isRow(line) ? 0 : 1;
      for (let leg = 0; leg < legs; leg += 2) {
        const lanes = looked[leg + axis]!;
        const places = looked[leg + 1 - axis]!;
        openBefore &= ~sliceAt(lane - 1, lanes, places);
        openAhead &= ~sliceAt(lane, lanes, places);
        openAfter &= ~sliceAt(lane + 1, lanes, places);
      }

      const aheadCount = bitCount(openAhead);
      headOn += aheadCount;
      unseen -= aheadCount;
      unseen -= bitCount(openBefore & ~stop) + bitCount(openAfter & ~stop);
      const turning = ~(stop | cannotTurn);
      if (openBefore & turning) this.turnAtEach(openBefore & turning, line, direction, 1);
      if (openAfter & turning) this.turnAtEach(openAfter & turning, line, direction, -1);

      if (stop === 0) {
        counts[base + exitCode(line, direction)]! += unseen;
        break;
      }
      if (posts[line]! & stop) {
        headOn += unseen;
        break;
      }
      if (stop === cannotTurn || before & after & stop) break;
      // The last post facing the one that turns the ball makes a bounce.
      if ((openBefore | openAfter) & stop) unseen--;
      looked[legs + axis] = bitsAround(lane);
      looked[legs + 1 - axis] = seen;
      line = crossing(line, indexOfBit(stop) - direction);
      direction = turnDirection(before, stop);
      place = lane;
      cannotTurn = 0;
    }
    counts[base + grid.headOn]! += headOn;
  }

  /** Counts the outcome for the last post on each of `cells`, beside `line`, turning the ball `away`. */
  private turnAtEach(cells: number, line: number, direction: number, away: number): void {
    const { grid, counts, base } = this;
    const { posts } = grid;
    const lane = laneOf(line);
    const onwards = bitsBeyond(lane, away);
    const firstCrossing = crossing(line, 0) - direction;
    for (let bits = cells; bits !== 0; bits = withoutLowest(bits)) {
      const ahead = lowestIndex(bits);
      const next = firstCrossing + ahead;
      const own = posts[next]!;
      const inTheWay = (posts[next - 1]! | own | posts[next + 1]!) & onwards;
      if (inTheWay === 0) counts[base + exitCode(next, away)]!++;
      else if (own & nextBit(inTheWay, lane, away)) counts[base + grid.headOn]!++;
      else counts[base + grid.traceWith(line - away, ahead, next, lane, away)]!++;
    }
  }
}
