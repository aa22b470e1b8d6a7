import type { Aim, DiceOptions } from "@tinderbox/engine/play";
import {
  Board,
  DiceOdds,
  describeChance,
  listOf,
  type Prospects,
  parseRoll,
  parseRulesChoice,
  parseTiles,
  parseWholeNumber,
  rulesOf,
  scoreOf,
  TIE_EXPLAINED,
  tidy,
} from "@tinderbox/engine/play";
import type { Command } from "commander";
import { type Io, printLines } from "../io.ts";
import { inColumns } from "../plain/columns.ts";
import { accept, BadInput } from "./bad-input.ts";
import { OPTIONS, withExamples } from "./help.ts";

interface Options extends DiceOptions {
  readonly players?: string;
  readonly beat?: string;
  readonly tiles?: string;
  readonly roll?: string;
  readonly json?: boolean;
}

function row(name: string, { expectedScore, clearChance, winChance }: Prospects): string[] {
  return [
    name,
    expectedScore.toFixed(2),
    describeChance(clearChance),
    ...(winChance === undefined ? [] : [describeChance(winChance)]),
  ];
}

function aimOf({ players, beat }: Options, worst: number): Aim | undefined {
  if (players !== undefined && beat !== undefined)
    throw new BadInput("Give --players 2 for the first to play, or --beat for the last, but not both.");
  if (beat !== undefined)
    return {
      kind: "beat",
      score: accept(parseWholeNumber("The score to beat", beat, { min: 0, max: worst })),
    };
  if (players !== undefined && tidy(players) !== "2")
    throw new BadInput(
      "The first player's chance is exact only with --players 2. For the last to play at any table, use --beat.",
    );
  return players === undefined ? undefined : { kind: "first-of-two" };
}

function printOdds(io: Io, options: Options): void {
  const rules = rulesOf(accept(parseRulesChoice(options)));
  const full = Board.full(rules.tileCount);
  const aim = aimOf(options, scoreOf(rules, full));
  const standing =
    options.tiles === undefined ? full.tiles : accept(parseTiles(options.tiles, full.tileCount));
  const board = full.without(full.tiles.filter((tile) => !standing.includes(tile)));
  const roll = options.roll === undefined ? undefined : accept(parseRoll(options.roll, rules, board));

  const odds = new DiceOdds(rules, aim);
  const before = odds.beforeRoll(board);
  const moves = roll && odds.removals(board, roll);
  if (options.json) return printLines(io.stdout, [JSON.stringify({ ...before, moves })]);
  printLines(io.stdout, [
    ...inColumns([
      ["", "Expected score", "Chance of clearing", ...(aim ? ["Chance of winning"] : [])],
      row("Before the roll", before),
      ...(moves ?? []).map((move) => row(`Remove ${listOf(move.tiles)}`, move)),
    ]),
    ...(moves?.length === 0 ? [`That roll has no move, so the score is ${scoreOf(rules, board)}.`] : []),
    ...(aim ? [TIE_EXPLAINED] : []),
  ]);
}

export function addOdds(elimination: Command, io: Io): void {
  const command = elimination
    .command("odds")
    .description("the exact expected score and chances of clearing and of winning")
    .option(...OPTIONS.diceRules)
    .option(...OPTIONS.oneDie)
    .option(...OPTIONS.scoring)
    .option("--players <2>", "add the chance that the first of two players wins the round")
    .option("--beat <score>", "add the chance that the last to play beats this score")
    .option("--tiles <tiles>", 'the standing tiles, such as "1 2 5" (default: all)')
    .option("--roll <dice>", 'a roll whose moves to compare, such as "3 4"')
    .option(...OPTIONS.json)
    .action((_: unknown, self: Command) => printOdds(io, self.optsWithGlobals()));
  withExamples(command, [
    'elimination odds --roll "3 4"',
    'elimination odds --rules shut-the-box --tiles "1 2 5"',
  ]);
}
