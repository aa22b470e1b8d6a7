// A small picture of each chapter's idea. None is one of its boards, so none gives an answer away.

import type { Cannon, Cell } from "../../fireball/geometry.ts";
import { type BoardScene, diagramOf } from "../games/fireball/board-scene.ts";
import type { ChapterOverview } from "./outline.ts";

const SKETCHES: Readonly<Record<ChapterOverview["id"], readonly [posts: Cell[], cannons: Cannon[]]>> = {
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
};

export function chapterPicture(id: ChapterOverview["id"]): BoardScene {
  const [posts, cannons] = SKETCHES[id];
  return diagramOf({ rules: "fireball", size: 5, posts }, cannons);
}
