// The dice games' sentences, shared by the terminal and the browser.

import { sum } from "../core/numbers.ts";
import { dicePlayWords } from "../words/dice-play.ts";
import type { DiceView, Turn } from "./box.ts";
import type { Roll } from "./dice.ts";
import type { Tiles } from "./moves.ts";
import { isPickingTiles } from "./offers.ts";
import type { DiceRules } from "./rule-sets.ts";

export function describeDiceGoal({ removal }: DiceRules): string {
  return removal === "values-or-sum" ? dicePlayWords.goalOfValuesOrSum() : dicePlayWords.goalOfAnyTiles();
}

export function describeRoll(roll: Roll | null): string {
  return roll?.join(" ") ?? "";
}

export function describeTurn({ roll, tiles }: Turn): string {
  return dicePlayWords.turn({ roll: describeRoll(roll), tileList: tiles });
}

/** Why the game ended and its score, or null while it goes on. */
export function describeDiceEnding({ ending, roll, score }: DiceView): string | null {
  switch (ending) {
    case null:
      return null;
    case "cleared":
      return dicePlayWords.cleared();
    case "stuck":
      return dicePlayWords.stuck({ diceList: roll ?? [], score: `${score}` });
    case "quit":
      return dicePlayWords.quit({ score: `${score}` });
  }
}

/** What to do now, where the offers do not say it all. */
export function describeDiceTask(view: DiceView, picked: Tiles = []): string | null {
  const roll = sum(view.roll ?? []);
  if (picked.length > 0) return dicePlayWords.pickedSoFar({ total: sum(picked), roll });
  if (view.choosingDice)
    return view.rules.oneDie === "low-total"
      ? dicePlayWords.oneDieAsTotalIsLow()
      : dicePlayWords.oneDieAsHighAreDown();
  return isPickingTiles(view) ? dicePlayWords.pickTiles({ roll }) : null;
}
