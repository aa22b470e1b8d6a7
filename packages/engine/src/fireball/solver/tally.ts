// Counts, for one cannon, how many of a grid's layouts give each exit. It branches as the search
// does, so it too meets every layout once, but it skips what it can get for free:
// - a ball that comes back is never followed, since bounces are the total less the rest;
// - a post straight ahead ends the flight, so those layouts are a binomial, not a branch;
// - the last post is not branched on: one walk along the path meets every cell where it matters;
// - no cell is closed and reopened: the ball leaves a trail of what it has looked at.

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
import { choose, type Grid } from "./grid.ts";
import {
  BACK,
  type Ball,
  countIndex,
  crossing,
  entryCode,
  exitCode,
  HIT,
  laneOf,
  OUTCOME_COUNT,
  placesCrossedBy,
  toggleOnLine,
  turnDirection,
} from "./lines.ts";
import type { Meter } from "./meter.ts";
import { blockedIn, headOnIn, updateViews, views } from "./outlook.ts";
import { posts, takeSnapshot, traceWith } from "./snapshot.ts";
import { countSides, fresh, lookAlong, noteLeg, onBothSides, sidesOf } from "./trail.ts";

// A set of turns off a line is laid out like its sides: the corners of the turns towards lower lanes,
// and above them those towards higher ones.

const cornerOfTurn = (turn: number): number => turn & 15;

const directionOfTurn = (turn: number): number => ((turn >> 4) << 1) - 1;

/** A grid that takes longer than this is paid for as it goes, so that a budget can stop it. */
const NODES_PER_BILL = 10_000;

export class Tally {
  /** Layouts by `countIndex`. */
  private readonly counts = new Float64Array(OUTCOME_COUNT * OUTCOME_COUNT);
  private readonly grid: Grid;
  private readonly balls: readonly Ball[];
  private readonly corners: CornerTally;
  /** A mask of the lines on or beside the posts that the ball in flight has added, which `views` leave out. */
  private disturbed = 0;
  /** Where the counts of the ball in flight start. */
  private base = 0;
  private nodes = 0;

  constructor(grid: Grid, balls: readonly Ball[]) {
    this.grid = grid;
    this.balls = balls;
    this.corners = new CornerTally(grid, balls, this.counts);
  }

  /** Adds the layouts that the grid stands for now. */
  add(meter: Meter): void {
    const { grid, balls } = this;
    if (grid.postsToPlace === 1 && grid.headOn === BACK) {
      this.corners.add();
      meter.spend(balls.length);
      return;
    }
    this.survey();
    for (let index = 0; index < balls.length; index++) {
      const { line, place, direction } = balls[index]!;
      this.base = countIndex(entryCode(line, direction), 0);
      this.fly(0, line, place, direction, grid.openCount, grid.postsToPlace);
      if (this.nodes < NODES_PER_BILL) continue;
      this.pay(meter);
      // Whoever hears of the meter's progress may use the solver too.
      this.survey();
    }
    this.pay(meter);
  }

  private survey(): void {
    takeSnapshot(this.grid);
    updateViews(this.grid.size);
  }

  private pay(meter: Meter): void {
    meter.spend(this.nodes);
    this.nodes = 0;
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
    const { gutter, headOn } = this.grid;
    if (toPlace === 1) this.nodes++;
    for (; ; leg++) {
      const before = posts[line - 1]!;
      const own = posts[line]!;
      const after = posts[line + 1]!;
      const beyond = bitsBeyond(place, direction);
      const stop = firstIndex((before | own | after | gutter) & beyond, direction);
      const seen = beyond & ~bitsBeyond(stop, direction);
      lookAlong(leg, line, seen, place + direction);
      const { ahead, sides: beside } = fresh;
      // A post beside the stop turns no ball: at most it faces the one there, and makes a bounce.
      const sides = beside & ~onBothSides(bitAt(stop));
      // Nor does one beside the first cell, which would turn it in the gutter.
      const turns = steppedBack(sides, direction) & ~onBothSides(gutter);
      if (headOn === HIT) this.addHits(ahead, sides, direction, unseen, toPlace);
      if (turns !== 0) {
        if (toPlace === 1) this.turnAtEach(turns, line, direction);
        else this.branchAtEach(turns, ahead, sides, leg, line, seen, direction, unseen, toPlace);
      }

      // A post straight ahead stops the ball before it looks to the sides.
      const isHeadOn = hasIndex(own, stop);
      if (isHeadOn && headOn === BACK) return;
      unseen -= bitCount(ahead) + countSides(isHeadOn ? sides : beside);
      if (isHeadOn || hasIndex(gutter, stop)) {
        this.counts[this.base + (isHeadOn ? HIT : exitCode(line, direction))]! += choose(unseen, toPlace);
        return;
      }
      if (hasIndex(gutter, stop - direction) || hasIndex(before & after, stop)) return;
      noteLeg(leg, line, seen);
      place = laneOf(line);
      line = crossing(line, stop - direction);
      direction = turnDirection(before, stop);
    }
  }

