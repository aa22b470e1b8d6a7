// Finds every layout that fits some shots, exactly once. It flies each shot's ball, and decides a
// cell only when the ball looks at it: first as a post, then as empty. The two branches share no
// layout and miss none. Cells that no ball looked at stay open, so one grid stands for many layouts.
import type { Shot } from "../flight.ts";
import { bitAt, bitsBeyond, firstIndex, hasIndex } from "./bits.ts";
import { closeDoorways } from "./doorways.ts";
import type { Grid } from "./grid.ts";
import { LastPost } from "./last-post.ts";
import {
  BACK,
  type Clue,
  clueOf,
  columnLine,
  crossing,
  exitCode,
  isExitCode,
  laneOf,
  lineOfSpot,
  placeOfSpot,
  turnDirection,
} from "./lines.ts";
import type { Meter } from "./meter.ts";
import { afterPost, linesInNeed, postsNeeded } from "./needs.ts";

/** Is handed each grid whose layouts all fit, and returns true to end the search. */
export type Visitor = (grid: Grid) => boolean;

/** Exits go first, as they rule out far more than bounces; and those near an edge have the fewest paths. */
export function cluesOf(size: number, shots: readonly Shot[]): Clue[] {
  const rank = ({ line, outcome }: Clue): number =>
    isExitCode(outcome) ? Math.min(laneOf(line), size + 1 - laneOf(line)) : size;
  return shots.map((shot) => clueOf(size, shot)).sort((a, b) => rank(a) - rank(b));
}

/** Returns true if the visitor ended the search. The grid is left as it was. */
export function search(grid: Grid, clues: readonly Clue[], meter: Meter, visit: Visitor): boolean {
  const [first] = clues;
  if (first === undefined || grid.postsToPlace === 0) {
    const fits = clues.every(
      ({ line, place, direction, outcome }) => grid.trace(line, place, direction) === outcome,
    );
    return fits && visit(grid);
  }
  const { closedCount } = grid;
  closeDoorways(grid, clues);
  const isEnded = new Search(grid, clues, meter, visit).follow(0, first.line, first.place, first.direction);
  grid.reopen(closedCount);
  return isEnded;
}

/** Each method that returns a boolean returns true once the visitor has ended the search. */
class Search {
  private readonly grid: Grid;
  private readonly clues: readonly Clue[];
  private readonly meter: Meter;
  private readonly visit: Visitor;
  private readonly lastPost: LastPost;
  /** A mask of the lines that still need a post on or beside them. */
  private inNeed: number;

  constructor(grid: Grid, clues: readonly Clue[], meter: Meter, visit: Visitor) {
    this.grid = grid;
    this.clues = clues;
    this.meter = meter;
    this.visit = visit;
    this.lastPost = new LastPost(grid, clues);
    const serve = (lines: number, spot: number): number =>
      afterPost(lines, lineOfSpot(spot), columnLine(placeOfSpot(spot)));
    this.inNeed = grid.spots(grid.posts).reduce(serve, linesInNeed(clues));
  }

  /** Goes on with the ball of clue `index`, and then with the later clues. */
  follow(index: number, line: number, place: number, direction: number): boolean {
    const { grid } = this;
    this.meter.spend(1);
    if (grid.postsToPlace === 1) return this.placeLastPost(index, line, place, direction);
    if (grid.postsToPlace === 2) this.lastPost.startFamily();
    const closedCount = grid.closedCount;
    const isEnded = this.fly(index, line, place, direction);
    grid.reopen(closedCount);
    return isEnded;
  }

