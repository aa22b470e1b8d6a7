import type { Board } from "./board.ts";

export const ONE_DIE_RULES = ["never", "high-down", "low-total"] as const;

export const SCORINGS = ["sum", "count", "digits"] as const;

export interface HouseRules {
  /** When the player may choose to throw one die. */
  readonly oneDie: (typeof ONE_DIE_RULES)[number];
  /** How the standing tiles make a score. */
  readonly scoring: (typeof SCORINGS)[number];
}

export interface DiceRules extends HouseRules {
  /** Differs for each combination of rules, since records are kept by it. */
  readonly title: string;
  readonly tileCount: number;
  readonly removal: "values-or-sum" | "any-that-add-up";
}

const BOX = { removal: "any-that-add-up", scoring: "sum" } as const;

export const DICE_RULES = {
  elimination: {
    title: "Elimination",
    tileCount: 12,
    removal: "values-or-sum",
    oneDie: "never",
    scoring: "sum",
  },
  "shut-the-box": { ...BOX, title: "Shut the Box", tileCount: 9, oneDie: "high-down" },
  "shut-the-box-10": { ...BOX, title: "Shut the Box 10", tileCount: 10, oneDie: "high-down" },
  "shut-the-box-12": { ...BOX, title: "Shut the Box 12", tileCount: 12, oneDie: "never" },
} as const satisfies Record<string, DiceRules>;

export type DiceRulesName = keyof typeof DICE_RULES;

export const DICE_RULES_NAMES = Object.keys(DICE_RULES) as DiceRulesName[];

/** A rule set, and those house rules that differ from its own. */
export interface RulesChoice extends Partial<HouseRules> {
  readonly rules: DiceRulesName;
}

export const HOUSE_RULE_WORDS: Readonly<Record<HouseRules[keyof HouseRules], string>> = {
  never: "always two dice",
  "high-down": "one die if no tile is over 6",
  "low-total": "one die if 6 or less is left",
  sum: "add up the tiles",
  count: "count the tiles",
  digits: "read the tiles as one number",
};

export function rulesOf({ rules, oneDie, scoring }: RulesChoice): DiceRules {
  const base: DiceRules = DICE_RULES[rules];
  const changes = [oneDie, scoring].flatMap((rule) => (rule === undefined ? [] : HOUSE_RULE_WORDS[rule]));
  if (changes.length === 0) return base;
  return {
    ...base,
    title: `${base.title} (${changes.join(", ")})`,
    oneDie: oneDie ?? base.oneDie,
    scoring: scoring ?? base.scoring,
  };
}

export function scoreOf({ scoring }: DiceRules, board: Board): number {
  if (scoring === "sum") return board.score;
  return scoring === "count" ? board.standing.length : Number(board.standing.join(""));
}
