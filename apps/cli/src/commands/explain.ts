import type { Explanation, Position, Step } from "@tinderbox/engine/play";
import { explain, TECHNIQUES } from "@tinderbox/engine/play";
import type { Command } from "commander";
import type { Io } from "../io.ts";
import { printLines } from "../io.ts";
import { drawPicture, PICTURE_KEY } from "../plain/board.ts";
import { withExamples } from "./help.ts";
import type { PositionOptions } from "./positions.ts";
import { positionFromOptions, positionsFromFile, withPositionOptions } from "./positions.ts";

function jsonOf({ solved, tier, steps, conclusion }: Explanation): object {
  const stepJson = ({ technique, tier, shots, posts, empties, uses, text }: Step): object => ({
    technique,
    tier,
    shots: shots.map(({ cannon }) => cannon),
    posts,
    empties,
    uses,
    text,
  });
  return { solved, tier, steps: steps.map(stepJson), conclusion };
}

function drawnLines(position: Position, { steps, conclusion }: Explanation): string[] {
  const stepLines = ({ technique, pictures }: Step, at: number): string[] => [
    `Step ${at + 1}: ${TECHNIQUES[technique]}`,
    ...pictures.flatMap((picture) => [picture.caption, ...drawPicture(position, picture), ""]),
  ];
  return [...(steps.length > 0 ? [PICTURE_KEY, ""] : []), ...steps.flatMap(stepLines), conclusion];
}

async function explainAll(io: Io, file: string | undefined, options: PositionOptions): Promise<void> {
  const entries =
    file === undefined
      ? [{ line: 0, problem: positionFromOptions(options) }]
      : await positionsFromFile(io, file, options);
  for (const { line, problem } of entries) {
    const explanation = explain(problem);
    const heading = entries.length > 1 ? [`Line ${line}`] : [];
    printLines(
      io.stdout,
      options.json
        ? [JSON.stringify(jsonOf(explanation))]
        : [...heading, ...drawnLines(problem, explanation)],
    );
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
