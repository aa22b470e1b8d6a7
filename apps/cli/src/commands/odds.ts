import {
  Board,
  DICE_RULES,
  DiceOdds,
  describeChance,
  listOf,
  type Prospects,
  parseDiceOptions,
  parseRoll,
  parseTiles,
} from "@tinderbox/engine/play";
import type { Command } from "commander";
import { type Io, printLines } from "../io.ts";
import { inColumns } from "../plain/columns.ts";
import { accept } from "./bad-input.ts";
import { OPTIONS, withExamples } from "./help.ts";

interface Options {
  readonly rules?: string;
  readonly tiles?: string;
  readonly roll?: string;
  readonly json?: boolean;
}

function row(name: string, { expectedScore, clearChance }: Prospects): string[] {
  return [name, expectedScore.toFixed(2), describeChance(clearChance)];
}

function printOdds(io: Io, options: Options): void {
  const { rules } = accept(parseDiceOptions({ rules: options.rules }));
  const full = Board.full(DICE_RULES[rules].tileCount);
  const standing =
    options.tiles === undefined ? full.tiles : accept(parseTiles(options.tiles, full.tileCount));
  const board = full.without(full.tiles.filter((tile) => !standing.includes(tile)));
  const roll =
    options.roll === undefined ? undefined : accept(parseRoll(options.roll, DICE_RULES[rules], board));

  const odds = new DiceOdds(rules);
  const before = odds.beforeRoll(board);
  const moves = roll && odds.removals(board, roll);
  if (options.json) return printLines(io.stdout, [JSON.stringify({ ...before, moves })]);
  printLines(io.stdout, [
    ...inColumns([
      ["", "Expected score", "Chance of clearing"],
      row("Before the roll", before),
      ...(moves ?? []).map((move) => row(`Remove ${listOf(move.tiles)}`, move)),
    ]),
    ...(moves?.length === 0 ? [`That roll has no move, so the score is ${board.score}.`] : []),
  ]);
}

export function addOdds(elimination: Command, io: Io): void {
  const command = elimination
    .command("odds")
    .description("the exact expected score and chance of clearing")
    .option(...OPTIONS.diceRules)
    .option("--tiles <tiles>", 'the standing tiles, such as "1 2 5" (default: all)')
    .option("--roll <dice>", 'a roll whose moves to compare, such as "3 4"')
    .option(...OPTIONS.json)
    .action((_: unknown, self: Command) => printOdds(io, self.optsWithGlobals()));
  withExamples(command, [
    'elimination odds --roll "3 4"',
    'elimination odds --rules shut-the-box --tiles "1 2 5"',
  ]);
}
