// What a player may do with a board and a roll.

import { sum } from "../core/numbers.ts";
import { type Refusal, refuse } from "../core/result.ts";
import { diceWords } from "../words/dice.ts";
import type { Board } from "./board.ts";
import type { Roll } from "./dice.ts";
import { FACES } from "./dice.ts";
import type { DiceRules } from "./rule-sets.ts";

/** Tiles to take down together, lowest first. */
export type Tiles = readonly number[];

export const THROW_FIRST = refuse("throw-first", diceWords.throwFirst);

export function ascending(tiles: Tiles): Tiles {
  return tiles.toSorted((a, b) => a - b);
}

export function sameTiles(a: Tiles, b: Tiles): boolean {
  return ascending(a).join() === ascending(b).join();
}

/** Elimination's two moves for a roll, legal or not. */
export function valuesAndSum(roll: Roll): { readonly values: Tiles; readonly sum: Tiles } {
  return { values: ascending(roll), sum: [sum(roll)] };
}

/** The ways to play a roll. There is one tile of each number, so doubles have only the sum. */
export function legalRemovals(rules: DiceRules, board: Board, roll: Roll): Tiles[] {
  if (rules.removal === "any-that-add-up") return addingUpTo(sum(roll), board.standing);
  return Object.values(valuesAndSum(roll)).filter((tiles) => board.hasAll(tiles));
}

/** Every choice of `tiles` with this total, those with the highest tile first. */
function addingUpTo(total: number, tiles: Tiles): Tiles[] {
  if (total === 0) return [[]];
  return tiles
    .filter((tile) => tile <= total)
    .reverse()
    .flatMap((highest) => {
      const lower = tiles.filter((tile) => tile < highest);
      return addingUpTo(total - highest, lower).map((rest) => [...rest, highest]);
    });
}

export function mayThrowOneDie(rules: DiceRules, board: Board): boolean {
  if (board.isClear || rules.oneDie === "never") return false;
  return rules.oneDie === "low-total"
    ? board.score <= FACES.max
    : board.standing.every((tile) => tile <= FACES.max);
}

/** Why tiles that are not among the legal removals cannot be taken down. */
export function explainIllegal(rules: DiceRules, board: Board, roll: Roll, tiles: Tiles): Refusal {
  if (new Set(tiles).size < tiles.length) {
    return rules.removal === "values-or-sum" && sameTiles(tiles, roll)
      ? refuse("doubles", diceWords.doubles)
      : refuse("repeated-tile", diceWords.oneOfEachTile);
  }
  const missing = tiles.find((tile) => !board.tiles.includes(tile));
  if (missing !== undefined) return refuse("no-such-tile", diceWords.noSuchTile({ tile: missing }));
  const down = tiles.filter((tile) => !board.has(tile));
  if (down.length > 0) {
    return refuse("tile-down", diceWords.alreadyDown({ count: down.length, tileList: down }));
  }
  return sum(tiles) === sum(roll)
    ? refuse("wrong-tiles", diceWords.valuesOrSum)
    : refuse("wrong-total", diceWords.wrongTotal({ total: sum(tiles), roll: sum(roll) }));
}
