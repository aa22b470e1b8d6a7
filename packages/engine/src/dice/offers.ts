import { dicePlayWords } from "../words/dice-play.ts";
import type { DiceView } from "./box.ts";
import type { BoxMove } from "./game.ts";
import { type Tiles, valuesAndSum } from "./moves.ts";
import { isRemovable } from "./picking.ts";

/** A move with a button and a key of its own. */
export interface Offer {
  readonly key: "v" | "s" | "1" | "2" | "t";
  readonly label: string;
  readonly move: BoxMove;
  /** The tiles that it takes down. */
  readonly tiles: Tiles;
  readonly isLegal: boolean;
}

/** Whether the player builds this move from tiles, as opposed to choosing between two offers. */
export function isPickingTiles({ rules, removals }: DiceView): boolean {
  return rules.removal === "any-that-add-up" && removals.length > 0;
}

/** Values and sum, legal or not; or a throw; or one die and two; or nothing. */
export function offersOf(view: DiceView): Offer[] {
  if (view.isOver || isPickingTiles(view)) return [];
  if (view.roll === null && !view.choosingDice)
    return [
      {
        key: "t",
        label: dicePlayWords.throwDice(),
        move: { kind: "throw", dice: 2 },
        tiles: [],
        isLegal: true,
      },
    ];
  if (view.roll === null) {
    return [
      { key: "1", label: dicePlayWords.oneDie(), move: { kind: "throw", dice: 1 }, tiles: [], isLegal: true },
      {
        key: "2",
        label: dicePlayWords.twoDice(),
        move: { kind: "throw", dice: 2 },
        tiles: [],
        isLegal: true,
      },
    ];
  }
  const removing = (key: Offer["key"], labelOf: typeof dicePlayWords.values, tiles: Tiles): Offer => ({
    key,
    // Plain mode shows no label, and so need not wait for the first list to be formatted.
    get label(): string {
      return labelOf({ tileList: tiles });
    },
    move: { kind: "remove", tiles },
    tiles,
    isLegal: isRemovable(view, tiles),
  });
  const { values, sum } = valuesAndSum(view.roll);
  return [removing("v", dicePlayWords.values, values), removing("s", dicePlayWords.sum, sum)];
}
