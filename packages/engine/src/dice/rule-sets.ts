export interface DiceRules {
  readonly title: string;
  readonly tileCount: number;
  readonly removal: "values-or-sum" | "any-that-add-up";
  /** Once no tile above this one stands, the player may throw one die. 0 means never. */
  readonly oneDieUpTo: number;
}

export const DICE_RULES = {
  elimination: { title: "Elimination", tileCount: 12, removal: "values-or-sum", oneDieUpTo: 0 },
  "shut-the-box": { title: "Shut the Box", tileCount: 9, removal: "any-that-add-up", oneDieUpTo: 6 },
  "shut-the-box-12": { title: "Shut the Box 12", tileCount: 12, removal: "any-that-add-up", oneDieUpTo: 0 },
} as const satisfies Record<string, DiceRules>;

export type DiceRulesName = keyof typeof DICE_RULES;

export const DICE_RULES_NAMES = Object.keys(DICE_RULES) as DiceRulesName[];
