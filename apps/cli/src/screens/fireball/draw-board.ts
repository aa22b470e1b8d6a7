import type {
  BoardScene,
  CellSign,
  KeyEntry,
  Marker,
  Point,
  SceneCannon,
  SceneCell,
} from "@tinderbox/engine/play";
import { pieceAt, punctuationWords, sentenceOn } from "@tinderbox/engine/play";
import { type BallSign, ballSignsOf, TWIST_SIGNS } from "../../signs.ts";
import { Canvas } from "../../ui/canvas.tsx";
import type { Style } from "../../ui/theme.ts";
import { COLOURS, heatStyle, pairColour } from "../../ui/theme.ts";
import type { Path } from "./draw-paths.ts";
import { drawPaths } from "./draw-paths.ts";
import type { BoardLayout } from "./layout.ts";

/** What only the terminal adds to a board. */
export interface Overlay {
  /** Drawn in place of the scene's own. */
  readonly paths?: readonly Path[];
  readonly ball?: Point | null;
  readonly cursor?: Point | undefined;
}

type Glyph = readonly [text: string, style: Style];

export const FAINT = { color: COLOURS.faint };
export const BALL: Glyph = ["✹", { color: COLOURS.ember, bold: true }];
export const GHOST: Glyph = ["◌", { color: COLOURS.brass, bold: true }];
export const ONWARD: Glyph = ["•", { color: COLOURS.ember }];
const REFUSED: Style = { color: COLOURS.bad, bold: true };
const MIRRORS = { "/": "╱", "\\": "╲" };
const BARRED: Glyph = [TWIST_SIGNS.barred, { color: COLOURS.steel }];
const HINTED: Style = { color: COLOURS.sky, inverse: true, bold: true };

export const FACE_GLYPHS: Readonly<Record<SceneCell["face"], Glyph>> = {
  blank: ["·", FAINT],
  empty: ["×", FAINT],
  maybe: ["?", { color: COLOURS.brass, bold: true }],
  post: ["●", { color: COLOURS.brass, bold: true }],
  hidden: ["○", { color: COLOURS.brass, bold: true }],
  found: ["◉", { color: COLOURS.good, bold: true }],
  missed: ["○", { color: COLOURS.bad, bold: true }],
  twin: ["?", FAINT],
  mistaken: ["✗", { color: COLOURS.bad, bold: true }],
};

const PATH_LOOKS: Readonly<Record<BoardScene["paths"][number]["kind"], Omit<Path, "route">>> = {
  true: { style: { color: COLOURS.steel } },
  shown: { style: { bold: true } },
  guess: { style: { color: COLOURS.good } },
  clash: { style: { color: COLOURS.bad }, stroke: "heavy" },
  preview: { style: { color: COLOURS.sky } },
};

const SIGN_GLYPHS: Readonly<Record<CellSign, Glyph>> = {
  found: ["(●)", { color: COLOURS.ember, bold: true }],
  likely: ["(?)", { color: COLOURS.ember, bold: true }],
  settled: FACE_GLYPHS.post,
  supposed: [" ? ", HINTED],
  tried: ["╱╱╱", FAINT],
  shaded: ["░░░", { color: COLOURS.steel }],
  clear: FACE_GLYPHS.empty,
};

/** These lie under any path that crosses them. */
const GROUND_SIGNS: readonly CellSign[] = ["tried", "shaded", "clear"];

/** A key to the signs of a picture, in a line. */
export function keyLine(entries: readonly KeyEntry[]): string {
  const glyphOf = ({ sign }: KeyEntry): string =>
    sign === "shown" ? "──" : sign === "clash" ? "━━" : SIGN_GLYPHS[sign][0].trim();
  return entries.map((entry) => `${glyphOf(entry)} ${entry.words}`).join(punctuationWords.comma());
}

export function lookOf({ route, kind, pair }: BoardScene["paths"][number]): Path {
  return kind === "shown" && pair !== null
    ? { route, style: { color: pairColour(pair), bold: true } }
    : { route, ...PATH_LOOKS[kind] };
}

export const MUZZLES = { top: "▾", right: "◂", bottom: "▴", left: "▸" };

const STOP_SIGNS = { back: "↺", hit: "✱", loose: "?" };

