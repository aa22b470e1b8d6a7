import type { FireballScene, ShotLine } from "@tinderbox/engine/play";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { COLOURS, pairColour } from "../../ui/theme.ts";
import { STOP_SIGNS } from "./draw-board.ts";

const LONGEST_GAUGE = 24;

export function Status({
  shotsText,
  marksText,
  gauge,
  medalsText,
  parText,
}: FireballScene["status"]): ReactNode {
  const width = Math.min(gauge.length, LONGEST_GAUGE);
  const filled = Math.ceil((width * gauge.filter(({ isLeft }) => isLeft).length) / gauge.length);
  return (
    <Box flexDirection="column" flexShrink={0} marginBottom={1}>
      <Text bold>{shotsText}</Text>
      {width > 0 && (
        <Text>
          <Text color={COLOURS.ember}>{"▮".repeat(filled)}</Text>
          <Text color={COLOURS.faint}>{"▯".repeat(width - filled)}</Text>
        </Text>
      )}
      {medalsText && <Text color={COLOURS.faint}>{medalsText}</Text>}
      <Text>{parText ?? marksText}</Text>
    </Box>
  );
}

/** The shots that fit in `rows`, from `top` or else the latest, above a note that is already wrapped. */
export function ShotList({
  shots,
  rows,
  top,
  note,
}: {
  shots: readonly ShotLine[];
  rows: number;
  top: number | null;
  note: string;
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
      {hidden > 0 && <Text color={COLOURS.faint}>{`   … ${hidden} more`}</Text>}
      {shots
        .filter((line) => kept.includes(line))
        .map(({ shot, text, marker, fits }) => (
          <Text key={shot.cannon} wrap="truncate">
            <Text bold color={"pair" in marker ? pairColour(marker.pair) : undefined}>
              {`${"pair" in marker ? marker.pair : STOP_SIGNS[marker.kind]}`.padStart(2)}
            </Text>{" "}
            {text}
            {fits !== null && <Text color={fits ? COLOURS.good : COLOURS.bad}>{fits ? " ✓" : " ✗"}</Text>}
          </Text>
        ))}
      <Text color={COLOURS.faint}>{note}</Text>
    </Box>
  );
}
