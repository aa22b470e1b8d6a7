import { diceWords } from "../words/dice.ts";
import type { Board } from "./board.ts";

export const DICE_RULES_NAMES = [
  "elimination",
  "shut-the-box",
  "shut-the-box-10",
  "shut-the-box-12",
] as const;

export type DiceRulesName = (typeof DICE_RULES_NAMES)[number];

export const ONE_DIE_RULES = ["never", "high-down", "low-total"] as const;

export const SCORINGS = ["sum", "count", "digits"] as const;

export interface HouseRules {
  /** When the player may choose to throw one die. */
  readonly oneDie: (typeof ONE_DIE_RULES)[number];
  /** How the standing tiles make a score. */
  readonly scoring: (typeof SCORINGS)[number];
}

export interface DiceRules extends HouseRules {
  /** The rule set that any house rules were added to. */
  readonly name: DiceRulesName;
  readonly tileCount: number;
  readonly removal: "values-or-sum" | "any-that-add-up";
}

const BOX = { removal: "any-that-add-up", scoring: "sum" } as const;

export const DICE_RULES = {
  elimination: {
    name: "elimination",
    tileCount: 12,
    removal: "values-or-sum",
    oneDie: "never",
    scoring: "sum",
  },
  "shut-the-box": { ...BOX, name: "shut-the-box", tileCount: 9, oneDie: "high-down" },
  "shut-the-box-10": { ...BOX, name: "shut-the-box-10", tileCount: 10, oneDie: "high-down" },
  "shut-the-box-12": { ...BOX, name: "shut-the-box-12", tileCount: 12, oneDie: "never" },
} as const satisfies Record<DiceRulesName, DiceRules>;

/** A rule set, and those house rules that differ from its own. */
export interface RulesChoice extends Partial<HouseRules> {
  readonly rules: DiceRulesName;
}

export function rulesOf({ rules, oneDie, scoring }: RulesChoice): DiceRules {
  const base: DiceRules = DICE_RULES[rules];
  return { ...base, oneDie: oneDie ?? base.oneDie, scoring: scoring ?? base.scoring };
}

function nameOfRuleSet({ name, tileCount }: DiceRules): string {
  if (name === "elimination") return diceWords.elimination();
  return name === "shut-the-box" ? diceWords.shutTheBox() : diceWords.shutTheBoxWith({ tiles: tileCount });
}

const ONE_DIE_CASES = { never: "never", "high-down": "highDown", "low-total": "other" } as const;

/** Such as "Shut the Box (count the tiles)". */
export function titleOfRules(rules: DiceRules): string {
  const base = DICE_RULES[rules.name];
  const game = nameOfRuleSet(rules);
  const oneDie = rules.oneDie !== base.oneDie && diceWords.oneDieRule({ rule: ONE_DIE_CASES[rules.oneDie] });
  const scoring = rules.scoring !== "sum" && diceWords.scoringRule({ rule: rules.scoring });
  if (oneDie && scoring) return diceWords.withHouseRules({ game, oneDie, scoring });
  const rule = oneDie || scoring;
  return rule ? diceWords.withHouseRule({ game, rule }) : game;
}

export function scoreOf({ scoring }: DiceRules, board: Board): number {
  if (scoring === "sum") return board.score;
  return scoring === "count" ? board.standing.length : Number(board.standing.join(""));
}
