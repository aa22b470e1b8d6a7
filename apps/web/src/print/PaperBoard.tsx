import type { PaperRiddle } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { PaperShape, PaperSign } from "./PaperSign.tsx";

const CELL = 28;
/** Lane names stand outside the ring of signs. */
const NAMES_WIDTH = 14;

const centre = (lane: number): number => (lane + 0.5) * CELL;

interface Props extends Pick<PaperRiddle, "board" | "description"> {
  readonly hasNames?: boolean;
}

/** Everything is a stroke or a fill, which a printer keeps when it leaves backgrounds out. */
export function PaperBoard({ board, description, hasNames = true }: Props): ReactNode {
  const side = board.size * CELL;
  const before = CELL + (hasNames ? NAMES_WIDTH : 0);
  const whole = before + side + CELL;
  const lines = Array.from({ length: board.size - 1 }, (_, line) => (line + 1) * CELL);
  const cells = [...board.cells.values()];
  const cannons = [...board.cannons.values()];
  const named = hasNames ? cannons.filter(({ side }) => side === "top" || side === "left") : [];
  const nameAt = (lane: number): number => (lane < 0 ? NAMES_WIDTH / 2 - before : centre(lane));
  // A path stops short of the sign at its end.
  const along = (lane: number): number => Math.max(-2, Math.min(side + 2, centre(lane)));
  return (
    <svg
      className="paper-board"
      viewBox={`${-before} ${-before} ${whole} ${whole}`}
      role="img"
      aria-label={description}
    >
      {cells.map(
        ({ cell, point, isBarred }) =>
          isBarred && (
            <rect
              key={cell}
              className="paper-barred"
              x={point.column * CELL}
              y={point.row * CELL}
              width={CELL}
              height={CELL}
            />
          ),
      )}
      <path className="paper-grid" d={lines.map((at) => `M${at} 0V${side}M0 ${at}H${side}`).join("")} />
      <rect className="paper-frame" width={side} height={side} />
      {named.map(({ cannon, name, point }) => (
        <text key={cannon} x={nameAt(point.column)} y={nameAt(point.row) + 3}>
          {name}
        </text>
      ))}
      {board.paths.map(({ cannon, route }) => (
        <polyline
          key={cannon}
          points={route.map(({ column, row }) => `${along(column)},${along(row)}`).join(" ")}
        />
      ))}
      {cells.map(({ cell, face, point, mirror, embers }) => (
        <g key={cell} transform={`translate(${centre(point.column)} ${centre(point.row)})`}>
          {face !== "blank" && <circle r={9} />}
          {mirror && <path className="paper-mirror" d={mirror === "/" ? "M-10 10 10-10" : "M-10-10 10 10"} />}
          {embers.map((pair, at) => (
            <PaperShape
              key={pair}
              pair={pair}
              transform={`translate(${13 * at - 6.5 * (embers.length - 1)}) scale(0.6)`}
            />
          ))}
        </g>
      ))}
      {cannons.map(
        ({ cannon, marker, point, side }) =>
          marker && (
            <g key={cannon} transform={`translate(${centre(point.column)} ${centre(point.row)}) scale(0.9)`}>
              <PaperSign marker={marker} side={side} />
            </g>
          ),
      )}
    </svg>
  );
}
