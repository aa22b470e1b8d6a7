import {
  type Problem,
  parsePosition,
  reportSolution,
  type Solution,
  setLanguage,
  solve,
} from "@tinderbox/engine/play";
import type { Command } from "commander";
import { type Io, printLines } from "../io.ts";
import { drawShares } from "../plain/board.ts";
import { commandWords } from "../words/command.ts";
import { commandHelpWords } from "../words/command-help.ts";
import { accept, BadInput } from "./bad-input.ts";
import { withExamples } from "./help.ts";
import type { PositionCommandOptions } from "./positions.ts";
import { positionsFromFile, withPositionOptions } from "./positions.ts";

function describeSolution(problem: Problem, solution: Solution): string[] {
  const { summary, shares } = reportSolution(problem, solution);
  if (shares === null) return [summary];
  const { heading, counts, whole, advice } = shares;
  return [summary, heading, ...drawShares(problem, counts, whole), advice];
}

function print(io: Io, problem: Problem, solution: Solution, { json }: PositionCommandOptions): void {
  printLines(io.stdout, json ? [JSON.stringify(solution)] : describeSolution(problem, solution));
}

async function solveFile(io: Io, path: string, options: PositionCommandOptions): Promise<void> {
  const { solveAll, startHelpers } = await import("../workers/solve-all.ts");
  const helpers = startHelpers(io.buildFolder);
  const entries = await positionsFromFile(io, path, options);
  // A refusal goes into the JSON, which is the same in every language.
  if (options.json) await setLanguage("en");
  const solutions = solveAll(
    entries.map(({ problem }) => problem),
    helpers,
  );

  const refusals: string[] = [];
  for (const { line, problem } of entries) {
    const { value: solution } = await solutions.next();
    if (!options.json)
      printLines(io.stdout, [
        ...(line === entries[0]?.line ? [] : [""]),
        commandWords.line({ line: String(line) }),
      ]);
    if (solution.ok) {
      print(io, problem, solution.value, options);
    } else {
      // A line of its own, so that answers and positions stay in step.
      printLines(io.stdout, [options.json ? JSON.stringify({ error: solution.message }) : solution.message]);
      refusals.push(commandWords.problemInLine({ line: String(line), problem: solution.message }));
    }
  }
  await solutions.return(undefined);
  if (refusals[0] !== undefined) throw new BadInput(refusals[0]);
}

export function addSolve(fireball: Command, io: Io): void {
  const command = withPositionOptions(fireball.command("solve"))
    .description(commandHelpWords.solve())
    .option("--fair", commandHelpWords.solveFair())
    .action((file: string | undefined, _: unknown, self: Command) => {
      const options = self.optsWithGlobals();
      if (file !== undefined) return solveFile(io, file, options);
      const problem = accept(parsePosition(options));
      return print(io, problem, accept(solve(problem)), options);
    });
  withExamples(command, [
    "fireball solve --shot top-E=back --shot top-F=top-D",
    "fireball solve --level fog --shot top-E=left-3",
    "fireball solve positions.jsonl --json",
  ]);
}
