import type { Medal } from "../core/medal.ts";
import type { Level } from "./levels.ts";
import { LEVEL_NAMES, levelOf } from "./levels.ts";
import type { FireballView } from "./view.ts";

/** The most shots for each medal. They are fixed, so showing them gives nothing away. Any other win is bronze. */
export const MEDAL_LIMITS: Readonly<Record<Level, MedalLimits>> = {
  easy: { gold: 7, silver: 9 },
  classic: { gold: 9, silver: 13 },
  hard: { gold: 12, silver: 17 },
  expert: { gold: 14, silver: 20 },
  fog: { gold: 16, silver: 22 },
};

export interface MedalLimits {
  readonly gold: number;
  readonly silver: number;
}

/** Null for a board on which there are no medals. */
export function medalLimitsOf(view: FireballView): MedalLimits | null {
  const { hasShotsToFire, hasPostsOnShow } = view.traits;
  const level = hasShotsToFire && !hasPostsOnShow && view.score === null ? levelOf(view) : null;
  return level && MEDAL_LIMITS[level];
}

/** What a win with this many shots earns, if the game counts. */
export function medalFor(limits: MedalLimits, shots: number): Medal {
  return shots <= limits.gold ? "gold" : shots <= limits.silver ? "silver" : "bronze";
}

export function describeMedalLimits({ gold, silver }: MedalLimits): string {
  return `Gold in ${gold}, silver in ${silver}`;
}

/** What to aim for after a finished game on a level. */
export function suggestNext(
  view: FireballView,
): { readonly text: string; readonly level: Level | null } | null {
  const [limits, level] = [medalLimitsOf(view), levelOf(view)];
  if (limits === null || level === null) return null;
  if (view.ending !== "solved") return { text: "The review shows what would have helped.", level: null };
  const medal = medalFor(limits, view.shots.length);
  const harder = LEVEL_NAMES[LEVEL_NAMES.indexOf(level) + 1];
  if (medal === "gold")
    return {
      text: harder ? `Next, try the ${harder} level.` : "Next, try an expert riddle.",
      level: harder ?? null,
    };
  const better = medal === "silver" ? "gold" : "silver";
  return { text: `Next, go for ${better}: it takes ${limits[better]} shots or fewer.`, level: null };
}
