// A ball that gets into the board has no post on the three cells that it sees from the gutter, nor on the
// next cell of its lane: any of them would stop it before it could turn. A path can be flown either way,
// so the same holds where it comes out. Closing these cells first spares every ball from branching on them.
import { hasIndex } from "./bits.ts";
import type { Grid } from "./grid.ts";
import { type Ball, type Clue, isExitCode, reversed } from "./lines.ts";

function closeDoorway(grid: Grid, { line, place, direction }: Ball): void {
  const close = (line: number, place: number): void => {
    if (hasIndex(grid.open[line]!, place)) grid.close(line, place);
  };
  close(line - 1, place + direction);
  close(line, place + direction);
  close(line + 1, place + direction);
  close(line, place + 2 * direction);
}

/** Closes the cells at both ends of every path that came out. */
export function closeDoorways(grid: Grid, clues: readonly Clue[]): void {
  for (const clue of clues) {
    if (!isExitCode(clue.outcome)) continue;
    closeDoorway(grid, clue);
    closeDoorway(grid, reversed(grid.size, clue));
  }
}
