import type { Field, Shot } from "../flight.ts";
import { fly } from "../flight.ts";
import type { Meter } from "../solver/meter.ts";
import { chooseShot } from "./choose-shot.ts";

/** The most informative shots, until they leave one answer. The coach chooses each without seeing the posts. */
export function coachShots(field: Field, meter: Meter): Shot[] {
  const shots: Shot[] = [];
  for (;;) {
    const choice = chooseShot({ ...field, postCount: field.posts.length, shots }, meter);
    if (choice === null) return shots;
    const { cannon, result } = fly(field, choice.cannon);
    shots.push({ cannon, result });
  }
}

export function findPar(field: Field, meter: Meter): number {
  return coachShots(field, meter).length;
}
