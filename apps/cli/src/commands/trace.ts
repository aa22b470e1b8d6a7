import {
  cannonsOf,
  describeShot,
  type FireballOptions,
  fly,
  parseCannons,
  parseFireballOptions,
} from "@tinderbox/engine/play";
import type { Command } from "commander";
import { type Io, printLines } from "../io.ts";
import { describeFlight, drawField } from "../plain/board.ts";
import { accept } from "./bad-input.ts";
import { OPTIONS, withExamples } from "./help.ts";

function trace(io: Io, names: readonly string[], options: FireballOptions & { json?: boolean }): void {
  const { setting, layout = [] } = accept(parseFireballOptions(options));
  const field = { ...setting, posts: layout };
  const named = accept(parseCannons(names.join(" "), field.size));
  const flights = (named.length > 0 ? named : cannonsOf(field.size)).map((cannon) => fly(field, cannon));

  if (options.json) {
    const results = Object.fromEntries(flights.map(({ cannon, result }) => [cannon, result]));
    const paths = Object.fromEntries(flights.map(({ cannon, path }) => [cannon, path]));
    printLines(io.stdout, [JSON.stringify({ results, paths })]);
  } else if (named.length > 0) {
    printLines(io.stdout, [...drawField(field, flights), "", ...flights.map(describeFlight)]);
  } else {
    printLines(io.stdout, [...drawField(field), "", ...flights.map((shot) => describeShot(shot, "->"))]);
  }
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
    .action((names: string[], _: unknown, self: Command) => trace(io, names, self.optsWithGlobals()));
  withExamples(command, [
    "fireball trace --layout F4 left-3 top-F",
    'fireball trace --layout "C3 F7" --json',
  ]);
}
