import { reportOdds } from "@tinderbox/engine/play";
import type { Command } from "commander";
import { type Io, printLines } from "../io.ts";
import { inColumns } from "../plain/columns.ts";
import { accept } from "./bad-input.ts";
import { OPTIONS, withExamples } from "./help.ts";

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
    .action((_: unknown, self: Command) => {
      const options = self.optsWithGlobals();
      const { json, rows, notes } = accept(reportOdds(options));
      printLines(io.stdout, options.json ? [JSON.stringify(json)] : [...inColumns(rows), ...notes]);
    });
  withExamples(command, [
    'elimination odds --roll "3 4"',
    'elimination odds --rules shut-the-box --tiles "1 2 5"',
  ]);
}
