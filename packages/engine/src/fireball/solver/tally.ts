// Counts, for one cannon, how many of a grid's layouts give each exit. It branches as the search
// does, so it too meets every layout once, but it skips what it can get for free:
// - a ball that comes back is never followed, since bounces are the total less the rest;
// - a post straight ahead ends the flight, so those layouts are a binomial, not a branch;
// - the last post is not branched on: one walk along the path meets every cell where it matters.
import { CornerTally } from "./corners.ts";
import { choose, type Grid, MOST_LEGS } from "./grid.ts";
import {
  BACK,
  type Ball,
  bitCount,
  COLUMNS,
  crossing,
  exitCode,
  laneOf,
  nextBit,
  OUTCOME_COUNT,
  placeOf,
  stretch,
} from "./lines.ts";
import type { Meter } from "./meter.ts";

export class Tally {
  /** Layouts by the exit code of a ball's own cannon, then by outcome. The count for `BACK` means nothing. */
  readonly counts: Float64Array;
  private readonly grid: Grid;
  private readonly balls: readonly Ball[];
  private readonly corners: CornerTally;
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
      this.base = exitCode(line, -direction) * OUTCOME_COUNT;
      if (this.grid.postsToPlace === 1) this.flyPastLastPost(line, place, direction);
      else this.fly(line, place, direction);
      meter.spend(this.nodes);
      this.nodes = 0;
    }
  }

  private fly(line: number, place: number, direction: number): void {
    const { grid, counts, base } = this;
    const { posts, open, postsToPlace, closedCount } = grid;
    for (;;) {
      const before = posts[line - 1]!;
      const after = posts[line + 1]!;
      const openBefore = open[line - 1]!;
      const openAfter = open[line + 1]!;
      const stop = nextBit(
        before | posts[line]! | after | openBefore | open[line]! | openAfter,
        place,
        direction,
      );
      if (stop === 0 || posts[line]! & stop) {
        counts[base + (stop === 0 ? exitCode(line, direction) : grid.headOn)]! += choose(
          grid.openCount,
          postsToPlace,
        );
        break;
      }
      const ahead = placeOf(stop);
      if (open[line]! & stop) {
        grid.close(line, ahead);
        counts[base + grid.headOn]! += choose(grid.openCount, postsToPlace - 1);
      }
      // Posts on both sides send the ball back, so from here on at most one side has one.
      if (openBefore & stop) grid.close(line - 1, ahead);
      if (openAfter & stop) grid.close(line + 1, ahead);
      const corner = ahead - direction;
      const canTurn = (grid.gutter & (1 << corner)) === 0;
      if ((before | after) & stop) {
        if (!canTurn || before & after & stop) break;
        direction = before & stop ? 1 : -1;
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
    const mouths = direction > 0 ? 2 : 1 << grid.size;
    let cannotTurn = grid.gutter & (1 << place) ? mouths : 0;
    let unseen = grid.openCount;
    let headOn = 0;
    this.nodes++;

    for (let legs = 0; ; legs += 2) {
      const before = posts[line - 1]!;
      const after = posts[line + 1]!;
      const stop = nextBit(before | posts[line]! | after, place, direction);
      const seen = stretch(place, direction, stop);
      let openBefore = open[line - 1]! & seen;
      let openAhead = open[line]! & seen;
      let openAfter = open[line + 1]! & seen;

      const lane = laneOf(line);
      const axis = line < COLUMNS ? 0 : 1;
      for (let leg = 0; leg < legs; leg += 2) {
        const lanes = looked[leg + axis]! >> (lane - 1);
        const places = looked[leg + 1 - axis]!;
        openBefore &= ~(places & ((lanes << 31) >> 31));
        openAhead &= ~(places & ((lanes << 30) >> 31));
        openAfter &= ~(places & ((lanes << 29) >> 31));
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
      looked[legs + axis] = 7 << (lane - 1);
      looked[legs + 1 - axis] = seen;
      line = crossing(line, placeOf(stop) - direction);
      direction = before & stop ? 1 : -1;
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
    const onwards = stretch(lane, away, 0);
    const firstCrossing = crossing(line, 0) - direction;
    for (let bits = cells; bits !== 0; bits &= bits - 1) {
      const ahead = placeOf(bits & -bits);
      const next = firstCrossing + ahead;
      const own = posts[next]!;
      const inTheWay = (posts[next - 1]! | own | posts[next + 1]!) & onwards;
      if (inTheWay === 0) counts[base + exitCode(next, away)]!++;
      else if (own & nextBit(inTheWay, lane, away)) counts[base + grid.headOn]!++;
      else counts[base + grid.traceWith(line - away, ahead, next, lane, away)]!++;
    }
  }
}
