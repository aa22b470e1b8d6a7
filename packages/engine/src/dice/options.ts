import { ifGiven, parseName } from "../core/reading.ts";
import { ok, type Result } from "../core/result.ts";
import type { Pair } from "./dice.ts";
import { parseRolls } from "./notation.ts";
import { DICE_RULES_NAMES, type DiceRulesName } from "./rule-sets.ts";

export const DICE_OPTION_NAMES = ["rules", "seed", "rolls"] as const;

/** A command's options or an address's query, as typed. */
export type DiceOptions = { readonly [Name in (typeof DICE_OPTION_NAMES)[number]]?: string };

export interface DiceRequest {
  readonly rules: DiceRulesName;
  readonly seed: string | undefined;
  readonly rolls: readonly Pair[];
}

export function parseDiceOptions(options: DiceOptions): Result<DiceRequest> {
  const rules = parseName("The rules", options.rules ?? "elimination", DICE_RULES_NAMES);
  if (!rules.ok) return rules;
  const rolls = ifGiven(options.rolls, parseRolls);
  if (!rolls.ok) return rolls;
  return ok({ rules: rules.value, seed: options.seed, rolls: rolls.value ?? [] });
}
