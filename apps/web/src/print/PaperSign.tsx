import type { Marker } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { PAIR_SHAPES } from "../board/pair-shapes.ts";

/** Shapes are solid and hollow by turns. They come round again the other way, for the 24 pairs of the largest board. */
function isSolid(index: number): boolean {
  return (index + Math.floor(index / PAIR_SHAPES.length)) % 2 === 0;
}

/** The bent arrow goes towards the board and comes away again. */
const DEGREES = { left: 0, top: 90, right: 180, bottom: 270 };

/** Drawn around the origin, 20 units across. */
export function PaperSign({ marker, side }: { marker: Marker; side: keyof typeof DEGREES }): ReactNode {
  if (marker.pair === undefined)
    return (
      <path
        transform={`rotate(${DEGREES[side]})`}
        d={marker.kind === "back" ? "M-7 4h9a5.5 5.5 0 0 0 0-11h-6M-3-.5-8 4l5 4.5" : "M-7-7 7 7M7-7-7 7"}
      />
    );
  const index = marker.pair - 1;
  return (
    <path
      className={isSolid(index) ? "paper-sign solid" : "paper-sign"}
      d={PAIR_SHAPES[index % PAIR_SHAPES.length]}
    />
  );
}
