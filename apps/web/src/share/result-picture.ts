// A picture of a result, for a chat. It is drawn from the message's own words and signs, so it spoils nothing.
import type { Sharing } from "@tinderbox/engine/play";

const [WIDTH, HEIGHT] = [1080, 720];
const TEXT_WIDTH = 880;
const SIGNS_IN_ROW = 13;
// Not prose: typefaces.
const [DISPLAY, PLAIN] = ['"Fraunces", Georgia, serif', '"Inter", system-ui, sans-serif'];

/** A dark pit in a brass frame, like the board. */
function drawPit(pen: CanvasRenderingContext2D): void {
  const brass = pen.createLinearGradient(0, 0, WIDTH, HEIGHT);
  for (const [index, colour] of ["#e6c27a", "#8f6a2c", "#c99d4e"].entries())
    brass.addColorStop(index / 2, colour);
  pen.fillStyle = brass;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  const pit = pen.createRadialGradient(WIDTH / 2, HEIGHT * 0.65, 0, WIDTH / 2, HEIGHT * 0.65, WIDTH * 0.55);
  pit.addColorStop(0, "#3a2420");
  pit.addColorStop(1, "#12141d");
  pen.fillStyle = pit;
  pen.beginPath();
  pen.roundRect(22, 22, WIDTH - 44, HEIGHT - 44, 32);
  pen.fill();
}

/** The signs in rows of even length. */
function rowsOf(picture: string): string[] {
  const signs = picture.match(/\S\uFE0F?\d*/gu) ?? [];
  const count = Math.ceil(signs.length / SIGNS_IN_ROW);
  const length = Math.ceil(signs.length / count);
  return Array.from({ length: count }, (_, row) => signs.slice(row * length, (row + 1) * length).join(" "));
}

export async function drawResult({
  title,
  outcome,
  picture,
}: NonNullable<Sharing["card"]>): Promise<File | undefined> {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext("2d");
  if (pen === null) return undefined;

  const write = (text: string, y: number, largest: number, family: string, colour: string): void => {
    pen.font = `700 ${largest}px ${family}`;
    pen.font = `700 ${largest * Math.min(1, TEXT_WIDTH / pen.measureText(text).width)}px ${family}`;
    pen.fillStyle = colour;
    pen.fillText(text, WIDTH / 2, y);
  };

  drawPit(pen);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  write("Tinderbox", 130, 84, DISPLAY, "#ffb347");
  write(title, 220, 40, PLAIN, "#a9b0c2");
  write(outcome, 325, 64, DISPLAY, "#f4efe6");
  const rows = rowsOf(picture);
  const rowHeight = Math.min(130, 260 / rows.length);
  for (const [index, row] of rows.entries())
    write(row, 525 + (index - (rows.length - 1) / 2) * rowHeight, rowHeight * 0.75, PLAIN, "#f4efe6");

  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return blob ? new File([blob], "tinderbox.png", { type: blob.type }) : undefined;
}
