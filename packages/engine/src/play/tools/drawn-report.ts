import type { Cell } from "../../fireball/geometry.ts";
import type { BoardScene } from "../games/fireball/board-scene.ts";

/** What a command prints about one board: either `json`, or the board between some lines. */
export interface DrawnReport {
  readonly json: object;
  readonly above: readonly string[];
  /** Built only when it is drawn. */
  board(): BoardScene;
  /** The cells to draw as a ball's path. */
  readonly path: readonly Cell[];
  readonly below: readonly string[];
}
