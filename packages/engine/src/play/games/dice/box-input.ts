// How what a player points at or types becomes a move in a box.

import { tidy } from "../../../core/reading.ts";
import { mapResult, ok, type Result, refuse } from "../../../core/result.ts";
import type { DiceView } from "../../../dice/box.ts";
import type { BoxMove } from "../../../dice/game.ts";
import { type Tiles, valuesAndSum } from "../../../dice/moves.ts";
import { parseTiles } from "../../../dice/parse.ts";
import { isRemovable, pickTile } from "../../../dice/picking.ts";
import { dicePlayWords } from "../../../words/dice-play.ts";

/** What the tiles and the dice take, alone or at a table. */
export type BoxAction =
  BoxMove | { readonly kind: "pick"; readonly tile: number } | { readonly kind: "unpick" };

/** The tiles picked towards a move, which is played as soon as it is whole. */
export class Picks {
  tiles: Tiles = [];

  /** The move that the action comes to; null if it only changes the picks. */
  moveFor(view: DiceView, action: BoxAction): Result<BoxMove | null> {
    if (action.kind !== "pick" && action.kind !== "unpick") return ok(action);
    return mapResult(action.kind === "pick" ? pickTile(view, this.tiles, action.tile) : ok([]), (tiles) => {
      this.tiles = tiles;
      return isRemovable(view, tiles) ? { kind: "remove", tiles } : null;
    });
  }
}

export type TypedAction =
  BoxMove | { readonly kind: "hint" | "undo"; readonly isSure: true } | { readonly kind: "redo" };

/** Whole words only, so that a stray letter never costs a record. */
const HELP_WORDS = new Map<string, TypedAction>([
  ["hint", { kind: "hint", isSure: true }],
  ["odds", { kind: "hint", isSure: true }],
  ["undo", { kind: "undo", isSure: true }],
  ["redo", { kind: "redo" }],
]);

function parseThrow({ choosingDice }: DiceView, word: string): Result<BoxMove> {
  if (["1", "one"].includes(word)) return ok({ kind: "throw", dice: 1 });
  if (["2", "two"].includes(word)) return ok({ kind: "throw", dice: 2 });
  if (choosingDice) return refuse("bad-move", dicePlayWords.typeOneOrTwo);
  return ["t", "throw", "r", "roll"].includes(word)
    ? ok({ kind: "throw", dice: 2 })
    : refuse("bad-move", dicePlayWords.typeThrow({ key: "T" }));
}

/** What a typed line asks for. A move that it names may still be illegal. */
export function parseTypedAction(view: DiceView, line: string): Result<TypedAction> {
  const word = tidy(line);
  const help = HELP_WORDS.get(word);
  if (help !== undefined) return ok(help);
  if (view.roll === null) return parseThrow(view, word);
  if (view.rules.removal === "any-that-add-up") {
    const tiles = parseTiles(word.replace(/^(remove|take down) /, ""), view.board.tileCount);
    return mapResult(tiles, (named) => ({ kind: "remove", tiles: named }));
  }
  const { values, sum } = valuesAndSum(view.roll);
  if (["v", "values"].includes(word)) return ok({ kind: "remove", tiles: values });
  if (["s", "sum"].includes(word)) return ok({ kind: "remove", tiles: sum });
  return refuse("bad-move", dicePlayWords.typeMove({ values: "V", sum: "S", quit: "Q" }));
}
