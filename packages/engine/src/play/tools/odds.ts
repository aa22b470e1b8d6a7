// The `elimination odds` command.

import { ifGiven, parseWholeNumber, tidy } from "../../core/reading.ts";
import { mapResult, ok, type Result, refuse } from "../../core/result.ts";
import { Board } from "../../dice/board.ts";
import { type Aim, DiceOdds, type Prospects } from "../../dice/odds.ts";
import { describeChance, formatScore } from "../../dice/odds-wording.ts";
import { type DiceOptions, parseRulesChoice } from "../../dice/options.ts";
import { parseRoll, parseTiles } from "../../dice/parse.ts";
import { rulesOf, scoreOf } from "../../dice/rule-sets.ts";
import { diceOddsWords } from "../../words/dice-odds.ts";
import { readingWords } from "../../words/reading.ts";
import { toolsWords } from "../../words/tools.ts";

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
    formatScore(expectedScore),
    describeChance(clearChance),
    ...(winChance === undefined ? [] : [describeChance(winChance)]),
  ];
}

const AIM_OPTIONS = { first: "--players 2", last: "--beat" };

function parseAim({ players, beat }: OddsOptions, worst: number): Result<Aim | undefined> {
  if (players !== undefined && beat !== undefined)
    return refuse("conflict", toolsWords.firstOrLast(AIM_OPTIONS));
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
    : refuse("bad-players", toolsWords.onlyTwoPlayers(AIM_OPTIONS));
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
      [
        "",
        toolsWords.expectedScore(),
        toolsWords.clearChance(),
        ...(aim.value ? [toolsWords.winChance()] : []),
      ],
      rowOf(toolsWords.beforeRoll(), before),
      ...(moves ?? []).map((move) => rowOf(diceOddsWords.remove({ tileList: move.tiles }), move)),
    ],
    notes: [
      ...(moves?.length === 0 ? [toolsWords.rollHasNoMove({ score: `${scoreOf(rules, board)}` })] : []),
      ...(aim.value ? [toolsWords.tieIsHalf()] : []),
    ],
  });
}
