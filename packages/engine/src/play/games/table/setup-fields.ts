// The choices in the set-up form: the rounds, the rule set and its house rules.

import { range } from "../../../core/numbers.ts";
import { capitalised } from "../../../core/phrases.ts";
import type { DiceOptions } from "../../../dice/options.ts";
import type { DiceRules, HouseRules } from "../../../dice/rule-sets.ts";
import {
  DICE_RULES,
  DICE_RULES_NAMES,
  HOUSE_RULE_WORDS,
  ONE_DIE_RULES,
  SCORINGS,
} from "../../../dice/rule-sets.ts";
import { ROUND_COUNTS } from "../../../dice/table/options.ts";
import { fieldOf, type SetupField } from "../../seats/fields.ts";

/** Only the house rules that fit the rule set are offered. */
export function rulesFields(options: DiceOptions): SetupField[] {
  const name = DICE_RULES_NAMES.find((each) => each === options.rules) ?? "elimination";
  const base: DiceRules = DICE_RULES[name];
  const house = (field: keyof HouseRules, values: readonly HouseRules[keyof HouseRules][]): SetupField =>
    fieldOf(
      field,
      values.find((value) => value === options[field]) ?? base[field],
      values.map((value) => ({ value, label: capitalised(HOUSE_RULE_WORDS[value]) })),
    );
  const ruleSets = DICE_RULES_NAMES.map((value) => ({ value, label: DICE_RULES[value].title }));
  const scorings = SCORINGS.filter((scoring) => scoring !== "digits" || base.tileCount === 9);
  return [
    fieldOf("rules", name, ruleSets),
    ...(base.removal === "values-or-sum" ? [] : [house("oneDie", ONE_DIE_RULES)]),
    house("scoring", scorings),
  ];
}

export function roundsField(rounds: string): SetupField {
  const { min, max } = ROUND_COUNTS;
  const choices = range(min, max).map((count) => ({ value: `${count}`, label: `${count}` }));
  return { ...fieldOf("rounds", rounds, choices), range: `A match has ${min} to ${max} rounds.` };
}

/** Another game starts from its own house rules. */
export function withField<Setup extends DiceOptions>(
  setup: Setup,
  name: SetupField["name"],
  value: string,
): Setup {
  return { ...setup, ...(name === "rules" && { oneDie: undefined, scoring: undefined }), [name]: value };
}
