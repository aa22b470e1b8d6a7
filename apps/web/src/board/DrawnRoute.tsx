import type { Point, SceneRoute } from "@tinderbox/engine/play";
import { type ReactNode, type Ref, useImperativeHandle, useState } from "react";
import { lineOf, lineUnder, type Ring, viewBoxOf } from "./lines.ts";
import { pairColour } from "./MarkerSign.tsx";
import "./route.css";

interface Props {
  readonly route: SceneRoute;
  readonly size: number;
  readonly ring: Ring;
  /** Takes the finger's place. Most of its moves only slide the ball, and then nothing else renders. */
  readonly ref: Ref<(finger: Point) => void>;
}

/** The route that is being drawn, on a layer of its own. */
export function DrawnRoute({ route, size, ring, ref }: Props): ReactNode {
  const [finger, setFinger] = useState<Point | null>(null);
  useImperativeHandle(ref, () => setFinger, []);
  const { line, onward, obstacle, pair } = route;
  const points = finger === null || obstacle !== null ? line : lineUnder(finger, line, onward);
  const ball = points.at(-1) as Point;
  const drawn = lineOf(size, ring, points);
  return (
    <svg
      className={`overlay route ${obstacle ? "refused" : ""}`}
      viewBox={viewBoxOf(size, ring)}
      style={{ color: pair === null ? "var(--ink)" : pairColour(pair) }}
      data-steps={line.length}
      aria-hidden="true"
    >
      {onward.length > 0 && (
        <path className="onward" d={lineOf(size, ring, [...line.slice(-1), ...onward])} />
      )}
      <path className="glow" d={drawn} />
      <path className="line" d={drawn} />
      <g transform={`translate(${ball.column} ${ball.row})`}>
        <circle className="reach" r="0.62" />
        <circle className="tip" r={obstacle ? 0.3 : 0.2} />
        {obstacle && <path className="cross" d="M-.12-.12.12.12M.12-.12-.12.12" />}
      </g>
    </svg>
  );
}
