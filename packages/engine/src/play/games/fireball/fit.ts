// Whether the player's marks explain a shot.

import type { Field, Shot } from "../../../fireball/flight.ts";
import { fly } from "../../../fireball/flight.ts";

/** A shot is `unexplained` while no mark is in its way, and `contradicted` once marks send it wrong. */
export type Fit = "explained" | "unexplained" | "contradicted";

export function fitOf(supposed: Field, { cannon, result }: Shot): Fit {
  const flight = fly(supposed, cannon);
  if (flight.result === result) return "explained";
  const straight = fly({ ...supposed, posts: [] }, cannon);
  const meetsNoMark = flight.result === straight.result && flight.path.length === straight.path.length;
  return meetsNoMark ? "unexplained" : "contradicted";
}

export function unexplained(supposed: Field, shots: readonly Shot[]): Shot[] {
  return shots.filter((shot) => fitOf(supposed, shot) === "unexplained");
}
