import { generateRiddles } from "@tinderbox/engine/play";
import type { Command } from "commander";
import type { Io } from "../io.ts";
import { freshSeed } from "../storage/open-run.ts";
import { commandHelpWords } from "../words/command-help.ts";
import { accept } from "./bad-input.ts";
import { OPTIONS, withExamples } from "./help.ts";
import { launch } from "./launch.ts";
import { printReports } from "./print-reports.ts";

function withRiddleOptions(command: Command): Command {
  return command
    .addOption(OPTIONS.grade())
    .addOption(OPTIONS.twist())
    .addOption(OPTIONS.seed())
    .option("--date <yyyy-mm-dd|today>", commandHelpWords.riddleDate());
}

export function addRiddle(program: Command, io: Io): void {
  const command = withRiddleOptions(program.command("riddle"))
    .description(commandHelpWords.riddle())
    .addOption(OPTIONS.new())
    .addOption(OPTIONS.plain())
    .action((options: { new?: boolean }, self: Command) =>
      launch(io, self, { ...options, game: "riddle", isNew: options.new }),
    );
  withExamples(command, [
    "riddle --grade easy",
    "riddle --date today",
    "riddle --twist tangle",
    "riddle --twist daily",
  ]);

  const generating = withRiddleOptions(command.command("generate"))
    .description(commandHelpWords.generateRiddles())
    .option("--count <n>", commandHelpWords.riddleCount(), "1")
    .addOption(OPTIONS.json())
    .action(async (_: unknown, self: Command) => {
      const { BOOK_JOBS: book } = await import("../book.ts");
      const options = self.optsWithGlobals<{ count: string; json?: boolean }>();
      const riddles = generateRiddles(options, { book, freshSeed, now: () => new Date() });
      return printReports(io, accept(riddles), options.json);
    });
  withExamples(generating, ["riddle generate --grade hard --seed 7", "riddle generate --count 10 --json"]);
}
