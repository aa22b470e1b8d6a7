// The commands that print layouts.

import { generateLayouts, traceLayout } from "@tinderbox/engine/play";
import type { Command } from "commander";
import type { Io } from "../io.ts";
import { freshSeed } from "../storage/open-run.ts";
import { accept } from "./bad-input.ts";
import { OPTIONS, withExamples } from "./help.ts";
import { printReports } from "./print-reports.ts";

export function addGenerate(fireball: Command, io: Io): void {
  const command = fireball
    .command("generate")
    .description("print fair layouts, answers showing")
    .option(...OPTIONS.level)
    .option(...OPTIONS.size)
    .option(...OPTIONS.posts)
    .option(...OPTIONS.fireballRules)
    .option(...OPTIONS.seed)
    .option("--count <n>", "how many layouts", "1")
    .option(...OPTIONS.json)
    .action((_: unknown, self: Command) => {
      const options = self.optsWithGlobals<{ count: string; json?: boolean }>();
      return printReports(io, accept(generateLayouts(options, { freshSeed })), options.json);
    });
  withExamples(command, ["fireball generate --level hard --seed 7", "fireball generate --count 10 --json"]);
}

export function addTrace(fireball: Command, io: Io): void {
  const command = fireball
    .command("trace")
    .description("show where each cannon's ball comes out on a layout")
    .argument("[cannon...]", "the cannons whose paths to draw (default: list them all)")
    .requiredOption(...OPTIONS.layout)
    .option(...OPTIONS.size)
    .option(...OPTIONS.fireballRules)
    .option(...OPTIONS.json)
    .action((names: string[], _: unknown, self: Command) => {
      const options = self.optsWithGlobals();
      return printReports(io, [traceLayout(options, names)], options.json);
    });
  withExamples(command, [
    "fireball trace --layout F4 left-3 top-F",
    'fireball trace --layout "C3 F7" --json',
  ]);
}
