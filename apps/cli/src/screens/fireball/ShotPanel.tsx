import type { FireballScene, ShotLine } from "@tinderbox/engine/play";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import stringWidth from "string-width";
import { type BallSign, ballSignsOf } from "../../signs.ts";
import { COLOURS } from "../../ui/theme.ts";
import { linesOf } from "../../ui/wrap.ts";
import { screensWords } from "../../words/screens.ts";
import { FIT_GLYPHS, markerGlyph } from "./draw-board.ts";

/** Its halves take a row each where they do not fit in one. */
export function StatusLine({
  shotsText,
  marksText,
  width,
}: FireballScene["status"] & { width?: number }): ReactNode {
  const isStacked = width !== undefined && stringWidth(`${shotsText} · ${marksText}`) > width;
  return (
    <Text>
      <Text bold>{shotsText}</Text>
      {isStacked ? "\n" : " · "}
      {marksText}
    </Text>
  );
}

/** A twist's clue may be too long for one row, and an ember is no use without its sign. */
function rowsOfShot({ text, shot }: ShotLine, width: number): string[] {
  return !shot.ember && stringWidth(text) <= width - 2 ? [text] : linesOf(text, width - 6);
}

/** How many of the shots are sure to fit in some rows. */
export function roomForShots(shots: readonly ShotLine[], rows: number, width: number): number {
  const tallestFirst = shots.map((line) => rowsOfShot(line, width).length).sort((a, b) => b - a);
  let [room, left] = [0, rows];
  while (left >= (tallestFirst[room] ?? 1)) left -= tallestFirst[room++] ?? 1;
  return room;
}

function ShotRow({ line, width, signOf }: { line: ShotLine; width: number; signOf: BallSign }): ReactNode {
  const [sign, { color }] = markerGlyph(line.marker, signOf);
  const verdict = line.fits === null ? null : FIT_GLYPHS[line.fits ? "explained" : "contradicted"];
  // The board shows the sign too, so it gives way first.
  const rows = rowsOfShot(line, width);
  const hasSign = rows.length > 1 || stringWidth(`${sign} ${line.text} ✓`) <= width;
  return (
    <Text>
      {hasSign && <Text color={color}>{sign} </Text>}
      <Text color={COLOURS.faint}>{rows.join("\n    ")}</Text>
      {verdict && <Text {...verdict[1]}> {verdict[0]}</Text>}
    </Text>
  );
}

/** The shots that fit in `rows`, from `top` or else the latest, above a note that is already wrapped. */
export function ShotList({
  shots,
  rows,
  width,
  top = null,
  note = "",
}: {
  shots: readonly ShotLine[];
  rows: number;
  width: number;
  top?: number | null;
  note?: string;
}): ReactNode {
  const fitting = roomForShots(shots, rows, width);
  const room = shots.length > fitting ? Math.max(1, fitting - 1) : shots.length;
  // Until the player scrolls, the contradicted ones matter most.
  const kept =
    top === null
      ? shots.toSorted((a, b) => Number(a.fits === false) - Number(b.fits === false)).slice(-room)
      : shots.slice(top, top + room);
  const hidden = shots.length - kept.length;
  return (
    <Box flexDirection="column">
      {hidden > 0 && <Text color={COLOURS.faint}>{`   ${screensWords.moreShots({ count: hidden })}`}</Text>}
      {shots
        .filter((line) => kept.includes(line))
        .map((line) => (
          <ShotRow key={line.shot.cannon} line={line} width={width} signOf={ballSignsOf(shots)} />
        ))}
      <Text color={COLOURS.faint}>{note}</Text>
    </Box>
  );
}
