import type { BoardScene, Point, SceneCannon } from "@tinderbox/engine/play";
import type { CSSProperties, ReactNode } from "react";
import type { Firing } from "./firing.ts";
import { SECONDS_A_CELL } from "./firing.ts";
import { pairColour } from "./MarkerSign.tsx";
import "./overlay.css";

/** A replay of the true paths takes this long, however many shots it has. */
const REPLAY_SECONDS = 2;
const POSTS_RISE_SECONDS = 0.6;
/** How far from a marker's centre a line starts, in cells. */
const MARKER_RADIUS = 0.36;
const STOP_REACH = 0.36;

function pathThrough(points: readonly Point[]): string {
  return `M${points.map(({ column, row }) => `${column} ${row}`).join("L")}`;
}

function towards(from: Point, to: Point, distance: number): Point {
  return {
    column: from.column + (to.column - from.column) * distance,
    row: from.row + (to.row - from.row) * distance,
  };
}

/** The route, shortened at each end so that it does not cross the markers. */
function lineOf(size: number, route: readonly Point[]): string {
  const [start] = route;
  const isOutside = ({ column, row }: Point): boolean =>
    [column, row].some((lane) => lane < 0 || lane >= size);
  if (start && route.every(isOutside)) {
    // A ball that never enters the board still shows as a stub that touches it.
    const onBoard = (lane: number): number => Math.min(size - 1, Math.max(0, lane));
    const inside = { column: onBoard(start.column), row: onBoard(start.row) };
    return pathThrough(
      [MARKER_RADIUS, 0.7, MARKER_RADIUS].map((distance) => towards(start, inside, distance)),
    );
  }
  const last = route.length - 1;
  const shortened = route.map((point, index) => {
    const neighbour = index === 0 ? route[1] : index === last ? route[last - 1] : undefined;
    return neighbour && isOutside(point) ? towards(point, neighbour, MARKER_RADIUS) : point;
  });
  return pathThrough(shortened);
}

function Ball({
  path,
  className,
  seconds,
}: {
  path: string;
  className: string;
  seconds?: number;
}): ReactNode {
  const style = { offsetPath: `path("${path}")`, "--seconds": seconds && `${seconds}s` } as CSSProperties;
  return (
    <g className={`ball ${className}`} style={style}>
      <circle r="0.34" className="glow" />
      <circle r="0.17" />
    </g>
  );
}

/** In and out again, always in the same time, so that a hidden flight gives nothing away. */
function HiddenFlight({
  cannons,
  firing: { shot, exit },
}: {
  cannons: BoardScene["cannons"];
  firing: Firing;
}): ReactNode {
  const mouth = ({ point, inward }: SceneCannon): Point[] => {
    const inside = { column: point.column + inward.column, row: point.row + inward.row };
    return [towards(point, inside, -0.4), towards(point, inside, 0.6)];
  };
  const [from, to] = [cannons.get(shot.cannon), cannons.get(exit ?? shot.cannon)];
  return (
    <>
      {from && <Ball className="entering" path={pathThrough(mouth(from))} />}
      {to && shot.result !== "hit" && <Ball className="leaving" path={pathThrough(mouth(to).reverse())} />}
    </>
  );
}

function SeenFlight({ size, route }: { size: number; route: readonly Point[] }): ReactNode {
  const seconds = route.length * SECONDS_A_CELL;
  const style = { color: "var(--ember)", "--seconds": `${seconds}s` } as CSSProperties;
  return (
    <>
      <path className="trail true drawn" d={lineOf(size, route)} pathLength={1} style={style} />
      <Ball className="flying" path={lineOf(size, route)} seconds={seconds} />
    </>
  );
}

type ScenePath = BoardScene["paths"][number];

const UNPAIRED_COLOURS = { true: "var(--muted)", shown: "var(--ink)", guess: "var(--good)" };

function colourOf({ kind, pair }: ScenePath): string {
  if (kind === "clash") return "var(--bad)";
  if (kind === "preview") return "var(--sky)";
  return pair === null ? UNPAIRED_COLOURS[kind] : pairColour(pair);
}

/** Where a ball is sent back or absorbed: the line goes on to a dot, just short of what stops it. */
function Stop({ path }: { path: ScenePath }): ReactNode {
  if (path.stop === null) return null;
  const end = towards(path.stop.at, path.stop.facing, STOP_REACH);
  return (
    <g className="stop" style={{ color: colourOf(path) }}>
      <path d={pathThrough([path.stop.at, end])} />
      <circle cx={end.column} cy={end.row} r="0.13" />
    </g>
  );
}

/** The way back lies on the way in, and would fill the gaps of a dashed line. */
function trailOf({ kind, route, stop }: ScenePath): readonly Point[] {
  return stop === null || kind === "true" ? route : route.slice(0, route.indexOf(stop.at) + 1);
}

/** In a replay the paths draw themselves one after another. */
export function Overlay({
  scene: { size, paths, cannons, runs },
  firing,
  isReplay,
}: {
  scene: BoardScene;
  firing: Firing | null;
  isReplay: boolean;
}): ReactNode {
  return (
    // One unit is a cell, and (0, 0) is the middle of A1.
    <svg className="overlay" viewBox={`-2.5 -2.5 ${size + 4} ${size + 4}`} aria-hidden="true">
      {paths.map((path, index) => (
        <path
          key={`${path.kind} ${path.route.map(({ column, row }) => `${column},${row}`)}`}
          className={`trail ${path.kind} ${isReplay ? "drawn" : ""}`}
          d={lineOf(size, trailOf(path))}
          pathLength={isReplay ? 1 : undefined}
          style={{
            color: colourOf(path),
            animationDelay: `${POSTS_RISE_SECONDS + (REPLAY_SECONDS * index) / paths.length}s`,
          }}
        />
      ))}
      {paths.map((path, index) => path.kind !== "true" && <Stop key={index} path={path} />)}
      <g key={JSON.stringify(runs)}>
        {runs.map((route, index) => (
          <Ball
            key={index}
            className="flying"
            path={lineOf(size, route)}
            seconds={route.length * SECONDS_A_CELL}
          />
        ))}
      </g>
      {firing && (
        <g key={firing.count}>
          {firing.route ? (
            <SeenFlight size={size} route={firing.route} />
          ) : (
            <HiddenFlight cannons={cannons} firing={firing} />
          )}
        </g>
      )}
    </svg>
  );
}
