import type { Marker } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { PAIR_SHAPES } from "./pair-shapes.ts";
import "./marker.css";

const PAIR_COLOURS = 8;

export function pairColour(pair: number): string {
  return `var(--pair-${(pair - 1) % PAIR_COLOURS})`;
}

/** The shapes come round again hollow, for the 24 pairs of the largest board. */
function PairShape({ pair }: { pair: number }): ReactNode {
  return (
    <path
      className={pair > PAIR_SHAPES.length ? "shape hollow" : "shape"}
      d={PAIR_SHAPES[(pair - 1) % PAIR_SHAPES.length]}
    />
  );
}

/** A filled disc where a ball went in, a ring where it came out, and a square where it did neither. */
export function MarkerSign({ marker }: { marker: Marker }): ReactNode {
  const style = "pair" in marker ? { color: pairColour(marker.pair) } : undefined;
  return (
    <svg
      className={`marker ${marker.kind}`}
      viewBox="-12 -12 24 24"
      style={style}
      data-pair={"pair" in marker ? marker.pair : undefined}
      aria-hidden="true"
    >
      {"pair" in marker ? (
        <>
          <circle r="10.5" />
          <PairShape pair={marker.pair} />
        </>
      ) : (
        <>
          <rect x="-10.5" y="-10.5" width="21" height="21" rx="5" />
          <path
            d={
              marker.kind === "back"
                ? "M-5 2h7a3.5 3.5 0 0 0 0-7h-1M-2-1.5-5.5 2-2 5.5"
                : "M0-6V6M-5.2-3 5.2 3M5.2-3-5.2 3"
            }
          />
        </>
      )}
    </svg>
  );
}
