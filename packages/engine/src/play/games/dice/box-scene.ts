// One box, ready to draw. A game alone and a table share it.

import type { DiceView } from "../../../dice/box.ts";
import type { Roll } from "../../../dice/dice.ts";
import type { Tiles } from "../../../dice/moves.ts";
import { isPickingTiles, type Offer, offersOf } from "../../../dice/offers.ts";
import type { DiceRules } from "../../../dice/rule-sets.ts";
import { describeDiceTask } from "../../../dice/wording.ts";
import { dicePlayWords } from "../../../words/dice-play.ts";

/** The keys that pick tiles 1 to 12 in both apps: the top row of a keyboard. */
export const TILE_KEYS: readonly string[] = [..."1234567890-="];

export interface SceneTile {
  readonly tile: number;
  readonly isStanding: boolean;
  readonly isPicked: boolean;
  /** The place in `offers` of the legal offer that would take it down. */
  readonly offer: number | null;
}

/** The tiles and the dice, ready to draw. */
export interface BoxScene {
  readonly tiles: readonly SceneTile[];
  readonly roll: Roll | null;
  /** The roll for a screen reader; null if there is none. */
  readonly rollLabel: string | null;
  readonly removal: DiceRules["removal"];
  /** What the player does next. */
  readonly step: "throw" | "choose-dice" | "remove";
  /** Differs from one roll to the next, also if the dice are the same. */
  readonly turn: number;
  readonly offers: readonly Offer[];
  /** Whether the move is built from tiles, as opposed to chosen from the offers. */
  readonly isPicking: boolean;
  readonly hasPicks: boolean;
  /** What to do now, where the offers do not say it all. */
  readonly task: string | null;
}

function stepOf({ roll, choosingDice }: DiceView): BoxScene["step"] {
  if (roll !== null) return "remove";
  return choosingDice ? "choose-dice" : "throw";
}

export function boxScene(view: DiceView, picked: Tiles = []): BoxScene {
  const { board, roll, turns } = view;
  const offers = offersOf(view);
  const tiles = board.tiles.map((tile) => {
    const offer = offers.findIndex(({ isLegal, tiles: taken }) => isLegal && taken.includes(tile));
    return {
      tile,
      isStanding: board.has(tile),
      isPicked: picked.includes(tile),
      offer: offer < 0 ? null : offer,
    };
  });
  return {
    tiles,
    roll,
    get rollLabel(): string | null {
      return roll && dicePlayWords.diceLabel({ diceList: roll });
    },
    removal: view.rules.removal,
    step: stepOf(view),
    turn: turns.length,
    offers,
    isPicking: isPickingTiles(view),
    hasPicks: picked.length > 0,
    task: describeDiceTask(view, picked),
  };
}
