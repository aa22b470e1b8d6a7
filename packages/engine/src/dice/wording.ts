// The dice games' sentences, shared by the terminal and the browser.

import { sum } from "../core/numbers.ts";
import { listOf } from "../core/phrases.ts";
import type { DiceView, Turn } from "./box.ts";
import type { Roll } from "./dice.ts";
import type { Tiles } from "./moves.ts";
import { isPickingTiles } from "./offers.ts";
import type { DiceRules } from "./rule-sets.ts";

export function describeDiceGoal({ removal }: DiceRules): string {
  return removal === "values-or-sum"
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
export function describeDiceEnding({ ending, roll, score }: DiceView): string | null {
  switch (ending) {
    case null:
      return null;
    case "cleared":
      return "Board cleared! Score 0.";
    case "stuck":
      return `No move for ${listOf(roll ?? [])}. Score ${score}.`;
    case "quit":
      return `You quit. Score ${score}.`;
  }
}

/** What to do now, where the offers do not say it all. */
export function describeDiceTask(view: DiceView, picked: Tiles = []): string | null {
  if (picked.length > 0) return `Your tiles make ${sum(picked)} of ${sum(view.roll ?? [])} so far.`;
  if (view.choosingDice)
    return `${view.rules.oneDie === "low-total" ? "The tiles add up to 6 or less" : "Every tile above 6 is down"}, so you may throw one die.`;
  return isPickingTiles(view) ? `Pick tiles that add up to ${sum(view.roll ?? [])}.` : null;
}