  /** Counts the layouts in which the first post that the ball meets on this leg is one of the cells `ahead`. */
  private addHits(ahead: number, sides: number, direction: number, unseen: number, toPlace: number): void {
    let hits = 0;
    for (let cells = ahead; cells !== 0; cells = withoutLowest(cells)) {
      const passed = bitsBeyond(lowestIndex(cells), -direction) & 0xffff;
      hits += choose(
        unseen - bitCount(ahead & passed) - countSides(sides & onBothSides(passed)) - 1,
        toPlace - 1,
      );
    }
    this.counts[this.base + HIT]! += hits;
  }

  /** Follows the ball round each of the turns, at a post that is not the last. */
  private branchAtEach(
    turns: number,
    ahead: number,
    sides: number,
    leg: number,
    line: number,
    seen: number,
    direction: number,
    unseen: number,
    toPlace: number,
  ): void {
    const { disturbed } = this;
    const lane = laneOf(line);
    for (; turns !== 0; turns = withoutLowest(turns)) {
      const turn = lowestIndex(turns);
      const stop = cornerOfTurn(turn) + direction;
      const away = directionOfTurn(turn);
      // The cell that faces the post counts as passed: one there would send the ball back.
      const passed = seen & ~bitsBeyond(stop, direction);
      const stillUnseen = unseen - bitCount(ahead & passed) - countSides(sides & onBothSides(passed));
      const crossed = crossing(line, stop);
      noteLeg(leg, line, passed);
      toggleOnLine(posts, line - away, stop);
      toggleOnLine(posts, crossed, lane - away);
      this.disturbed = disturbed | bitsAround(line - away) | bitsAround(crossed);
      this.fly(leg + 1, crossed - direction, lane, away, stillUnseen, toPlace - 1);
      toggleOnLine(posts, line - away, stop);
      toggleOnLine(posts, crossed, lane - away);
    }
    this.disturbed = disturbed;
  }

  /** Counts the outcome of each of the turns, at the last post. */
  private turnAtEach(turns: number, line: number, direction: number): void {
    const { counts, base } = this;
    const { gutter, headOn } = this.grid;
    const lane = laneOf(line);
    const low = views[exitCode(line, -1)]!;
    const high = views[exitCode(line, 1)]!;
    const undisturbed = turns & ~onBothSides(placesCrossedBy(this.disturbed, line));
    const clear = undisturbed & ~sidesOf(blockedIn(low), blockedIn(high));
    const stopped = undisturbed & sidesOf(headOnIn(low), headOnIn(high));
    const firstCrossing = crossing(line, 0);

    if (headOn === HIT) counts[base + HIT]! += countSides(stopped);
    for (let rest = clear; rest !== 0; rest = withoutLowest(rest)) {
      const turn = lowestIndex(rest);
      counts[base + exitCode(firstCrossing + cornerOfTurn(turn), directionOfTurn(turn))]!++;
    }
    for (let rest = turns ^ clear ^ stopped; rest !== 0; rest = withoutLowest(rest)) {
      const turn = lowestIndex(rest);
      const corner = cornerOfTurn(turn);
      const away = directionOfTurn(turn);
      const outcome = traceWith(
        bitAt(corner + direction),
        bitAt(lane - away),
        firstCrossing + corner,
        lane,
        away,
        gutter,
        headOn,
      );
      counts[base + outcome]!++;
    }
  }
}
