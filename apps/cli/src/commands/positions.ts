// How `solve` and `explain` take a position: as options, or as lines of a file.

import { type PositionOptions, type Problem, parseProblems } from "@tinderbox/engine/play";
import type { Command } from "commander";
import type { Io } from "../io.ts";
import { accept, BadInput } from "./bad-input.ts";
import { OPTIONS } from "./help.ts";
import { readText } from "./read-text.ts";

const MOST_MEGABYTES = 10;

export type PositionCommandOptions = PositionOptions & { readonly json?: boolean };

export function withPositionOptions(command: Command): Command {
  return command
    .argument("[file]", 'one JSON position a line; "-" reads standard input')
    .option(...OPTIONS.level)
    .option(...OPTIONS.size)
    .option(...OPTIONS.posts)
    .option(...OPTIONS.fireballRules)
    .option(
      "--shot <cannon=result>",
      "a shot and its result; repeat for more",
      (text, all: string[] = []) => [...all, text],
    )
    .option(...OPTIONS.json);
}

export async function positionsFromFile(
  io: Io,
  path: string,
  options: PositionOptions,
): Promise<{ line: number; problem: Problem }[]> {
  const stray = (["level", "size", "posts", "rules", "shot", "fair"] as const).find(
    (name) => options[name] !== undefined,
  );
  if (stray !== undefined)
    throw new BadInput(`Give a file or --${stray}, not both: each line describes its own position.`);
  return accept(parseProblems(await readText(io, path, MOST_MEGABYTES)));
}
