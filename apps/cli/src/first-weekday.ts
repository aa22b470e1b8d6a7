import { firstWeekdayOf } from "@tinderbox/engine/play";

/** The day on which the player's locale starts its week. */
export function firstWeekday(): number {
  return firstWeekdayOf(new Intl.DateTimeFormat().resolvedOptions().locale);
}