  /** Each open cell that the ball looks at is tried as a post, and then flown past as empty. */
  private fly(index: number, line: number, place: number, direction: number): boolean {
    const { grid, clues } = this;
    const { posts, open } = grid;
    for (;;) {
      const wanted = clues[index]!.outcome;
      const before = posts[line - 1]!;
      const after = posts[line + 1]!;
      const near = before | posts[line]! | after | open[line - 1]! | open[line]! | open[line + 1]!;
      const inTheWay = near & bitsBeyond(place, direction);
      let outcome = exitCode(line, direction);

      if (inTheWay !== 0) {
        const ahead = firstIndex(inTheWay, direction);
        const stop = bitAt(ahead);
        place = ahead - direction;
        if (open[line]! & stop) {
          grid.close(line, ahead);
          if (wanted === grid.headOn && this.withPost(line, ahead, index, line, place, direction))
            return true;
        }
        if (posts[line]! & stop) {
          outcome = grid.headOn;
        } else {
          if (this.branchOnSides(ahead, index, line, direction)) return true;
          const hasPostBeside = ((before | after) & stop) !== 0;
          if (!hasPostBeside) {
            place = ahead;
            continue;
          }
          const bounces = (before & after & stop) !== 0 || hasIndex(grid.gutter, place);
          if (!bounces) {
            const corner = place;
            direction = turnDirection(before, ahead);
            place = laneOf(line);
            line = crossing(line, corner);
            continue;
          }
          outcome = BACK;
        }
      }

      if (outcome !== wanted || grid.openCount < grid.postsToPlace) return false;
      if (++index === clues.length) return this.visit(grid);
      ({ line, place, direction } = clues[index]!);
    }
  }

  /** Decides the open cells on both sides of the cell `ahead`. */
  private branchOnSides(ahead: number, index: number, line: number, direction: number): boolean {
    const { grid } = this;
    const bit = bitAt(ahead);
    const place = ahead - direction;
    if (this.clues[index]!.outcome === BACK) {
      for (let side = line - 1; side <= line + 1; side += 2) {
        if ((grid.open[side]! & bit) === 0) continue;
        grid.close(side, ahead);
        if (this.withPost(side, ahead, index, line, place, direction)) return true;
      }
      return false;
    }

    // This ball must not bounce, so it meets at most one post here, and none from the gutter.
    const isBeforeOpen = (grid.open[line - 1]! & bit) !== 0;
    const isAfterOpen = (grid.open[line + 1]! & bit) !== 0;
    if (isBeforeOpen) grid.close(line - 1, ahead);
    if (isAfterOpen) grid.close(line + 1, ahead);
    if ((grid.posts[line - 1]! | grid.posts[line + 1]!) & bit || hasIndex(grid.gutter, place)) return false;
    const turned = crossing(line, place);
    return (
      (isBeforeOpen && this.withPost(line - 1, ahead, index, turned, laneOf(line), 1)) ||
      (isAfterOpen && this.withPost(line + 1, ahead, index, turned, laneOf(line), -1))
    );
  }

  /** Follows the ball with one more post, unless too few would remain for the lines in need. */
  private withPost(
    postLine: number,
    postPlace: number,
    index: number,
    line: number,
    place: number,
    direction: number,
  ): boolean {
    const { grid, inNeed } = this;
    const stillInNeed = afterPost(inNeed, postLine, crossing(postLine, postPlace));
    if (postsNeeded(stillInNeed) >= grid.postsToPlace) return false;
    this.inNeed = stillInNeed;
    grid.togglePost(postLine, postPlace);
    grid.postsToPlace--;
    this.lastPost.noteNewest(postLine, postPlace);
    const isEnded = this.follow(index, line, place, direction);
    grid.postsToPlace++;
    this.inNeed = inNeed;
    grid.togglePost(postLine, postPlace);
    return isEnded;
  }

  /** Visits one grid, whose open cells are those where the last post fits every clue. */
  private placeLastPost(index: number, line: number, place: number, direction: number): boolean {
    const { grid, lastPost } = this;
    const count = lastPost.narrow(index, line, place, direction);
    if (count === 0) return false;
    const { open, openCount } = grid;
    grid.open = lastPost.cells;
    grid.openCount = count;
    const isEnded = this.visit(grid);
    grid.open = open;
    grid.openCount = openCount;
    return isEnded;
  }
}
