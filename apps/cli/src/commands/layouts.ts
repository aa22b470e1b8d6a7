// The commands that print layouts.

import { generateLayouts, traceLayout } from "@tinderbox/engine/play";
import type { Command } from "commander";
import type { Io } from "../io.ts";
import { freshSeed } from "../storage/open-run.ts";
import { commandHelpWords } from "../words/command-help.ts";
import { accept } from "./bad-input.ts";
import { OPTIONS, withExamples } from "./help.ts";
import { printReports } from "./print-reports.ts";

export function addGenerate(fireball: Command, io: Io): void {
  const command = fireball
    .command("generate")
    .description(commandHelpWords.generate())
    .addOption(OPTIONS.level())
    .addOption(OPTIONS.size())
    .addOption(OPTIONS.posts())
    .addOption(OPTIONS.fireballRules())
    .addOption(OPTIONS.seed())
    .option("--count <n>", commandHelpWords.layoutCount(), "1")
    .addOption(OPTIONS.json())
    .action((_: unknown, self: Command) => {
      const options = self.optsWithGlobals<{ count: string; json?: boolean }>();
      return printReports(io, accept(generateLayouts(options, { freshSeed })), options.json);
    });
  withExamples(command, ["fireball generate --level hard --seed 7", "fireball generate --count 10 --json"]);
}

export function addTrace(fireball: Command, io: Io): void {
  const command = fireball
    .command("trace")
    .description(commandHelpWords.trace())
    .argument("[cannon...]", commandHelpWords.traceCannons())
    .addOption(OPTIONS.layout().makeOptionMandatory())
    .addOption(OPTIONS.size())
    .addOption(OPTIONS.fireballRules())
    .addOption(OPTIONS.json())
    .action((names: string[], _: unknown, self: Command) => {
      const options = self.optsWithGlobals();
      return printReports(io, [traceLayout(options, names)], options.json);
    });
  withExamples(command, [
    "fireball trace --layout F4 left-3 top-F",
    'fireball trace --layout "C3 F7" --json',
  ]);
}
