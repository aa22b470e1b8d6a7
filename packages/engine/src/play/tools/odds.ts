// The `elimination odds` command.

import { listOf } from "../../core/phrases.ts";
import { ifGiven, parseWholeNumber, tidy } from "../../core/reading.ts";
import { mapResult, ok, type Result, refuse } from "../../core/result.ts";
import { Board } from "../../dice/board.ts";
import { type Aim, DiceOdds, type Prospects } from "../../dice/odds.ts";
import { describeChance, TIE_EXPLAINED } from "../../dice/odds-wording.ts";
import { type DiceOptions, parseRulesChoice } from "../../dice/options.ts";
import { parseRoll, parseTiles } from "../../dice/parse.ts";
import { rulesOf, scoreOf } from "../../dice/rule-sets.ts";
import { readingWords } from "../../words/reading.ts";

export interface OddsOptions extends DiceOptions {
  readonly players?: string;
  readonly beat?: string;
  readonly tiles?: string;
  readonly roll?: string;
}

export interface OddsReport {
  readonly json: object;
  /** A table, headings first. */
  readonly rows: string[][];
  readonly notes: readonly string[];
}

function rowOf(name: string, { expectedScore, clearChance, winChance }: Prospects): string[] {
  return [
    name,
    expectedScore.toFixed(2),
    describeChance(clearChance),
    ...(winChance === undefined ? [] : [describeChance(winChance)]),
  ];
}

function parseAim({ players, beat }: OddsOptions, worst: number): Result<Aim | undefined> {
  if (players !== undefined && beat !== undefined)
    return refuse(
      "conflict",
      "Give --players 2 for the first to play, or --beat for the last, but not both.",
    );
  if (beat !== undefined)
    return mapResult(
      parseWholeNumber(readingWords.badScoreToBeat, beat, { min: 0, max: worst }),
      (score) => ({
        kind: "beat",
        score,
      }),
    );
  if (players === undefined) return ok(undefined);
  return tidy(players) === "2"
    ? ok({ kind: "first-of-two" })
    : refuse(
        "bad-players",
        "The first player's chance is exact only with --players 2. For the last to play at any table, use --beat.",
      );
}

export function reportOdds(options: OddsOptions): Result<OddsReport> {
  const choice = parseRulesChoice(options);
  if (!choice.ok) return choice;
  const rules = rulesOf(choice.value);
  const full = Board.full(rules.tileCount);
  const aim = parseAim(options, scoreOf(rules, full));
  if (!aim.ok) return aim;
  const tiles = ifGiven(options.tiles, (text) => parseTiles(text, full.tileCount));
  if (!tiles.ok) return tiles;
  const standing = tiles.value ?? full.tiles;
  const board = full.without(full.tiles.filter((tile) => !standing.includes(tile)));
  const roll = ifGiven(options.roll, (text) => parseRoll(text, rules, board));
  if (!roll.ok) return roll;

  const odds = new DiceOdds(rules, aim.value);
  const before = odds.beforeRoll(board);
  const moves = roll.value && odds.removals(board, roll.value);
  return ok({
    json: { ...before, moves },
    rows: [
      ["", "Expected score", "Chance of clearing", ...(aim.value ? ["Chance of winning"] : [])],
      rowOf("Before the roll", before),
      ...(moves ?? []).map((move) => rowOf(`Remove ${listOf(move.tiles)}`, move)),
    ],
    notes: [
      ...(moves?.length === 0 ? [`That roll has no move, so the score is ${scoreOf(rules, board)}.`] : []),
      ...(aim.value ? [TIE_EXPLAINED] : []),
    ],
  });
}
