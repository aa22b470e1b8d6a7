// Counts, for one cannon, how many of a grid's layouts give each exit. It branches as the search
// does, so it too meets every layout once, but it skips what it can get for free:
// - a ball that comes back is never followed, since bounces are the total less the rest;
// - a post straight ahead ends the flight, so those layouts are a binomial, not a branch;
// - the last post is not branched on: one walk along the path meets every cell where it matters;
// - no cell is closed and reopened: what the path has looked at is a short list of rectangles.

import {
  bitAt,
  bitCount,
  bitsAround,
  bitsBeyond,
  firstIndex,
  hasIndex,
  lowestIndex,
  steppedBack,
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
  laneOf,
  OUTCOME_COUNT,
  placesCrossedBy,
  sliceAt,
  toggleOnLine,
  turnDirection,
} from "./lines.ts";
import type { Meter } from "./meter.ts";
import { headOnIn, Outlook } from "./outlook.ts";

// A set of turns off a line is two masks of corners in one number, so that one loop serves both:
// the turns towards lower lanes, and above them those towards higher ones.

const turnsOf = (toLow: number, toHigh: number): number => toLow | (toHigh << 16);

const cornerOfTurn = (turn: number): number => turn & 15;

const directionOfTurn = (turn: number): number => ((turn >> 4) << 1) - 1;

export class Tally {
  /** Layouts by `countIndex`. */
  private readonly counts = new Float64Array(OUTCOME_COUNT * OUTCOME_COUNT);
  private readonly grid: Grid;
  private readonly balls: readonly Ball[];
  private readonly corners: CornerTally;
  /** Of the grid's own posts, without those that the ball in flight has added. */
  private readonly outlook: Outlook;
  /** A mask of the lines on or beside the added posts, where `outlook` does not hold. */
  private disturbed = 0;
  /** Where the counts of the ball in flight start. */
  private base = 0;
  private nodes = 0;
  /** The rectangle that each leg of the present path has looked at: a mask of lanes, then one of places. */
  private readonly looked = new Int32Array(2 * MOST_LEGS);

  constructor(grid: Grid, balls: readonly Ball[]) {
    this.grid = grid;
    this.balls = balls;
    this.corners = new CornerTally(grid, balls, this.counts);
    this.outlook = new Outlook(grid);
  }

  /** Adds the layouts that the grid stands for now. */
  add(meter: Meter): void {
    const { grid, balls } = this;
    if (grid.postsToPlace === 1 && grid.headOn === BACK) {
      this.corners.add();
      meter.spend(balls.length);
      return;
    }
    this.outlook.update();
    for (let index = 0; index < balls.length; index++) {
      const { line, place, direction } = balls[index]!;
      this.base = countIndex(entryCode(line, direction), 0);
      this.fly(0, line, place, direction, grid.openCount, grid.postsToPlace);
      meter.spend(this.nodes);
      this.nodes = 0;
    }
  }

  /** After the last grid: the layouts by `countIndex`. The count for `BACK` means nothing. */
  finish(): Float64Array {
    this.corners.finish();
    return this.counts;
  }

