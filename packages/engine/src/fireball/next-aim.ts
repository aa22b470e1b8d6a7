import { boardEndingWords } from "../words/board-ending.ts";
import { type Level, levelOf } from "./levels.ts";
import { medalFor, medalLimitsOf } from "./medals.ts";
import type { FireballView } from "./view.ts";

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
