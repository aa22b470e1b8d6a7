// The `elimination odds` command.

import { ifGiven, parseWholeNumber } from "../../core/reading.ts";
import { mapResult, ok, type Result, refuse } from "../../core/result.ts";
import { Board } from "../../dice/board.ts";
import { type Aim, DiceOdds, type Prospects } from "../../dice/odds.ts";
import { describeChance, formatScore } from "../../dice/odds-wording.ts";
import { type DiceOptions, parseRulesChoice } from "../../dice/options.ts";
import { parseRoll, parseTiles } from "../../dice/parse.ts";
import { rulesOf, scoreOf } from "../../dice/rule-sets.ts";
import { TABLE_SEATING } from "../../dice/table/options.ts";
import { diceOddsWords } from "../../words/dice-odds.ts";
import { readingWords } from "../../words/reading.ts";
import { toolsWords } from "../../words/tools.ts";

export interface OddsOptions extends DiceOptions {
  readonly players?: string;
  readonly beat?: string;
  readonly after?: string;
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

const AIM_OPTIONS = { players: "--players", beat: "--beat", after: "--after" };

function parseAim(options: OddsOptions, worst: number): Result<Aim | undefined> {
  const { counts } = TABLE_SEATING;
  if ((options.beat ?? options.after) === undefined)
    return ifGiven(options.players, (text) =>
      mapResult(parseWholeNumber(toolsWords.badPlayerCount, text, counts), (count) => ({ after: count - 1 })),
    );
  if (options.players !== undefined) return refuse("conflict", toolsWords.firstOrAnySeat(AIM_OPTIONS));
  const beat = ifGiven(options.beat, (text) =>
    parseWholeNumber(readingWords.badScoreToBeat, text, { min: 0, max: worst }),
  );
  if (!beat.ok) return beat;
  return mapResult(
    parseWholeNumber(toolsWords.badSeatsAfter, options.after ?? "0", { min: 0, max: counts.max - 1 }),
    (after) => ({ beat: beat.value, after }),
  );
}

function withoutTieBreak({ scoreIfAiming: _, ...figures }: Prospects): Prospects {
  return figures;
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
    json: { ...withoutTieBreak(before), moves: moves?.map(withoutTieBreak) },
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
      ...(aim.value ? [diceOddsWords.tieIsHalf()] : []),
    ],
  });
}