/** Three columns, never like a lane's name. A ball with an ember and no second end has its sign last. */
export function markerGlyph(marker: Marker, signOf = ballSignsOf([])): Glyph {
  const { kind, pair } = marker;
  const sign = pair === undefined ? null : signOf(pair);
  const color = pair === undefined ? undefined : pairColour(pair);
  const style = { color, bold: true, inverse: kind !== "exit" && kind !== "loose" };
  if (kind === "counted") return [`${TWIST_SIGNS.count}${marker.turns}${sign ?? " "}`.slice(-3), style];
  if (kind === "entry" || kind === "exit") return [`(${sign})`, style];
  return [sign === null ? `(${STOP_SIGNS[kind]})` : ` ${STOP_SIGNS[kind]}${sign}`, style];
}

const lit = (sign: string): string => `»${sign.slice(1).replace(/[ )]$/, "«")}`;

/** The coach's words, with each ball's sign as the board shows it. Both ends share one, so an exit or an end of a tangle keeps its name. */
export function wordsBeside(board: BoardScene, page: Parameters<typeof sentenceOn>[1]): string {
  const ends = [...board.cannons.values()];
  return sentenceOn(board, page)
    .map(({ text, marker, isSignShared }) => {
      if (marker === null) return text;
      const sign = lit(markerGlyph(marker, ballSignsOf(ends))[0]);
      const isUntold = ends.some((end) => end.marker === marker && end.result === "out");
      return isSignShared || isUntold || marker.kind === "exit" ? `${sign} ${text}` : sign;
    })
    .join("");
}

/** A result that no mark is in the way of has no sign. */
export const FIT_GLYPHS = {
  explained: ["✓", { color: COLOURS.good, bold: true }],
  contradicted: ["✗", { color: COLOURS.bad, bold: true }],
} as const;

/** Null for a blank or empty cell, where a path shows through. */
function cellGlyph({ face, advice, drawn, ghost, odds, recedes, isNamed, mirror }: SceneCell): Glyph | null {
  if (mirror !== null) return [MIRRORS[mirror], { bold: true }];
  if (ghost !== null) return GHOST;
  if (drawn !== null && !GROUND_SIGNS.includes(drawn)) return SIGN_GLYPHS[drawn];
  if (advice !== null) return [` ${FACE_GLYPHS[advice][0]} `, HINTED];
  if (recedes) return [FACE_GLYPHS[face][0], FAINT];
  if (odds === null || isNamed) return face === "blank" || face === "empty" ? null : FACE_GLYPHS[face];
  // "100" would run into its neighbour.
  const percent = odds.share === 1 ? "★" : odds.percent;
  return [(face === "blank" ? percent : FACE_GLYPHS[face][0]).padStart(2).padEnd(3), heatStyle(odds.share)];
}

/** The end of a lane: its name, and its result or else its cannon. */
function drawLaneEnd(
  canvas: Canvas,
  layout: BoardLayout,
  { name, side, point, inward, marker, fit, isLit, recedes }: SceneCannon,
  hasCannons: boolean,
  signOf: BallSign,
  cursor?: Point,
): void {
  const gutter = layout.centre(point);
  const isUnderCursor = cursor?.column === point.column && cursor.row === point.row;
  const tone = isUnderCursor ? { color: COLOURS.ember, bold: true } : FAINT;

  const muzzle = hasCannons || isLit ? MUZZLES[side] : " ";
  const [sign, style] = marker === null ? [` ${muzzle} `, tone] : markerGlyph(marker, signOf);
  const litStyle = marker === null ? HINTED : { ...style, inverse: true };
  if (isLit) canvas.put(gutter.column - 1, gutter.row, lit(sign), litStyle);
  else canvas.put(gutter.column - 1, gutter.row, sign, recedes ? FAINT : style);

  const facesColumn = inward.column === 0;
  const label = facesColumn ? name : name.padStart(2);
  const column = facesColumn ? gutter.column - 1 : side === "left" ? 0 : layout.width - 4;
  const row = gutter.row - inward.row;
  if (fit === null || fit === "unexplained") {
    if (isUnderCursor) canvas.put(column, row, `[${label}]`, tone);
    else canvas.put(column + 1, row, label, tone);
    return;
  }
  const [tick, tickStyle] = FIT_GLYPHS[fit];
  const ticked = (text: string): string => (side === "right" ? tick + text : text + tick);
  // A number of two digits and its tick leave room for one sign, so a pointer stands in for the brackets.
  const pointed =
    name.length === 1 ? `[${ticked(name)}]` : side === "right" ? `${ticked(name)}◄` : `►${ticked(name)}`;
  const text = isUnderCursor ? pointed : ticked(label);
  const start = isUnderCursor || side === "right" ? column : column + 1;
  canvas.put(start, row, text, tone);
  canvas.put(start + text.indexOf(tick), row, tick, tickStyle);
}

