import type { Marker } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { PAIR_SHAPES } from "./pair-shapes.ts";
import "./marker.css";

const PAIR_COLOURS = 8;

const STROKES: Partial<Record<Marker["kind"], string>> = {
  back: "M-5 2h7a3.5 3.5 0 0 0 0-7h-1M-2-1.5-5.5 2-2 5.5",
  hit: "M0-6V6M-5.2-3 5.2 3M5.2-3-5.2 3",
  loose: "M-3.3-2.8a3.3 3.3 0 1 1 5 2.8Q0 1 0 2.2M0 5.8v.1",
};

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

/** What stands for a ball that has no second end to show. */
function LoneSign({ marker }: { marker: Marker }): ReactNode {
  if (marker.kind === "counted")
    return (
      <g className="lone">
        <polygon points="0,-11.5 10,-5.8 10,5.8 0,11.5 -10,5.8 -10,-5.8" />
        <text y="5">{marker.turns}</text>
      </g>
    );
  return (
    <g className="lone">
      {marker.kind === "loose" ? (
        <circle r="10.5" />
      ) : (
        <rect x="-10.5" y="-10.5" width="21" height="21" rx="5" />
      )}
      <path d={STROKES[marker.kind]} />
    </g>
  );
}

/** A ball's shape alone, on the cell where it left an ember. */
export function EmberSign({ pair }: { pair: number }): ReactNode {
  return (
    <svg
      className="marker ember"
      viewBox="-12 -12 24 24"
      style={{ color: pairColour(pair) }}
      aria-hidden="true"
    >
      <circle r="10.5" />
      <PairShape pair={pair} />
    </svg>
  );
}

/** A filled disc where a ball went in, a ring where it came out, a hexagon round a count, and a square where it did not come out. */
export function MarkerSign({ marker }: { marker: Marker }): ReactNode {
  const { kind, pair } = marker;
  const isPaired = kind === "entry" || kind === "exit";
  return (
    <svg
      className={`marker ${kind}`}
      viewBox="-12 -12 24 24"
      style={pair === undefined ? undefined : { color: pairColour(pair) }}
      data-pair={pair}
      aria-hidden="true"
    >
      {!isPaired && <LoneSign marker={marker} />}
      {pair !== undefined && (
        <g className={isPaired ? undefined : "badge"}>
          <circle r="10.5" />
          <PairShape pair={pair} />
        </g>
      )}
    </svg>
  );
}
