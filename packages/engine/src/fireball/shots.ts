// What the shots fired so far say about each cannon.
import { isExit, type Shot } from "./flight.ts";
import type { Cannon } from "./geometry.ts";

/** What `cannon` is already known to do. Paths are reversible, so an exit tells about both its ends. */
export function knownShot(shots: readonly Shot[], cannon: Cannon): Shot | null {
  const earlier = shots.find((shot) => shot.cannon === cannon || shot.result === cannon);
  if (earlier === undefined) return null;
  return { cannon, result: earlier.cannon === cannon ? earlier.result : earlier.cannon };
}

/** A sign in the gutter. The two ends of a path share a number. */
export type Marker =
  { readonly kind: "entry" | "exit"; readonly pair: number } | { readonly kind: "back" | "hit" };

export function markersOf(shots: readonly Shot[]): Map<Cannon, Marker> {
  const markers = new Map<Cannon, Marker>();
  let pair = 0;
  for (const { cannon, result } of shots) {
    if (isExit(result)) {
      pair++;
      markers.set(cannon, { kind: "entry", pair }).set(result, { kind: "exit", pair });
    } else {
      markers.set(cannon, { kind: result as "back" | "hit" });
    }
  }
  return markers;
}

/** The two ends of each shot. */
export function endsOf(shots: readonly Shot[]): Cannon[] {
  return shots.flatMap(({ cannon, result }) => (isExit(result) ? [cannon, result] : [cannon]));
}
