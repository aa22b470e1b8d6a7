// What the shots fired so far say about each cannon.
import { isExit, type Shot } from "./flight.ts";
import type { Cannon } from "./geometry.ts";

/** What `cannon` is already known to do. Paths are reversible, so an exit tells about both its ends. */
export function knownShot(shots: readonly Shot[], cannon: Cannon): Shot | null {
  const earlier = shots.find((shot) => shot.cannon === cannon || shot.result === cannon);
  if (earlier === undefined) return null;
  const { ember, turns, among } = earlier;
  return {
    cannon,
    result: earlier.cannon === cannon ? earlier.result : earlier.cannon,
    ...(ember && { ember }),
    ...(turns !== undefined && { turns }),
    ...(among && { among }),
  };
}

/** How a ball ended, as messages ask for it. `exitCannon` means nothing unless its exit is told. */
export function outcomeOf({ cannon, result }: Shot): {
  result: "back" | "hit" | "other";
  exitCannon: Cannon;
} {
  if (result === "back" || result === "hit") return { result, exitCannon: cannon };
  return { result: "other", exitCannon: isExit(result) ? result : cannon };
}

/** The clues that the ends of a tangle give. */
export function looseShots(ends: readonly Cannon[]): Shot[] {
  return ends.map((cannon) => ({ cannon, result: "out", among: ends.filter((end) => end !== cannon) }));
}

/** Each end of a tangle is a shot of its own, and half a ball. */
export function ballsIn(shots: readonly Shot[]): number {
  return shots.length - Math.ceil(shots.filter(({ among }) => among).length / 2);
}

/** A sign in the gutter. The two ends of a path share a number, and so do a ball and its ember. */
export type Marker =
  | { readonly kind: "entry" | "exit"; readonly pair: number }
  | { readonly kind: "back" | "hit" | "loose"; readonly pair?: number }
  | { readonly kind: "counted"; readonly turns: number; readonly pair?: number };

/**
 * Two loose ends become a pair where one of `flights` joins them; an earlier flight wins.
 * Each end has a number kept for it, so that joining one pair changes no other's sign.
 */
export function markersOf(shots: readonly Shot[], flights: readonly Shot[] = []): Map<Cannon, Marker> {
  const markers = new Map<Cannon, Marker>();
  const join = (entry: Cannon, exit: Cannon, pair: number): void =>
    void markers.set(entry, { kind: "entry", pair }).set(exit, { kind: "exit", pair });
  const looseEnds = new Map<Cannon, number>();
  let pair = 0;
  for (const { cannon, result, ember, turns, among } of shots) {
    if (isExit(result) || ember || among) pair++;
    if (among) looseEnds.set(cannon, pair);
    const sign = ember && { pair };
    if (isExit(result)) join(cannon, result, pair);
    else if (result !== "out") markers.set(cannon, { kind: result, ...sign });
    else markers.set(cannon, turns === undefined ? { kind: "loose" } : { kind: "counted", turns, ...sign });
  }
  for (const flight of flights) {
    const [first, second] = [...looseEnds].filter(([end]) => endsOf([flight]).includes(end));
    if (!first || !second) continue;
    join(first[0], second[0], first[1]);
    for (const [end] of [first, second]) looseEnds.delete(end);
  }
  return markers;
}

/** The two ends of each shot. */
export function endsOf(shots: readonly Shot[]): Cannon[] {
  return shots.flatMap(({ cannon, result }) => (isExit(result) ? [cannon, result] : [cannon]));
}
