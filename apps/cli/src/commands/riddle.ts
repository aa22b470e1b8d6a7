import { setImmediate } from "node:timers/promises";
import type { RiddleOptions, RiddleOrder, RiddleRequest } from "@tinderbox/engine/play";
import {
  boardScene,
  counted,
  dayAfter,
  dealRiddle,
  describeShot,
  GRADE_NAMES,
  givenShots,
  listOf,
  localDay,
  orderOfDay,
  parseRiddleOptions,
  parseWholeNumber,
  sharingOfRiddle,
} from "@tinderbox/engine/play";
import type { Command } from "commander";
import type { Io } from "../io.ts";
import { printLines } from "../io.ts";
import { drawScene } from "../plain/board.ts";
import { freshSeed } from "../storage/open-run.ts";
import { accept } from "./bad-input.ts";
import { COUNTS } from "./generate.ts";
import { OPTIONS, withExamples } from "./help.ts";
import { launch } from "./launch.ts";

function withRiddleOptions(command: Command): Command {
  return command
    .option("--grade <grade>", `${listOf(GRADE_NAMES, "or")} (default: medium)`)
    .option(...OPTIONS.seed)
    .option("--date <yyyy-mm-dd|today>", "the daily riddle of that date");
}

/** The first is the one that `tinderbox riddle` deals from the same options. Dates go on day by day. */
function* ordersOf(request: RiddleRequest): Generator<{ order: RiddleOrder; day: string | null }> {
  if (request.kind === "daily")
    for (let { day } = request; ; day = dayAfter(day)) yield { order: orderOfDay(day), day };
  const { grade, seed = freshSeed() } = request;
  for (let count = 1; ; count++)
    yield { order: { grade, seed: count === 1 ? seed : `${seed} #${count}` }, day: null };
}

async function generate(io: Io, options: RiddleOptions & { count: string; json?: boolean }): Promise<void> {
  const orders = ordersOf(accept(parseRiddleOptions(options, localDay(new Date()))));
  const count = accept(parseWholeNumber("The count", options.count, COUNTS));
  for (let dealt = 0; dealt < count; dealt++) {
    const { order, day } = orders.next().value;
    const riddle = accept(dealRiddle(order));
    const { size, rules, posts: layout, grade } = riddle;
    const given = givenShots(riddle);
    const code = sharingOfRiddle(riddle, day).puzzleCode;
    const shots = Object.fromEntries(given.map(({ cannon, result }) => [cannon, result]));
    printLines(
      io.stdout,
      options.json
        ? [JSON.stringify({ size, rules, posts: layout.length, shots, layout, grade, code })]
        : [
            ...(dealt > 0 ? [""] : []),
            `Riddle, ${grade}: find ${counted(layout.length, "post")}.`,
            ...drawScene(boardScene({ size, shots: given, faceOf: () => "blank" })),
            ...given.map((shot) => describeShot(shot, "->")),
            `Layout: ${layout.join(" ")}`,
            `Code: ${code}`,
          ],
    );
    // Lets a closed pipe be noticed.
    await setImmediate();
  }
}

export function addRiddle(program: Command, io: Io): void {
  const command = withRiddleOptions(program.command("riddle"))
    .description("find the posts from shots that have been fired already")
    .option(...OPTIONS.new)
    .option(...OPTIONS.plain)
    .action((options: RiddleOptions & { new?: boolean }, self: Command) =>
      launch(io, self, { ...options, game: "riddle", isNew: options.new }),
    );
  withExamples(command, ["riddle --grade easy", "riddle --date today"]);

  const generating = withRiddleOptions(command.command("generate"))
    .description("print riddles, with their answers")
    .option("--count <n>", "how many riddles", "1")
    .option(...OPTIONS.json)
    .action((_: unknown, self: Command) => generate(io, self.optsWithGlobals()));
  withExamples(generating, ["riddle generate --grade hard --seed 7", "riddle generate --count 10 --json"]);
}
