import type { Fired, Point } from "@tinderbox/engine/play";
import { useState } from "react";
import { useSound } from "../ui/sound.ts";

/** A ball fired a moment ago. Each has a new `count`, which restarts the animations. */
export interface Firing extends Fired {
  readonly count: number;
}

export const SECONDS_A_CELL = 0.075;

/** When a hidden ball comes out. It is the same for every flight, like `--flight-time` in the styles. */
const HIDDEN_FLIGHT_SECONDS = 0.55;

/** The places along a route where the ball changes direction. */
function turnsIn(route: readonly Point[]): number[] {
  return route.flatMap((point, index) => {
    const [before, after] = [route[index - 1], route[index + 1]];
    const isStraight =
      before &&
      after &&
      before.column + after.column === 2 * point.column &&
      before.row + after.row === 2 * point.row;
    return before && after && !isStraight ? [index] : [];
  });
}

/** The latest shot, as the board animates it, and how to start one with its sounds. */
export function useFiring(): readonly [Firing | null, (fired: Fired | null) => void] {
  const [firing, setFiring] = useState<Firing | null>(null);
  const sound = useSound();

  function show(fired: Fired | null): void {
    if (fired === null) return setFiring(null);
    const { route, exit } = fired;
    setFiring((last) => ({ ...fired, count: (last?.count ?? 0) + 1 }));
    sound("fire");
    for (const turn of turnsIn(route ?? [])) sound("bounce", turn * SECONDS_A_CELL);
    sound(exit === null ? "bounce" : "exit", route ? route.length * SECONDS_A_CELL : HIDDEN_FLIGHT_SECONDS);
  }
  return [firing, show];
}
