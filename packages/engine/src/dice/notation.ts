// A puzzle is "shut-the-box never count 43 25 …": the rules, any house rules, and a pair of dice for each tile.
// A move is "remove 3 4", "throw 1", "throw 2" or "quit". A player who throws the dice also has "first-throw" and "hold 3 4".

import type { Notation } from "../core/notation.ts";
import { range } from "../core/numbers.ts";
import { quote } from "../core/phrases.ts";
import { tidy } from "../core/reading.ts";
import type { Result } from "../core/result.ts";
import { andThen, mapResult, ok, refuse } from "../core/result.ts";
import { diceWords } from "../words/dice.ts";
import type { Pair } from "./dice.ts";
import type { DiceMove, DicePuzzle, DiceTypes } from "./game.ts";
import { parseRulesChoice } from "./options.ts";
import { parseTiles } from "./parse.ts";
import type { RulesChoice } from "./rule-sets.ts";
import { DICE_RULES, ONE_DIE_RULES, rulesOf, SCORINGS } from "./rule-sets.ts";

const SIDES = range(1, 6);

export function writeRules({ rules, oneDie, scoring }: RulesChoice): string {
  return [rules, oneDie, scoring].filter(Boolean).join(" ");
}

export function writeRolls(rolls: readonly Pair[]): string {
  return rolls.map((pair) => pair.join("")).join(" ");
}

/** The rules, and then `rollsATile` pairs for each of their tiles. */
export function readRulesAndRolls(
  [rules = "", ...rest]: readonly string[],
  rollsATile: number,
): Result<DicePuzzle> {
  const oneDie = ONE_DIE_RULES.find((name) => rest.includes(name));
  const scoring = SCORINGS.find((name) => rest.includes(name));
  const pairs = rest.filter((word) => word !== oneDie && word !== scoring);
  return andThen(parseRulesChoice({ rules, oneDie, scoring }), (choice) => {
    const count = rulesOf(choice).tileCount * rollsATile;
    return pairs.length === count && pairs.every((pair) => /^[1-6]{2}$/.test(pair))
      ? ok({ ...choice, rolls: pairs.map((pair): Pair => [Number(pair[0]), Number(pair[1])]) })
      : refuse("bad-puzzle", diceWords.wrongRollCount({ rules: choice.rules, count }));
  });
}

export function readDiceMove(text: string, choice: RulesChoice): Result<DiceMove> {
  const words = tidy(text);
  if (words === "quit") return ok({ kind: "quit" });
  if (/^throw [12]$/.test(words)) return ok({ kind: "throw", dice: words.endsWith("1") ? 1 : 2 });
  const [, verb, named] = /^(remove|hold) (.*)/.exec(words) ?? [];
  if (named === undefined) return refuse("bad-move", diceWords.notAMove({ typed: quote(text) }));
  return mapResult(parseTiles(named, DICE_RULES[choice.rules].tileCount), (tiles) => ({
    kind: "remove",
    tiles,
    ...(verb === "hold" && { holdsDice: true }),
  }));
}

export const diceNotation: Notation<DiceTypes> = {
  writePuzzle: (puzzle) => `${writeRules(puzzle)} ${writeRolls(puzzle.rolls)}`,
  readPuzzle: (text) => readRulesAndRolls(tidy(text).split(" "), 1),

  writeMove(move) {
    if (move.kind === "remove") return `${move.holdsDice ? "hold" : "remove"} ${move.tiles.join(" ")}`;
    // Not prose: a stored move.
    return move.kind === "throw" ? `throw ${move.dice}` : move.kind;
  },

  readMove: (text, puzzle) =>
    tidy(text) === "first-throw" ? ok({ kind: "first-throw" }) : readDiceMove(text, puzzle),

  // The shortest game has nine rolls, and a seed gives the same ones under every rule set.
  identify: ({ rolls }) => rolls.slice(0, 9).join(" "),

  words: [
    ...["remove", "throw", "quit"],
    ...range(1, 10).map(String),
    ...SIDES.flatMap((first) => SIDES.map((second) => `${first}${second}`)),
    ...["elimination", "shut-the-box", "shut-the-box-12"],
    ...["shut-the-box-10", "never", "high-down", "low-total", "count", "digits", "computer", "novice"],
    ...["hold", "first-throw"],
  ],
  verbs: ["remove", "throw", "quit", "hold", "first-throw"],
};
