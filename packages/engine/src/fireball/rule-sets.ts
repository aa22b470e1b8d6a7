import { namesWords } from "../words/names.ts";

export interface FireballRules {
  readonly title: string;
  /** The result when a post is straight ahead. */
  readonly headOn: "back" | "hit";
  /** Whether shots cost points instead of being limited. */
  readonly isScored: boolean;
  readonly defaultSize: number;
}

export const FIREBALL_RULES = {
  fireball: {
    get title(): string {
      return namesWords.fireball();
    },
    headOn: "back",
    isScored: false,
    defaultSize: 10,
  },
  "black-box": {
    get title(): string {
      return namesWords.blackBox();
    },
    headOn: "hit",
    isScored: true,
    defaultSize: 8,
  },
} as const satisfies Record<string, FireballRules>;

export type FireballRulesName = keyof typeof FIREBALL_RULES;

export const FIREBALL_RULES_NAMES = Object.keys(FIREBALL_RULES) as FireballRulesName[];