  /**
   * Walks the path that the ball takes if it meets no more posts, and counts or branches on each open
   * cell that it looks at. `unseen` is the number of open cells that it has not looked at yet.
   */
  private fly(
    leg: number,
    line: number,
    place: number,
    direction: number,
    unseen: number,
    toPlace: number,
  ): void {
    const { grid, counts, base, looked } = this;
    const { posts, open, gutter } = grid;
    if (toPlace === 1) this.nodes++;
    for (; ; leg++) {
      const before = posts[line - 1]!;
      const own = posts[line]!;
      const after = posts[line + 1]!;
      const beyond = bitsBeyond(place, direction);
      const stop = firstIndex((before | own | after | gutter) & beyond, direction);
      const seen = beyond & ~bitsBeyond(stop, direction);
      // A ball has already looked at every cell around the one that it turns on.
      const fresh = leg === 0 ? seen : seen & ~bitAt(place + direction);
      let openBefore = open[line - 1]! & fresh;
      let openAhead = open[line]! & fresh;
      let openAfter = open[line + 1]! & fresh;

      // That covers the previous leg. The cells that earlier ones looked at have been counted too.
      const lane = laneOf(line);
      for (let earlier = leg - 2; earlier >= 0; earlier--) {
        const crosses = (leg - earlier) & 1;
        const lanes = looked[2 * earlier + crosses]!;
        const places = looked[2 * earlier + 1 - crosses]!;
        openBefore &= ~sliceAt(lane - 1, lanes, places);
        openAhead &= ~sliceAt(lane, lanes, places);
        openAfter &= ~sliceAt(lane + 1, lanes, places);
      }

      // A post beside the stop turns no ball: at most it faces the one there, and makes a bounce.
      const facing = ((openBefore | openAfter) >> stop) & 1;
      openBefore &= ~bitAt(stop);
      openAfter &= ~bitAt(stop);
      if (toPlace === 1) {
        let headOn = bitCount(openAhead);
        unseen -= headOn + bitCount(openBefore) + bitCount(openAfter);
        if ((openBefore | openAfter) !== 0) headOn += this.turnAtEach(openBefore, openAfter, line, direction);
        counts[base + grid.headOn]! += headOn;
      } else {
        const { disturbed } = this;
        looked[2 * leg] = bitsAround(lane);
        for (let places = openBefore | openAhead | openAfter; places !== 0; ) {
          const ahead = firstIndex(places, direction);
          places ^= bitAt(ahead);
          if (hasIndex(openAhead, ahead)) counts[base + grid.headOn]! += choose(--unseen, toPlace - 1);
          // Posts on both sides send the ball back, so from here on at most one side has one.
          let sides = ((openBefore >> ahead) & 1) | (((openAfter >> ahead) & 1) << 1);
          unseen -= bitCount(sides);
          if (hasIndex(gutter, ahead - direction)) continue;
          looked[2 * leg + 1] = beyond & ~bitsBeyond(ahead, direction);
          const crossed = crossing(line, ahead);
          for (; sides !== 0; sides = withoutLowest(sides)) {
            const away = turnDirection(sides, 0);
            toggleOnLine(posts, line - away, ahead);
            toggleOnLine(posts, crossed, lane - away);
            this.disturbed = disturbed | bitsAround(line - away) | bitsAround(crossed);
            this.fly(leg + 1, crossed - direction, lane, away, unseen, toPlace - 1);
            toggleOnLine(posts, line - away, ahead);
            toggleOnLine(posts, crossed, lane - away);
          }
        }
        this.disturbed = disturbed;
      }

      if (hasIndex(own | gutter, stop)) {
        const outcome = hasIndex(own, stop) ? grid.headOn : exitCode(line, direction);
        counts[base + outcome]! += choose(unseen, toPlace);
        return;
      }
      if (hasIndex(gutter, stop - direction) || hasIndex(before & after, stop)) return;
      unseen -= facing;
      looked[2 * leg] = bitsAround(lane);
      looked[2 * leg + 1] = seen;
      line = crossing(line, stop - direction);
      direction = turnDirection(before, stop);
      place = lane;
    }
  }

  /**
   * Counts the outcome for the last post on each of the cells `before` and `after` the line. Those that
   * turn the ball straight at another post are left to the caller: it returns how many they are.
   */
  private turnAtEach(before: number, after: number, line: number, direction: number): number {
    const { grid, counts, base } = this;
    const { views } = this.outlook;
    const lane = laneOf(line);
    // A post beside the first cell would turn the ball in the gutter, which is a bounce.
    const low = steppedBack(after, direction) & ~grid.gutter;
    const high = steppedBack(before, direction) & ~grid.gutter;
    const disturbed = placesCrossedBy(this.disturbed, line);
    const lowView = views[exitCode(line, -1)]!;
    const highView = views[exitCode(line, 1)]!;
    const lowHeadOn = low & headOnIn(lowView) & ~disturbed;
    const highHeadOn = high & headOnIn(highView) & ~disturbed;
    const clear = turnsOf(low & ~(lowView | disturbed), high & ~(highView | disturbed));
    const unsure = turnsOf(low ^ lowHeadOn, high ^ highHeadOn) ^ clear;
    const firstCrossing = crossing(line, 0);

    for (let turns = clear; turns !== 0; turns = withoutLowest(turns)) {
      const turn = lowestIndex(turns);
      counts[base + exitCode(firstCrossing + cornerOfTurn(turn), directionOfTurn(turn))]!++;
    }
    for (let turns = unsure; turns !== 0; turns = withoutLowest(turns)) {
      const turn = lowestIndex(turns);
      const corner = cornerOfTurn(turn);
      const away = directionOfTurn(turn);
      const outcome = grid.traceWith(
        bitAt(corner + direction),
        bitAt(lane - away),
        firstCrossing + corner,
        lane,
        away,
      );
      counts[base + outcome]!++;
    }
    return bitCount(lowHeadOn) + bitCount(highHeadOn);
  }
}
