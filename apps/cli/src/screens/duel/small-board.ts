// A board that is only watched. Its results sit on the frame, so that two boards fit side by side.

import type { BoardScene, Point, SceneCannon } from "@tinderbox/engine/play";
import { Canvas } from "../../ui/canvas.tsx";
import { COLOURS, type Style } from "../../ui/theme.ts";
import {
  BALL,
  FACE_GLYPHS,
  FAINT,
  lookOf,
  MUZZLES,
  markerGlyph,
  type Overlay,
} from "../fireball/draw-board.ts";
import { drawPaths } from "../fireball/draw-paths.ts";

/** Room at each side for a row's name and an arrow, then the frame and a gap. */
const NAME_WIDTH = 3;
const MARGIN = NAME_WIDTH + 2;

/** Where a small board's cells and results fall on the character grid. */
export class SmallLayout {
  readonly size: number;
  readonly cellWidth: number;
  readonly width: number;
  readonly height: number;

  constructor(size: number, cellWidth: number) {
    this.size = size;
    this.cellWidth = cellWidth;
    this.width = (size - 1) * cellWidth + 1 + 2 * MARGIN;
    this.height = size + 4;
  }

  /** The wider layout if it fits. */
  static fitting(size: number, width: number): SmallLayout {
    const wide = new SmallLayout(size, 3);
    return wide.width <= width ? wide : new SmallLayout(size, 2);
  }

  /** A cell's place, or a cannon's on the frame. */
  centre({ column, row }: Point): Point {
    if (column === this.size) return { column: this.width - 1 - NAME_WIDTH, row: row + 2 };
    return { column: column < 0 ? NAME_WIDTH : MARGIN + column * this.cellWidth, row: row + 2 };
  }
}

const OPPOSITE = { top: "bottom", bottom: "top", left: "right", right: "left" } as const;
const LIT: Style = { color: COLOURS.ember, bold: true };

/** Its result, and outside that its name or, for the latest shot, an arrow. */
function drawLaneEnd(canvas: Canvas, layout: SmallLayout, cannon: SceneCannon): void {
  const { name, side, point, inward, marker, isLit } = cannon;
  const { column, row } = layout.centre(point);
  if (marker !== null) {
    const [sign, style] = markerGlyph(marker);
    canvas.put(column, row, sign.slice(1, -1), { ...style, inverse: isLit });
  }
  const isExit = marker?.kind === "exit";
  if (isLit)
    canvas.put(column - inward.column, row - inward.row, MUZZLES[isExit ? OPPOSITE[side] : side], LIT);
  else if (side === "top") canvas.put(column, row - 1, name, FAINT);
  if (side === "left") canvas.put(column - 1 - name.length, row, name, FAINT);
}

export function drawSmallBoard(layout: SmallLayout, scene: BoardScene, { paths, ball }: Overlay): Canvas {
  const canvas = new Canvas(layout.width, layout.height);
  const put = (point: Point, [text, style]: readonly [string, Style]): void => {
    const { column, row } = layout.centre(point);
    canvas.put(column, row, text, style);
  };
  const cells = [...scene.cells.values()];

  for (const { point, face } of cells) put(point, FACE_GLYPHS[face]);
  drawPaths(canvas, layout, paths ?? scene.paths.map(lookOf));
  canvas.frame(NAME_WIDTH, 1, layout.width - 2 * NAME_WIDTH, layout.height - 2, { color: COLOURS.brass });
  for (const { point, face } of cells)
    if (face !== "blank" && face !== "empty") put(point, FACE_GLYPHS[face]);
  for (const cannon of scene.cannons.values()) drawLaneEnd(canvas, layout, cannon);
  if (ball) put(ball, BALL);
  return canvas;
}
