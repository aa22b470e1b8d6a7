import type { Marker } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { PAIR_SHAPES } from "../board/pair-shapes.ts";

/** Shapes are solid and hollow by turns. They come round again the other way, for the 24 pairs of the largest board. */
function isSolid(index: number): boolean {
  return (index + Math.floor(index / PAIR_SHAPES.length)) % 2 === 0;
}

/** The bent arrow goes towards the board and comes away again. */
const DEGREES = { left: 0, top: 90, right: 180, bottom: 270 };

export function PaperShape({ pair, transform }: { pair: number; transform?: string }): ReactNode {
  const index = pair - 1;
  return (
    <path
      className={isSolid(index) ? "paper-sign solid" : "paper-sign"}
      transform={transform}
      d={PAIR_SHAPES[index % PAIR_SHAPES.length]}
    />
  );
}

interface Props {
  readonly marker: Marker;
  readonly side: keyof typeof DEGREES;
}

/** A count has a frame, so that it is not taken for a row's name. */
function LoneSign({ marker, side }: Props): ReactNode {
  if (marker.kind === "loose")
    return (
      <text className="paper-loose" y={7}>
        ?
      </text>
    );
  if (marker.kind === "counted")
    return (
      <>
        <path className="paper-sign" d="M0-11.5 10-5.8V5.8L0 11.5-10 5.8V-5.8Z" />
        <text className="paper-count" y={5}>
          {marker.turns}
        </text>
      </>
    );
  return (
    <path
      transform={`rotate(${DEGREES[side]})`}
      d={marker.kind === "back" ? "M-7 4h9a5.5 5.5 0 0 0 0-11h-6M-3-.5-8 4l5 4.5" : "M-7-7 7 7M7-7-7 7"}
    />
  );
}

/** Drawn around the origin, 20 units across. A ball with an ember and no second end has two signs, in line with its lane. */
export function PaperSign({ marker, side }: Props): ReactNode {
  const { kind, pair } = marker;
  if (pair === undefined) return <LoneSign marker={marker} side={side} />;
  if (kind === "entry" || kind === "exit") return <PaperShape pair={pair} />;
  const [turn, back] = [`rotate(${DEGREES[side]})`, `rotate(${-DEGREES[side]})`];
  return (
    <>
      <g transform={`${turn} translate(5.5) ${back} scale(0.78)`}>
        <LoneSign marker={marker} side={side} />
      </g>
      <PaperShape pair={pair} transform={`${turn} translate(-10.5) ${back} scale(0.6)`} />
    </>
  );
}
