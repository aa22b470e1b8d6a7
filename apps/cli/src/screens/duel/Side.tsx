import type { DuelSide } from "@tinderbox/engine/play";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { Drawing } from "../../ui/canvas.tsx";
import { COLOURS } from "../../ui/theme.ts";
import { rowsOf, wrap } from "../../ui/wrap.ts";
import { drawBoard } from "../fireball/draw-board.ts";
import { useFlight, useSteadyRoutes } from "../fireball/use-flight.ts";
import type { WatchedLayout } from "./layouts.ts";
import { drawSmallBoard, SmallLayout } from "./small-board.ts";

const METER_WIDTH = 20;

/** Whose board this is. A long name gives way to the answers that are left. */
export function SideHeading({ side }: { side: DuelSide }): ReactNode {
  const { name, isUp, isWinner, answersLeft } = side;
  const isLit = isUp || isWinner;
  return (
    <Box gap={1} height={1} flexShrink={0} width="100%" justifyContent="center">
      <Box minWidth={0}>
        <Text wrap="truncate" bold inverse={isLit} color={isLit ? COLOURS.ember : undefined}>
          {isLit ? ` ${isWinner ? "★" : "►"} ${name} ` : name}
        </Text>
      </Box>
      <Box flexShrink={0}>
        <Text color={COLOURS.bad}>{answersLeft.map((isLeft) => (isLeft ? "♥" : "✗")).join("")}</Text>
      </Box>
    </Box>
  );
}

/** A board that is not played on. In the race only the latest ball flies, so that the posts stay easy to see. */
export function WatchedBoard({
  side: { board },
  layout,
  showsAllPaths = false,
}: {
  side: DuelSide;
  layout: WatchedLayout;
  showsAllPaths?: boolean;
}): ReactNode {
  const flight = useFlight(
    useSteadyRoutes(showsAllPaths ? [] : board.paths.slice(-1).map(({ route }) => route)),
  );
  const overlay = showsAllPaths ? {} : flight;
  return (
    <Drawing
      canvas={
        layout instanceof SmallLayout
          ? drawSmallBoard(layout, board, overlay)
          : drawBoard(layout, board, overlay)
      }
    />
  );
}

export function Closeness({
  share,
  text,
  width,
}: NonNullable<DuelSide["closeness"]> & { width: number }): ReactNode {
  const filled = Math.floor(share * METER_WIDTH);
  const isThere = filled === METER_WIDTH;
  return (
    <>
      {/* The bar gives its row to words that need two. */}
      {rowsOf(text, width) === 1 && (
        <Text>
          <Text color={COLOURS.bad}>{"█".repeat(filled)}</Text>
          <Text color={COLOURS.faint}>{"░".repeat(METER_WIDTH - filled)}</Text>
        </Text>
      )}
      <Text bold={isThere} color={isThere ? COLOURS.bad : undefined}>
        {wrap(text, width)}
      </Text>
    </>
  );
}
