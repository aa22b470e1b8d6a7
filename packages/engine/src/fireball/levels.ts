import { isSamePostCount, mostPosts, type PostCount } from "./post-count.ts";
import { FIREBALL_RULES, type FireballRulesName } from "./rule-sets.ts";

export const SIZES = { min: 4, max: 12 } as const;
export const POST_COUNTS = { min: 1, max: 8 } as const;
export const SHOT_LIMITS = { min: 1, max: 999 } as const;

/** What a player is told about a puzzle before the first shot. */
export interface Setting {
  readonly rules: FireballRulesName;
  readonly size: number;
  readonly postCount: PostCount;
  readonly shotLimit: number | null;
}

export const LEVELS = {
  easy: { size: 8, postCount: 3, shotLimit: 12 },
  classic: { size: 10, postCount: 4, shotLimit: 18 },
  hard: { size: 10, postCount: 5, shotLimit: 24 },
  expert: { size: 10, postCount: 6, shotLimit: 28 },
  fog: { size: 10, postCount: { min: 3, max: 6, weights: [3, 5, 10, 4] }, shotLimit: 30 },
} as const;

export type Level = keyof typeof LEVELS;

export const LEVEL_NAMES = Object.keys(LEVELS) as Level[];

export function settingOf(level: Level, rules: FireballRulesName = "fireball"): Setting {
  return { rules, ...LEVELS[level], ...(FIREBALL_RULES[rules].isScored && { shotLimit: null }) };
}

/** The level with exactly this setting; null for a custom board. */
export function levelOf({ rules, size, postCount, shotLimit }: Setting): Level | null {
  const matches = (level: Level): boolean => {
    const setting = settingOf(level, rules);
    return (
      setting.size === size &&
      isSamePostCount(setting.postCount, postCount) &&
      setting.shotLimit === shotLimit
    );
  };
  return LEVEL_NAMES.find(matches) ?? null;
}

/** Whether a board is no larger and no fuller than the expert level's. */
export function isWithinLevels({ size, postCount }: Pick<Setting, "size" | "postCount">): boolean {
  return size <= LEVELS.expert.size && mostPosts(postCount) <= LEVELS.expert.postCount;
}
