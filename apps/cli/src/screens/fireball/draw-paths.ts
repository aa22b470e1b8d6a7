import type { Point } from "@tinderbox/engine/play";
import type { Canvas } from "../../ui/canvas.tsx";
import type { Style } from "../../ui/theme.ts";
import type { BoardLayout } from "./layout.ts";

export interface Path {
  readonly route: readonly Point[];
  readonly style: Style;
  readonly stroke?: keyof typeof STROKES;
}

const [UP, RIGHT, DOWN, LEFT] = [1, 2, 4, 8];

/** By the sum of the directions that a character joins. */
const STROKES = { light: " ╵╶╰╷│╭├╴╯─┴╮┤┬┼", heavy: " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋", double: " ║═╚║║╔╠═╝═╩╗╣╦╬" };

function towards(from: Point, to: Point): number {
  if (from.row === to.row) return to.column > from.column ? RIGHT : LEFT;
  return to.row > from.row ? DOWN : UP;
}

/** Draws routes as lines. Where they meet, the lines join, in the style of the later one. */
export function drawPaths(canvas: Canvas, layout: Pick<BoardLayout, "centre">, paths: readonly Path[]): void {
  const joins = new Map<string, number>();
  for (const { route, style, stroke = "light" } of paths) {
    const join = (at: Point, direction: number): void => {
      const place = `${at.column},${at.row}`;
      const directions = (joins.get(place) ?? 0) | direction;
      joins.set(place, directions);
      canvas.put(at.column, at.row, STROKES[stroke].charAt(directions), style);
    };
    route
      .map((point) => layout.centre(point))
      .reduce((from, to) => {
        for (let at = from; at.column !== to.column || at.row !== to.row; ) {
          const next = {
            column: at.column + Math.sign(to.column - at.column),
            row: at.row + Math.sign(to.row - at.row),
          };
          join(at, towards(at, next));
          join(next, towards(next, at));
          at = next;
        }
        return to;
      });
  }
}
