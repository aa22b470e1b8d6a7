import { ifGiven, parseName } from "../core/reading.ts";
import type { Result } from "../core/result.ts";
import { andThen, mapResult, ok, refuse } from "../core/result.ts";
import { diceWords } from "../words/dice.ts";
import { readingWords } from "../words/reading.ts";
import type { Pair } from "./dice.ts";
import { parseRolls } from "./parse.ts";
import type { DiceRules, RulesChoice } from "./rule-sets.ts";
import { DICE_RULES, DICE_RULES_NAMES, ONE_DIE_RULES, SCORINGS, titleOfRules } from "./rule-sets.ts";

export const RULES_OPTION_NAMES = ["rules", "oneDie", "scoring"] as const;

/** A command's options or an address's query, as typed. */
export type DiceOptions = {
  readonly [Name in (typeof RULES_OPTION_NAMES)[number] | "seed" | "rolls"]?: string;
};

export interface DiceRequest extends RulesChoice {
  readonly seed: string | undefined;
  readonly rolls: readonly Pair[];
}

/** A house rule that is the rule set's own is left out, so that one game has one spelling. */
export function parseRulesChoice(options: DiceOptions): Result<RulesChoice> {
  const rules = parseName(readingWords.badRules, options.rules ?? "elimination", DICE_RULES_NAMES);
  if (!rules.ok) return rules;
  const oneDie = ifGiven(options.oneDie, (text) => parseName(readingWords.badOneDie, text, ONE_DIE_RULES));
  if (!oneDie.ok) return oneDie;
  const scoring = ifGiven(options.scoring, (text) => parseName(readingWords.badScoring, text, SCORINGS));
  if (!scoring.ok) return scoring;

  const base: DiceRules = DICE_RULES[rules.value];
  if (base.removal === "values-or-sum" && oneDie.value !== undefined)
    return refuse("conflict", diceWords.alwaysTwoDice({ game: titleOfRules(base) }));
  if (scoring.value === "digits" && base.tileCount !== 9)
    return refuse(
      "conflict",
      diceWords.digitsNeedNineTiles({ game: titleOfRules(base), tiles: base.tileCount }),
    );
  return ok({
    rules: rules.value,
    ...(oneDie.value !== undefined && oneDie.value !== base.oneDie && { oneDie: oneDie.value }),
    ...(scoring.value !== undefined && scoring.value !== base.scoring && { scoring: scoring.value }),
  });
}

export function parseDiceOptions(options: DiceOptions): Result<DiceRequest> {
  return andThen(parseRulesChoice(options), (choice) =>
    mapResult(ifGiven(options.rolls, parseRolls), (rolls = []) => ({ ...choice, seed: options.seed, rolls })),
  );
}

/** Just the rules of a request or a puzzle. */
export function choiceIn({ rules, oneDie, scoring }: RulesChoice): RulesChoice {
  return { rules, ...(oneDie && { oneDie }), ...(scoring && { scoring }) };
}