export function drawBoard(
  layout: BoardLayout,
  scene: BoardScene,
  { paths, ball, cursor }: Overlay = {},
): Canvas {
  const canvas = new Canvas(layout.width, layout.height);
  const put = (point: Point, [text, style]: Glyph): void => {
    const { column, row } = layout.centre(point);
    canvas.put(column - Math.floor(text.length / 2), row, text, style);
  };

  const signOf = ballSignsOf(scene.cannons.values());

  canvas.frame(7, 2, layout.width - 14, layout.height - 4, { color: COLOURS.brass });
  // A cell that an explained shot needs clear loses its dot, which shows without colour.
  for (const { point, face, drawn, isTinted, isBarred } of scene.cells.values()) {
    if (drawn !== null) put(point, SIGN_GLYPHS[drawn]);
    else if (face === "empty") put(point, FACE_GLYPHS.empty);
    else if (isBarred) put(point, BARRED);
    else if (!isTinted) put(point, FACE_GLYPHS.blank);
  }
  drawPaths(canvas, layout, paths ?? scene.paths.map(lookOf));
  // A level path fills all three columns of a cell, and would hide shading that the words point at.
  for (const { point, drawn } of scene.cells.values()) {
    const { column, row } = layout.centre(point);
    if (drawn === "shaded" && canvas.signAt(column, row) === "─") put(point, ["░", SIGN_GLYPHS.shaded[1]]);
  }
  for (const path of paths ? [] : scene.paths)
    if (path.stop !== null && path.kind !== "true") put(path.stop.at, ["■", lookOf(path).style]);
  const { route } = scene;
  if (route !== null) {
    for (const point of route.onward) put(point, ONWARD);
    drawPaths(canvas, layout, [{ route: route.line, style: BALL[1], stroke: "double" }]);
  }
  for (const each of scene.cells.values()) {
    const glyph = cellGlyph(each);
    if (glyph !== null) put(each.point, glyph);
    const { column, row } = layout.centre(each.point);
    // An ember has the middle of its cell, which the cursor's brackets leave in view, unless a mark needs it.
    each.embers.forEach((pair, at) => {
      const style = { color: pairColour(pair), bold: true };
      const before = each.face === "empty" ? FACE_GLYPHS.empty[0] : TWIST_SIGNS.ember;
      if (glyph !== null) canvas.put(column + 1 - 2 * at, row, signOf(pair), style);
      else if (at === 0) canvas.put(column - 1, row, before + signOf(pair), style);
      else canvas.put(column + at, row, signOf(pair), style);
    });
    if (each.isNamed && each.drawn !== "found" && each.drawn !== "likely") {
      canvas.put(column - 1, row, "(", { bold: true });
      canvas.put(column + 1, row, ")", { bold: true });
    }
  }
  for (const cannon of scene.cannons.values())
    drawLaneEnd(canvas, layout, cannon, scene.hasCannons, signOf, cursor);

  const flank = (point: Point, left: string, right: string, style: Style): void => {
    const { column, row } = layout.centre(point);
    canvas.put(column - 1, row, left, style);
    canvas.put(column + 1, row, right, style);
  };
  const inTheWay = route?.obstacle?.cell && scene.cells.get(route.obstacle.cell);
  if (inTheWay) flank(inTheWay.point, "!", "!", REFUSED);
  const head = route?.line.at(-1);
  if (head) put(head, route?.obstacle ? ["!", REFUSED] : BALL);

  const pointedAt = cursor && pieceAt(scene, cursor);
  if (pointedAt && "cell" in pointedAt) {
    const style = { color: COLOURS.ember, bold: true };
    // A number needs the columns that the brackets would take.
    const number = pointedAt.face === "blank" && pointedAt.odds && cellGlyph(pointedAt);
    if (number) {
      put(cursor, [number[0].replace(/ $/, "◄"), { ...style, inverse: true }]);
    } else {
      flank(cursor, "[", "]", style);
    }
  }
  if (ball) put(ball, BALL);
  return canvas;
}
