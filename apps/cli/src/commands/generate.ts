import { setImmediate } from "node:timers/promises";
import {
  dealer,
  type FireballOptions,
  parseFireballOptions,
  parseWholeNumber,
  sharingOfLayout,
} from "@tinderbox/engine/play";
import type { Command } from "commander";
import { type Io, printLines } from "../io.ts";
import { drawField } from "../plain/board.ts";
import { freshSeed } from "../storage/open-run.ts";
import { accept } from "./bad-input.ts";
import { OPTIONS, withExamples } from "./help.ts";

export const COUNTS = { min: 1, max: 100_000 };

async function generate(io: Io, options: FireballOptions & { count: string; json?: boolean }): Promise<void> {
  const request = accept(parseFireballOptions({ ...options, layout: undefined }));
  const count = accept(parseWholeNumber("The count", options.count, COUNTS));
  const deal = dealer(request, request.seed ?? freshSeed());
  for (let dealt = 0; dealt < count; dealt++) {
    const puzzle = accept(deal());
    const { size, rules, shotLimit: shots, posts: layout } = puzzle;
    const code = sharingOfLayout(puzzle, shots).puzzleCode;
    printLines(
      io.stdout,
      options.json
        ? [JSON.stringify({ size, rules, shots, layout, code })]
        : [...(dealt > 0 ? [""] : []), ...drawField(puzzle), `Layout: ${layout.join(" ")}`, `Code: ${code}`],
    );
    // Lets a closed pipe be noticed.
    await setImmediate();
  }
}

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
    .action((_: unknown, self: Command) => generate(io, self.optsWithGlobals()));
  withExamples(command, ["fireball generate --level hard --seed 7", "fireball generate --count 10 --json"]);
}
