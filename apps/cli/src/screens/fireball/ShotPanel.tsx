import type { FireballScene, ShotLine } from "@tinderbox/engine/play";
import { counted, describeMedalLimits, describeShot } from "@tinderbox/engine/play";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { COLOURS, pairColour } from "../../ui/theme.ts";
import { STOP_SIGNS } from "./draw-board.ts";

const LONGEST_GAUGE = 24;

export function Status({
  scene: { view, shotsText, marksText, medalLimits },
  par,
}: {
  scene: FireballScene;
  par: number | null;
}): ReactNode {
  const { shotLimit, shotsLeft } = view;
  const width = view.kind === "riddle" ? 0 : Math.min(shotLimit ?? 0, LONGEST_GAUGE);
  const filled = Math.ceil((width * (shotsLeft ?? 0)) / (shotLimit ?? 1));
  return (
    <Box flexDirection="column" flexShrink={0} marginBottom={1}>
      <Text bold>{shotsText}</Text>
      {width > 0 && (
        <Text>
          <Text color={COLOURS.ember}>{"▮".repeat(filled)}</Text>
          <Text color={COLOURS.faint}>{"▯".repeat(width - filled)}</Text>
        </Text>
      )}
      {medalLimits && <Text color={COLOURS.faint}>{describeMedalLimits(medalLimits)}</Text>}
      <Text>
        {par === null
          ? marksText
          : `${view.score === null ? `${counted(view.shots.length, "shot")}, par` : "Par"} ${par}`}
      </Text>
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
        .map(({ shot, marker, fits }) => (
          <Text key={shot.cannon} wrap="truncate">
            <Text bold color={"pair" in marker ? pairColour(marker.pair) : undefined}>
              {`${"pair" in marker ? marker.pair : STOP_SIGNS[marker.kind]}`.padStart(2)}
            </Text>{" "}
            {describeShot(shot)}
            {fits !== null && <Text color={fits ? COLOURS.good : COLOURS.bad}>{fits ? " ✓" : " ✗"}</Text>}
          </Text>
        ))}
      <Text color={COLOURS.faint}>{note}</Text>
    </Box>
  );
}
