// The dice games' sentences, shared by the terminal and the browser.
import { sum } from "../core/numbers.ts";
import { listOf } from "../core/phrases.ts";
import type { Roll } from "./dice.ts";
import type { DiceView, Turn } from "./game.ts";
import { isPickingTiles } from "./offers.ts";
import { DICE_RULES, type DiceRulesName } from "./rule-sets.ts";

export function describeDiceGoal(rules: DiceRulesName): string {
  return DICE_RULES[rules].removal === "values-or-sum"
    ? "Remove both values or their sum. Low score wins."
    : "Remove any tiles that add up to the roll. Low score wins.";
}

export function describeRoll(roll: Roll | null): string {
  return roll?.join(" ") ?? "";
}

export function describeTurn({ roll, tiles }: Turn): string {
  return `${describeRoll(roll)} → removed ${listOf(tiles)}`;
}

/** Why the game ended and its score, or null while it goes on. */
export function describeDiceEnding({ ending, roll, board }: DiceView): string | null {
  switch (ending) {
    case null:
      return null;
    case "cleared":
      return "Board cleared! Score 0.";
    case "stuck":
      return `No move for ${listOf(roll ?? [])}. Score ${board.score}.`;
    case "quit":
      return `You quit. Score ${board.score}.`;
  }
}

/** What to do now, where the offers do not say it all. */
export function describeDiceTask(view: DiceView): string | null {
  if (view.choosingDice) return "7, 8 and 9 are down, so you may throw one die.";
  return isPickingTiles(view) ? `Pick tiles that add up to ${sum(view.roll ?? [])}.` : null;
}
