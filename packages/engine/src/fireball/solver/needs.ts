// A lower bound on the posts still to place. A ball that does not fly straight through needs a post
// in or beside the lane that it enters by, and likewise the lane that it leaves by. One post serves
// at most three neighbouring rows, and three neighbouring columns.
import { bitAt, bitsAround, withoutLowestThree } from "./bits.ts";
import { type Clue, columnsIn, exitCode, isExitCode, lineOfExit, rowsIn } from "./lines.ts";

/** One bit for each line that needs a post on or beside it. */
export function linesInNeed(clues: readonly Clue[]): number {
  let lines = 0;
  for (const { line, direction, outcome } of clues) {
    if (outcome === exitCode(line, direction)) continue;
    lines |= bitAt(line);
    if (isExitCode(outcome)) lines |= bitAt(lineOfExit(outcome));
  }
  return lines;
}

/** The lines still in need once there is a post where these two lines cross. */
export const afterPost = (lines: number, one: number, other: number): number =>
  lines & ~(bitsAround(one) | bitsAround(other));

/** Serving the lowest lane from the next one up reaches furthest, so this count is the least possible. */
const postsFor = (lanes: number): number => {
  let posts = 0;
  for (let rest = lanes; rest !== 0; rest = withoutLowestThree(rest)) posts++;
  return posts;
};

export const postsNeeded = (lines: number): number =>
  Math.max(postsFor(rowsIn(lines)), postsFor(columnsIn(lines)));
