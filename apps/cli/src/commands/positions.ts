// How `solve` and `explain` take a position: as options, or as lines of a file.

import { type PositionOptions, type Problem, parseProblems } from "@tinderbox/engine/play";
import type { Command } from "commander";
import type { Io } from "../io.ts";
import { commandWords } from "../words/command.ts";
import { commandHelpWords } from "../words/command-help.ts";
import { accept, BadInput } from "./bad-input.ts";
import { OPTIONS } from "./help.ts";
import { readText } from "./read-text.ts";

const MOST_MEGABYTES = 10;

export type PositionCommandOptions = PositionOptions & { readonly json?: boolean };

export function withPositionOptions(command: Command): Command {
  return command
    .argument("[file]", commandHelpWords.positionsFile({ format: "JSON" }))
    .addOption(OPTIONS.level())
    .addOption(OPTIONS.size())
    .addOption(OPTIONS.posts())
    .addOption(OPTIONS.fireballRules())
    .option("--shot <cannon=result>", commandHelpWords.shot(), (text, all: string[] = []) => [...all, text])
    .addOption(OPTIONS.json());
}

export async function positionsFromFile(
  io: Io,
  path: string,
  options: PositionOptions,
): Promise<{ line: number; problem: Problem }[]> {
  const stray = (["level", "size", "posts", "rules", "shot", "fair"] as const).find(
    (name) => options[name] !== undefined,
  );
  if (stray !== undefined) throw new BadInput(commandWords.fileOrOption({ option: `--${stray}` }));
  return accept(parseProblems(await readText(io, path, MOST_MEGABYTES)));
}
