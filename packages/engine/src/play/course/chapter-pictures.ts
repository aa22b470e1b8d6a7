// A small picture of each chapter's idea. None is one of its boards, so none gives an answer away.

import { unwrap } from "../../core/result.ts";
import type { Cannon, Cell } from "../../fireball/geometry.ts";
import { givenShots } from "../../fireball/state.ts";
import { twistNotation } from "../../fireball/twists/notation.ts";
import { type BoardScene, boardScene, diagramOf, truePaths } from "../games/fireball/board-scene.ts";
import type { ChapterOverview } from "./outline.ts";

const SKETCHES: Readonly<
  Record<ChapterOverview["id"], readonly [posts: Cell[], cannons: Cannon[]] | string>
> = {
  flight: [["C4"], ["left-1", "left-3"]],
  "one-turn": [["D4"], ["left-3"]],
  "from-the-edge": [
    ["B2", "E4"],
    ["left-1", "top-D"],
  ],
  bounces: [["D3"], ["left-3"]],
  "two-turns": [["D1", "D5"], ["left-2"]],
  "long-way": [["E1", "E5", "A5"], ["left-2"]],
  "two-jobs": [["C3"], ["left-2", "right-4"]],
  "too-simple": [["C1", "A5"], ["left-2"]],
  choosing: [[], ["left-2", "top-D"]],
  "what-if": [
    ["B2", "D4"],
    ["right-2", "left-5"],
  ],
  master: [
    ["A1", "E1", "C5", "E5"],
    ["bottom-B", "top-C", "right-2"],
  ],
  embers: "5 D1 B5 left-2 C3",
  // Not prose: a twist as it is stored.
  mirrors: "5 E2 backslash B3 top-B",
  // Not prose: a twist as it is stored.
  turns: "5 E1 E5 left-2 counted",
  // Not prose: a twist as it is stored.
  tangle: "5 C3 left-2 tangled right-4 tangled",
  // Not prose: a twist as it is stored.
  pairs: "5 E3 backslash B3 top-B D3",
};

export function chapterPicture(id: ChapterOverview["id"]): BoardScene {
  const sketch = SKETCHES[id];
  if (typeof sketch !== "string")
    return diagramOf({ rules: "fireball", size: 5, posts: sketch[0] }, sketch[1]);
  const board = unwrap(twistNotation.readPuzzle(sketch));
  const shots = givenShots(board);
  return boardScene({
    board,
    shots,
    faceOf: (cell) => (board.posts.includes(cell) ? "hidden" : "blank"),
    paths: truePaths(board, shots),
  });
}
