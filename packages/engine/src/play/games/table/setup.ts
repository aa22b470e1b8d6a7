// Setting a table up, and remembering it for next time.

import { range } from "../../../core/numbers.ts";
import { capitalised } from "../../../core/phrases.ts";
import type { DiceOptions } from "../../../dice/options.ts";
import type { DiceRules } from "../../../dice/rule-sets.ts";
import {
  DICE_RULES,
  DICE_RULES_NAMES,
  HOUSE_RULE_WORDS,
  ONE_DIE_RULES,
  SCORINGS,
} from "../../../dice/rule-sets.ts";
import { DEFAULT_ROUNDS, ROUND_COUNTS } from "../../../dice/table/options.ts";
import type { Settings, SettingsStore } from "../../../saves/settings.ts";
import type { AnyOpening, GameRequest } from "../../open.ts";

export type TableSetup = NonNullable<Settings["table"]>;

export const FIRST_SETUP: TableSetup = {
  players: ["You", "computer"],
  rounds: `${DEFAULT_ROUNDS}`,
  rules: "shut-the-box",
};

export interface SetupField {
  readonly name: "rounds" | "rules" | "oneDie" | "scoring";
  readonly label: string;
  readonly value: string;
  readonly choices: readonly { readonly value: string; readonly label: string }[];
}

/** Only the house rules that fit the rule set are offered. */
export function rulesFields(options: DiceOptions): SetupField[] {
  const name = DICE_RULES_NAMES.find((each) => each === options.rules) ?? "elimination";
  const base: DiceRules = DICE_RULES[name];
  const house = (
    field: "oneDie" | "scoring",
    label: string,
    values: readonly (keyof typeof HOUSE_RULE_WORDS)[],
  ): SetupField[] =>
    values.length === 0
      ? []
      : [
          {
            name: field,
            label,
            value: values.find((value) => value === options[field]) ?? base[field],
            choices: values.map((value) => ({ value, label: capitalised(HOUSE_RULE_WORDS[value]) })),
          },
        ];
  return [
    {
      name: "rules",
      label: "Game",
      value: name,
      choices: DICE_RULES_NAMES.map((value) => ({ value, label: DICE_RULES[value].title })),
    },
    ...house("oneDie", "Dice", base.removal === "values-or-sum" ? [] : ONE_DIE_RULES),
    ...house(
      "scoring",
      "Score",
      SCORINGS.filter((scoring) => scoring !== "digits" || base.tileCount === 9),
    ),
  ];
}

export function tableFields(setup: TableSetup): SetupField[] {
  const choices = range(ROUND_COUNTS.min, ROUND_COUNTS.max).map((count) => ({
    value: `${count}`,
    label: `${count}`,
  }));
  return [{ name: "rounds", label: "Rounds", value: setup.rounds, choices }, ...rulesFields(setup)];
}

/** Another game starts from its own house rules. */
export function withField<Setup extends DiceOptions>(
  setup: Setup,
  name: SetupField["name"],
  value: string,
): Setup {
  return { ...setup, ...(name === "rules" && { oneDie: undefined, scoring: undefined }), [name]: value };
}

/** Deals a new match, and keeps the setup for next time. */
export function sitDown(
  run: { open(request: GameRequest): AnyOpening },
  settings: Pick<SettingsStore, "change">,
  setup: TableSetup,
): AnyOpening {
  const opening = run.open({ game: "table", ...setup, isNew: true });
  if (opening.kind !== "refusal") settings.change({ table: setup });
  return opening;
}
