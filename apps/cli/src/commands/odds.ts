import { reportOdds } from "@tinderbox/engine/play";
import type { Command } from "commander";
import { type Io, printLines } from "../io.ts";
import { inColumns } from "../plain/columns.ts";
import { commandHelpWords } from "../words/command-help.ts";
import { accept } from "./bad-input.ts";
import { OPTIONS, withExamples } from "./help.ts";

export function addOdds(elimination: Command, io: Io): void {
  const command = elimination
    .command("odds")
    .description(commandHelpWords.odds())
    .addOption(OPTIONS.diceRules())
    .addOption(OPTIONS.oneDie())
    .addOption(OPTIONS.scoring())
    .option("--players <n>", commandHelpWords.oddsPlayers())
    .option("--beat <score>", commandHelpWords.beat())
    .option("--after <n>", commandHelpWords.after())
    .option("--tiles <tiles>", commandHelpWords.tiles())
    .option("--roll <dice>", commandHelpWords.roll())
    .addOption(OPTIONS.json())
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
