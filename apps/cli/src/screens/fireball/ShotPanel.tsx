import type { FireballScene, ShotLine } from "@tinderbox/engine/play";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import stringWidth from "string-width";
import { COLOURS } from "../../ui/theme.ts";
import { screensWords } from "../../words/screens.ts";
import { FIT_GLYPHS, markerGlyph } from "./draw-board.ts";

export function StatusLine({ shotsText, marksText }: FireballScene["status"]): ReactNode {
  return (
    <Text>
      <Text bold>{shotsText}</Text> · {marksText}
    </Text>
  );
}

function ShotRow({ line, width }: { line: ShotLine; width: number }): ReactNode {
  const [sign, { color }] = markerGlyph(line.marker);
  const verdict = line.fits === null ? null : FIT_GLYPHS[line.fits ? "explained" : "contradicted"];
  // The board shows the sign too, so it gives way first.
  const hasSign = stringWidth(`${sign} ${line.text} ✓`) <= width;
  return (
    <Text wrap="truncate">
      {hasSign && <Text color={color}>{sign} </Text>}
      <Text color={COLOURS.faint}>{line.text}</Text>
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
  const room = shots.length > rows ? Math.max(1, rows - 1) : shots.length;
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
          <ShotRow key={line.shot.cannon} line={line} width={width} />
        ))}
      <Text color={COLOURS.faint}>{note}</Text>
    </Box>
  );
}
