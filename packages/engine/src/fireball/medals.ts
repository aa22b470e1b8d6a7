import type { Medal } from "../core/medal.ts";
import { boardTermsWords } from "../words/board-terms.ts";
import type { Level } from "./levels.ts";
import { levelOf } from "./levels.ts";
import type { FireballView } from "./view.ts";

/** The most shots for each medal. They are fixed, so showing them gives nothing away. Any other win is bronze. */
const MEDAL_LIMITS: Readonly<Record<Level, MedalLimits>> = {
  easy: { gold: 7, silver: 9 },
  classic: { gold: 9, silver: 13 },
  hard: { gold: 12, silver: 17 },
  expert: { gold: 14, silver: 20 },
  fog: { gold: 13, silver: 18 },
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
  return boardTermsWords.medalLimits({ gold, silver });
}
