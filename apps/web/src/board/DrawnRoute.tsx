import type { BoardScene, Point, SceneRoute } from "@tinderbox/engine/play";
import type { CSSProperties, ReactNode, Ref } from "react";
import { useWatch } from "../ui/use-watch.ts";
import { lineOf, type Ring, viewBoxOf } from "./lines.ts";
import { pairColour } from "./MarkerSign.tsx";
import "./route.css";

interface Props {
  readonly route: SceneRoute;
  readonly scene: BoardScene;
  readonly ring: Ring;
  readonly fingertip: Ref<HTMLDivElement>;
}

/** The route that is being drawn, with its ghosts. `fingertip` is a disc to keep under the pointer. */
export function DrawnRoute({
  route: { latest, obstacle, pair },
  scene: { size, cells },
  ring,
  fingertip,
}: Props): ReactNode {
  const { points, onward, ghosts, stopper } = useWatch(latest);
  const ball = points.at(-1) as Point;
  const line = lineOf(size, ring, points);
  const planned = [...ghosts, stopper].flatMap((cell) => (cell && cells.get(cell)) || []);
  return (
    <div className="route">
      {planned.map(({ cell, point }) => (
        <div
          key={cell}
          className="planned"
          data-name={cell}
          style={{ "--across": point.column, "--down": point.row } as CSSProperties}
        />
      ))}
      <svg
        className={`overlay ${obstacle ? "refused" : ""}`}
        viewBox={viewBoxOf(size, ring)}
        style={{ color: pair === null ? "var(--ink)" : pairColour(pair) }}
        aria-hidden="true"
      >
        {onward.length > 0 && <path className="onward" d={lineOf(size, ring, [ball, ...onward])} />}
        <path className="glow" d={line} />
        <path className="line" d={line} />
        <g transform={`translate(${ball.column} ${ball.row})`}>
          <circle className="tip" r={obstacle ? 0.3 : 0.21} />
          {obstacle && <path className="cross" d="M-.12-.12.12.12M.12-.12-.12.12" />}
        </g>
      </svg>
      <div ref={fingertip} className="fingertip" />
    </div>
  );
}
