import type { Medal } from "../core/medal.ts";
import { boardEndingWords } from "../words/board-ending.ts";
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

interface Aim {
  readonly text: string;
  readonly level: Level | null;
}

const NEXT_LEVEL = { easy: "classic", classic: "hard", hard: "expert" } as const;

/** Fog is another kind of game and no step up from expert, so it is offered as a change. */
function afterGold(level: Level): Aim {
  if (level === "fog") return { text: boardEndingWords.nextDuel(), level: null };
  if (level === "expert") return { text: boardEndingWords.nextRiddleOrFog(), level: "fog" };
  const harder = NEXT_LEVEL[level];
  return { text: boardEndingWords.nextLevel({ level: harder }), level: harder };
}

/** What to aim for after a finished game on a level. */
export function suggestNext(view: FireballView): Aim | null {
  const [limits, level] = [medalLimitsOf(view), levelOf(view)];
  if (limits === null || level === null) return null;
  if (view.ending !== "solved") return { text: boardEndingWords.nextReview(), level: null };
  const medal = medalFor(limits, view.shots.length);
  if (medal === "gold") return afterGold(level);
  const better = medal === "silver" ? "gold" : "silver";
  return {
    text: boardEndingWords.nextMedal({ isGold: better === "gold", shots: limits[better] }),
    level: null,
  };
}
