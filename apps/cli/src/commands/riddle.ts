import { generateRiddles, OPTION_VALUES } from "@tinderbox/engine/play";
import type { Command } from "commander";
import type { Io } from "../io.ts";
import { freshSeed } from "../storage/open-run.ts";
import { accept } from "./bad-input.ts";
import { OPTIONS, withExamples } from "./help.ts";
import { launch } from "./launch.ts";
import { printReports } from "./print-reports.ts";

function withRiddleOptions(command: Command): Command {
  return command
    .option("--grade <grade>", `${OPTION_VALUES.grade} (default: medium)`)
    .option(...OPTIONS.seed)
    .option("--date <yyyy-mm-dd|today>", "the daily riddle of that date");
}

export function addRiddle(program: Command, io: Io): void {
  const command = withRiddleOptions(program.command("riddle"))
    .description("find the posts from shots that have been fired already")
    .option(...OPTIONS.new)
    .option(...OPTIONS.plain)
    .action((options: { new?: boolean }, self: Command) =>
      launch(io, self, { ...options, game: "riddle", isNew: options.new }),
    );
  withExamples(command, ["riddle --grade easy", "riddle --date today"]);

  const generating = withRiddleOptions(command.command("generate"))
    .description("print riddles, with their answers")
    .option("--count <n>", "how many riddles", "1")
    .option(...OPTIONS.json)
    .action(async (_: unknown, self: Command) => {
      const { BOOK_JOBS: book } = await import("../book.ts");
      const options = self.optsWithGlobals<{ count: string; json?: boolean }>();
      const riddles = generateRiddles(options, { book, freshSeed, now: () => new Date() });
      return printReports(io, accept(riddles), options.json);
    });
  withExamples(generating, ["riddle generate --grade hard --seed 7", "riddle generate --count 10 --json"]);
}
