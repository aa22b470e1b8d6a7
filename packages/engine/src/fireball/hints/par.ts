import type { Shot } from "../flight.ts";
import { fly } from "../flight.ts";
import { type HiddenField, postCountOf } from "../post-count.ts";
import { FIREBALL_RULES } from "../rule-sets.ts";
import type { Meter } from "../solver/meter.ts";
import { pointsOf } from "../view.ts";
import { chooseShot } from "./choose-shot.ts";

/** The most informative shots, until they leave one answer. The coach chooses each without seeing the posts. */
export function coachShots(field: HiddenField, meter: Meter): Shot[] {
  const shots: Shot[] = [];
  for (;;) {
    const choice = chooseShot({ ...field, postCount: postCountOf(field), shots }, meter);
    if (choice === null) return shots;
    const { cannon, result } = fly(field, choice.cannon);
    shots.push({ cannon, result });
  }
}

/** In points under rules that keep a score, and otherwise in shots. */
export function findPar(field: HiddenField, meter: Meter): number {
  const shots = coachShots(field, meter);
  return FIREBALL_RULES[field.rules].isScored ? pointsOf(shots) : shots.length;
}
