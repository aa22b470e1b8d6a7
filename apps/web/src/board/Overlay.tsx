import type { BoardScene, Point, SceneCannon } from "@tinderbox/engine/play";
import type { CSSProperties, ReactNode } from "react";
import { lineOf, pathThrough, type Ring, towards, viewBoxOf } from "./lines.ts";
import { pairColour } from "./MarkerSign.tsx";
import { type Firing, SECONDS_A_CELL } from "./use-firing.ts";
import "./overlay.css";

/** A replay of the true paths takes this long, however many shots it has. */
const REPLAY_SECONDS = 2;
const POSTS_RISE_SECONDS = 0.6;
const STOP_REACH = 0.42;

function Ball({
  path,
  className,
  seconds,
  delay = 0,
}: {
  path: string;
  className: string;
  seconds?: number;
  delay?: number;
}): ReactNode {
  const style = {
    offsetPath: `path("${path}")`,
    "--seconds": seconds && `${seconds}s`,
    "--delay": `${delay}s`,
  } as CSSProperties;
  return (
    <g className={`ball ${className}`} style={style}>
      <circle r="0.42" className="glow" />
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
    return [towards(point, inside, -0.15), towards(point, inside, 1.3)];
  };
  const [from, to] = [cannons.get(shot.cannon), cannons.get(exit ?? shot.cannon)];
  return (
    <>
      {from && <Ball className="entering" path={pathThrough(mouth(from))} />}
      {to && shot.result !== "hit" && <Ball className="leaving" path={pathThrough(mouth(to).reverse())} />}
    </>
  );
}

/** A line and the glow around it. */
function Trail({
  line,
  className,
  style,
}: {
  line: string;
  className: string;
  style: CSSProperties;
}): ReactNode {
  // Dashes are measured in cells, but a line that draws itself is measured as a whole.
  const pathLength = style.animationDuration === undefined ? undefined : 1;
  const drawn = pathLength ? "drawn" : "";
  return (
    <>
      <path className={`halo ${className} ${drawn}`} d={line} pathLength={pathLength} style={style} />
      <path className={`trail ${className} ${drawn}`} d={line} pathLength={pathLength} style={style} />
    </>
  );
}

/** A ball that runs a route in plain sight, and leaves its trail behind. */
function SeenFlight({
  line,
  cells,
  color,
  delay = 0,
}: {
  line: string;
  cells: number;
  color: string;
  delay?: number;
}): ReactNode {
  const seconds = cells * SECONDS_A_CELL;
  return (
    <>
      <Trail
        line={line}
        className="true"
        style={{ color, animationDuration: `${seconds}s`, animationDelay: `${delay}s` }}
      />
      <Ball className="flying" path={line} seconds={seconds} delay={delay} />
    </>
  );
}

type ScenePath = BoardScene["paths"][number];

function colourOf({ kind, pair }: ScenePath): string {
  if (kind === "clash") return "var(--bad)";
  if (kind === "preview") return "var(--sky)";
  return pair === null ? "var(--ink)" : pairColour(pair);
}

/** Where a ball is sent back or absorbed: the line goes on to a dot, just short of what stops it. */
function Stop({ path }: { path: ScenePath }): ReactNode {
  if (path.stop === null) return null;
  const end = towards(path.stop.at, path.stop.facing, STOP_REACH);
  return (
    <g className="stop" style={{ color: colourOf(path) }}>
      <path d={pathThrough([path.stop.at, end])} />
      <circle cx={end.column} cy={end.row} r="0.1" />
    </g>
  );
}

/** The way back lies on the way in, and would fill the gaps of a dashed line. */
function trailOf({ route, stop }: ScenePath): readonly Point[] {
  return stop === null ? route : route.slice(0, route.indexOf(stop.at) + 1);
}

/** In a replay the balls run their paths one after another: only a picture's balls, if there is one. */
export function Overlay({
  scene: { size, paths, cannons, runs },
  ring,
  firing,
  isReplay,
}: {
  scene: BoardScene;
  ring: Ring;
  firing: Firing | null;
  isReplay: boolean;
}): ReactNode {
  const line = (route: readonly Point[]): string => lineOf(size, ring, route);
  const isFaint = ({ kind }: ScenePath): boolean => kind === "true" && runs.length > 0;
  return (
    <svg className="overlay" viewBox={viewBoxOf(size, ring)} aria-hidden="true">
      {paths.map((path, index) => (
        <g
          key={`${path.kind} ${path.route.map(({ column, row }) => `${column},${row}`)}`}
          className={
            path.kind !== "preview" && path.cannon === firing?.shot.cannon && !firing.route
              ? "after-flight"
              : isFaint(path)
                ? "faint"
                : undefined
          }
        >
          {isReplay && !isFaint(path) ? (
            <SeenFlight
              line={line(path.route)}
              cells={path.route.length}
              color={colourOf(path)}
              delay={POSTS_RISE_SECONDS + (REPLAY_SECONDS * index) / (runs.length || paths.length)}
            />
          ) : (
            <Trail line={line(trailOf(path))} className={path.kind} style={{ color: colourOf(path) }} />
          )}
          <Stop path={path} />
        </g>
      ))}
      <g key={JSON.stringify(runs)}>
        {!isReplay &&
          runs.map((route, index) => (
            <Ball key={index} className="flying" path={line(route)} seconds={route.length * SECONDS_A_CELL} />
          ))}
      </g>
      {firing && (
        <g key={firing.count}>
          {firing.route ? (
            <SeenFlight line={line(firing.route)} cells={firing.route.length} color="var(--ember)" />
          ) : (
            <HiddenFlight cannons={cannons} firing={firing} />
          )}
        </g>
      )}
    </svg>
  );
}
