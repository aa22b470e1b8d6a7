import { DICE_RULES, DICE_RULES_NAMES, type DiceRulesName, titleOfRules } from "../../../dice/rule-sets.ts";
import { describeDiceGoal } from "../../../dice/wording.ts";
import type { GameRequest } from "../../open.ts";

/** A rule set as a menu offers it. */
export interface DiceChoice {
  readonly id: DiceRulesName;
  readonly name: string;
  readonly summary: string;
  readonly tileCount: number;
  readonly request: GameRequest;
}

export const DICE_CHOICES: readonly DiceChoice[] = DICE_RULES_NAMES.map((id) => {
  const rules = DICE_RULES[id];
  return {
    id,
    get name(): string {
      return titleOfRules(rules);
    },
    get summary(): string {
      return describeDiceGoal(rules);
    },
    tileCount: rules.tileCount,
    request: { game: "elimination", rules: id },
  };
});
