import { quote } from "../core/phrases.ts";
import { parseWholeNumber, plainSigns, splitItems } from "../core/reading.ts";
import { mapAllOk, ok, type Result, refuse } from "../core/result.ts";
import { diceWords } from "../words/dice.ts";
import { readingWords } from "../words/reading.ts";
import type { Board } from "./board.ts";
import { FACES, type Pair, type Roll } from "./dice.ts";
import { ascending, mayThrowOneDie, type Tiles } from "./moves.ts";
import type { DiceRules } from "./rule-sets.ts";

const MOST_SCRIPTED_ROLLS = 1000;

function splitDice(text: string): string[] {
  return splitItems(plainSigns(text).replace(/(?<=\d)[-+](?=\d)/g, " "));
}

/** "4 3,2 5", or the same dice with any other mix of spaces, commas, dashes and plus signs. */
export function parseRolls(text: string): Result<Pair[]> {
  const items = splitDice(text);
  if (items.length > 2 * MOST_SCRIPTED_ROLLS) {
    return refuse("too-many-rolls", diceWords.tooManyRolls({ most: MOST_SCRIPTED_ROLLS }));
  }
  const faces = mapAllOk(items, (item) => parseWholeNumber(readingWords.badDie, item, FACES));
  if (!faces.ok) return faces;

  // Either commas or spaces may part the rolls. In "4 3 2,5" neither does, so a die is missing or extra.
  const oddGroups = (separator: RegExp): string[] =>
    plainSigns(text)
      .split(separator)
      .filter((group) => (group.match(/\p{Nd}+/gu)?.length ?? 0) % 2 === 1);
  const [uneven] = oddGroups(/[,;\n]/);
  if (items.length === 0 || (uneven !== undefined && oddGroups(/(?<!,)\s+|;/).length > 0)) {
    return refuse("bad-roll", diceWords.badRolls({ typed: quote(uneven ?? text) }));
  }
  return ok(faces.value.flatMap((face, at, all) => (at % 2 ? [[all[at - 1], face] as Pair] : [])));
}

/** "1 2 4" or "1+2+4": different tiles of a board with `tileCount` of them. */
export function parseTiles(text: string, tileCount: number): Result<Tiles> {
  const items = splitItems(plainSigns(text).replaceAll("+", " "));
  const tiles = mapAllOk(items, (item) =>
    parseWholeNumber(readingWords.badTile, item, { min: 1, max: tileCount }),
  );
  if (!tiles.ok) return tiles;
  const repeated = tiles.value.find((tile, at, all) => all.indexOf(tile) < at);
  return repeated === undefined
    ? ok(ascending(tiles.value))
    : refuse("repeated-tile", diceWords.tileNamedTwice({ tile: repeated }));
}

/** Two dice; or one, where the rules allow it on this board. */
export function parseRoll(text: string, rules: DiceRules, board: Board): Result<Roll> {
  const faces = mapAllOk(splitDice(text), (item) => parseWholeNumber(readingWords.badDie, item, FACES));
  if (!faces.ok) return faces;
  const [first, second, ...more] = faces.value;
  if (first !== undefined && second !== undefined && more.length === 0) return ok([first, second]);
  if (first !== undefined && second === undefined && mayThrowOneDie(rules, board)) return ok([first]);
  return refuse("bad-roll", diceWords.badRoll({ typed: quote(text) }));
}
