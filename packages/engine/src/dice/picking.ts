// Building a move by pointing at tiles, one at a time.

import { GAME_OVER } from "../core/game.ts";
import { sum } from "../core/numbers.ts";
import { ok, type Result, refuse } from "../core/result.ts";
import { dicePlayWords } from "../words/dice-play.ts";
import type { DiceView } from "./box.ts";
import { ascending, explainIllegal, sameTiles, THROW_FIRST, type Tiles } from "./moves.ts";

export function isRemovable({ removals }: DiceView, tiles: Tiles): boolean {
  return removals.some((removal) => sameTiles(removal, tiles));
}

/**
 * The picked tiles after the player points at `tile`. It unpicks a picked tile, and refuses one that
 * leads to no move. Under values-or-sum a tile belongs to one move only, so it picks that whole move.
 */
export function pickTile(view: DiceView, picked: Tiles, tile: number): Result<Tiles> {
  const { rules, board, roll, removals } = view;
  if (view.isOver) return GAME_OVER;
  if (roll === null) return THROW_FIRST;
  if (picked.includes(tile)) return ok(picked.filter((other) => other !== tile));

  const wanted = ascending([...picked, tile]);
  if (!board.has(tile)) return explainIllegal(rules, board, roll, [tile]);
  const removal = removals.find((tiles) => wanted.every((each) => tiles.includes(each)));
  if (removal === undefined)
    return refuse("dead-end", dicePlayWords.deadEnd({ roll: sum(roll), tileList: wanted }));
  return ok(rules.removal === "values-or-sum" ? removal : wanted);
}
