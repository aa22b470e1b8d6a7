import type { BoardScene, Point } from "@tinderbox/engine/play";
import { useEffect, useMemo, useState } from "react";
import { COLOURS } from "../../ui/theme.ts";
import { useWatch } from "../../ui/use-watch.ts";
import { useScreenContext } from "../screen-context.ts";
import type { Path } from "./draw-paths.ts";

export type Routes = readonly (readonly Point[])[];

const STEP_MILLISECONDS = 60;
/** A long replay takes several cells a step, so that it is over in a few seconds. */
const MOST_STEPS = 60;

/** Flies a ball along each route in turn, and again whenever `routes` is a new array. */
export function useFlight(routes: Routes): { paths: Path[]; ball: Point | null } {
  const [progress, setProgress] = useState({ routes, flown: 1 });
  const isStill = useWatch(useScreenContext().settings).motion === "reduced";
  const flown = isStill ? Number.MAX_SAFE_INTEGER : progress.routes === routes ? progress.flown : 1;
  const length = routes.flat().length;

  useEffect(() => {
    if (flown > length) return;
    const next = { routes, flown: flown + Math.ceil(length / MOST_STEPS) };
    const timer = setTimeout(() => setProgress(next), STEP_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [routes, flown, length]);

  let left = flown;
  const drawn = routes
    .map((route) => {
      left -= route.length;
      return route.slice(0, Math.max(0, left + route.length));
    })
    .filter((route) => route.length > 0);
  const isFlying = flown <= length;
  const isLatest = (index: number): boolean =>
    index === drawn.length - 1 && (isFlying || routes.length === 1);
  return {
    paths: drawn.map((route, index) => ({
      route,
      style: { color: isLatest(index) ? COLOURS.ember : COLOURS.steel },
    })),
    ball: isFlying ? (drawn.at(-1)?.at(-1) ?? null) : null,
  };
}

/** Each redraw brings new arrays, and only other routes should start the ball again. */
export function useSteadyRoutes(routes: Routes): Routes {
  const asText = JSON.stringify(routes);
  return useMemo((): Routes => JSON.parse(asText), [asText]);
}

/** The ball that runs along a picture's paths as it opens. */
export function useRunningBall({ runs }: BoardScene): Point | null {
  return useFlight(useSteadyRoutes(runs)).ball;
}
