import { explainPosition, parsePosition, sceneOfPicture } from "@tinderbox/engine/play";
import type { Command } from "commander";
import type { Io } from "../io.ts";
import { printLines } from "../io.ts";
import { drawPictureScene, keyLines } from "../plain/board.ts";
import { commandWords } from "../words/command.ts";
import { commandHelpWords } from "../words/command-help.ts";
import { accept } from "./bad-input.ts";
import { withExamples } from "./help.ts";
import type { PositionCommandOptions } from "./positions.ts";
import { positionsFromFile, withPositionOptions } from "./positions.ts";

async function explainAll(io: Io, file: string | undefined, command: Command): Promise<void> {
  const options = command.optsWithGlobals<PositionCommandOptions & { steps?: boolean }>();
  const entries =
    file === undefined
      ? [{ line: 0, problem: accept(parsePosition(options)) }]
      : await positionsFromFile(io, file, options);
  for (const { line, problem } of entries) {
    const { json, pages, conclusion } = explainPosition(problem, options);
    if (options.json) {
      printLines(io.stdout, [JSON.stringify(json)]);
      continue;
    }
    printLines(io.stdout, [
      ...(entries.length > 1 ? [commandWords.line({ line: String(line) })] : []),
      ...pages.flatMap(({ title, picture }) => {
        const board = sceneOfPicture(problem, picture);
        return [title, picture.caption, ...drawPictureScene(board), ...keyLines(board), ""];
      }),
      conclusion,
    ]);
  }
}

export function addExplain(fireball: Command, io: Io): void {
  const command = withPositionOptions(fireball.command("explain"))
    .description(commandHelpWords.explain())
    .option("--steps", commandHelpWords.steps())
    .option("--fair", commandHelpWords.explainFair())
    .action((file: string | undefined, _: unknown, self: Command) => explainAll(io, file, self));
  withExamples(command, [
    "fireball explain --size 6 --posts 1 --shot left-3=top-C",
    "fireball explain positions.jsonl --json",
  ]);
}
