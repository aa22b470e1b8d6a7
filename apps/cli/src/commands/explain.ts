import { explainPosition, parsePosition } from "@tinderbox/engine/play";
import type { Command } from "commander";
import type { Io } from "../io.ts";
import { printLines } from "../io.ts";
import { drawPicture, PICTURE_KEY } from "../plain/board.ts";
import { accept } from "./bad-input.ts";
import { withExamples } from "./help.ts";
import type { PositionCommandOptions } from "./positions.ts";
import { positionsFromFile, withPositionOptions } from "./positions.ts";

async function explainAll(io: Io, file: string | undefined, options: PositionCommandOptions): Promise<void> {
  const entries =
    file === undefined
      ? [{ line: 0, problem: accept(parsePosition(options)) }]
      : await positionsFromFile(io, file, options);
  for (const { line, problem } of entries) {
    const { json, steps, conclusion } = explainPosition(problem);
    if (options.json) {
      printLines(io.stdout, [JSON.stringify(json)]);
      continue;
    }
    printLines(io.stdout, [
      ...(entries.length > 1 ? [`Line ${line}`] : []),
      ...(steps.length > 0 ? [PICTURE_KEY, ""] : []),
      ...steps.flatMap(({ title, pictures }) => [
        title,
        ...pictures.flatMap((picture) => [picture.caption, ...drawPicture(problem, picture), ""]),
      ]),
      conclusion,
    ]);
  }
}

export function addExplain(fireball: Command, io: Io): void {
  const command = withPositionOptions(fireball.command("explain"))
    .description("find the posts from some shots, in steps that a person can follow")
    .option("--fair", "has no effect here: steps never rely on a puzzle being fair")
    .action((file: string | undefined, _: unknown, self: Command) =>
      explainAll(io, file, self.optsWithGlobals()),
    );
  withExamples(command, [
    "fireball explain --size 6 --posts 1 --shot left-3=top-C",
    "fireball explain positions.jsonl --json",
  ]);
}
