// Lays words and the paper's boards out on a picture, from the top down.

import { closeGaps } from "@tinderbox/engine/play";

const [WIDTH, MARGIN, GAP] = [1080, 48, 18];
const INNER = WIDTH - 2 * MARGIN;
/** More than any picture needs. It is cut to length at the end. */
const ROOM = 3000;
// Not prose: a typeface.
const PLAIN = "system-ui, sans-serif";

/** A line may end after a space, or a Chinese or Japanese character, but not with an opening sign or before a closing or small one. */
const BREAK =
  /(?<=[ \p{scx=Han}\p{scx=Hira}\p{scx=Kana}！），：；？])(?<!\p{Ps})(?![\p{Pe}\p{Pf}\p{Po}\p{Lm}ぁぃぅぇぉっゃゅょァィゥェォッャュョ])/u;

export type Row =
  | { readonly text: string; readonly size: number; readonly isHeading?: boolean }
  | { readonly boards: readonly SVGSVGElement[]; readonly size: number };

/** Paints an element of a board as the page styles it. The site's content policy allows no SVG image made on the spot. */
function paint(pen: CanvasRenderingContext2D, element: Element): void {
  const { fill, stroke, strokeWidth, fontWeight, fontSize } = getComputedStyle(element);
  const number = (name: string): number => Number(element.getAttribute(name));
  const points = element.getAttribute("points");
  const path = new Path2D(points ? `M${points}` : (element.getAttribute("d") ?? ""));
  if (element.tagName === "rect") path.rect(number("x"), number("y"), number("width"), number("height"));
  if (element.tagName === "circle") path.arc(0, 0, number("r"), 0, 2 * Math.PI);
  pen.save();
  for (const {
    matrix: { a, b, c, d, e, f },
  } of (element as SVGGraphicsElement).transform.baseVal)
    pen.transform(a, b, c, d, e, f);
  pen.fillStyle = fill;
  pen.strokeStyle = stroke;
  pen.lineWidth = Number.parseFloat(strokeWidth);
  pen.font = `${fontWeight} ${fontSize} ${PLAIN}`;
  if (fill !== "none") pen.fill(path);
  if (stroke !== "none") pen.stroke(path);
  if (element.tagName === "text") pen.fillText(element.textContent ?? "", number("x"), number("y"));
  for (const child of element.children) paint(pen, child);
  pen.restore();
}

function linesOf(pen: CanvasRenderingContext2D, text: string): string[] {
  const lines: string[] = [];
  let line = "";
  for (const word of closeGaps(text).split(BREAK)) {
    if (line !== "" && pen.measureText(line + word).width > INNER) {
      lines.push(line.trim());
      line = "";
    }
    line += word;
  }
  return [...lines, line];
}

export async function drawPicture(canvas: HTMLCanvasElement, rows: readonly Row[]): Promise<File> {
  Object.assign(canvas, { width: WIDTH, height: ROOM });
  const pen = canvas.getContext("2d");
  if (pen === null) throw new Error("No canvas");
  pen.fillStyle = "#fffaf0";
  pen.fillRect(0, 0, WIDTH, ROOM);
  Object.assign(pen, { textAlign: "center", lineCap: "round", lineJoin: "round" });
  const display = getComputedStyle(document.documentElement).getPropertyValue("--display");
  let top = MARGIN - GAP;
  for (const row of rows) {
    const { size } = row;
    if ("boards" in row) {
      const left = (WIDTH - row.boards.length * size) / 2;
      for (const [at, board] of row.boards.entries()) {
        const { x, y, width } = board.viewBox.baseVal;
        const scale = size / width;
        pen.setTransform(scale, 0, 0, scale, left + at * size - x * scale, top - y * scale);
        paint(pen, board);
      }
      pen.resetTransform();
      top += size + GAP;
      continue;
    }
    pen.font = row.isHeading ? `700 ${size}px ${display}` : `${size}px ${PLAIN}`;
    pen.fillStyle = row.isHeading ? "#a63c0a" : "#000";
    for (const line of linesOf(pen, row.text)) {
      pen.fillText(line, WIDTH / 2, top + size, INNER);
      top += 1.25 * size;
    }
    top += GAP;
  }
  const drawn = pen.getImageData(0, 0, WIDTH, top + GAP);
  canvas.height = drawn.height;
  pen.putImageData(drawn, 0, 0);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (blob === null) throw new Error("No picture");
  return new File([blob], "tinderbox-riddle.png", { type: blob.type });
}
