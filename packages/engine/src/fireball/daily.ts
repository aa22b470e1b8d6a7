import { unwrap } from "../core/result.ts";
import { dealer } from "./generate.ts";
import { settingOf } from "./levels.ts";
import type { FireballPuzzle } from "./state.ts";

/** The classic puzzle for a date written "YYYY-MM-DD", the same everywhere. */
export function dailyPuzzle(day: string): FireballPuzzle {
  const request = {
    setting: settingOf("classic"),
    seed: undefined,
    layout: undefined,
    kind: "standard",
  } as const;
  // Not prose: a seed.
  return unwrap(dealer(request, `daily ${day}`)());
}
