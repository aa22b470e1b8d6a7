import { execFileSync } from "node:child_process";
import { range } from "../../../packages/engine/src/core/numbers.ts";
import { unwrap } from "../../../packages/engine/src/core/result.ts";
import { parseRulesChoice } from "../../../packages/engine/src/dice/options.ts";
import { rulesOf } from "../../../packages/engine/src/dice/rule-sets.ts";
import { runJob } from "../../../packages/engine/src/play/session/jobs.ts";
import { ms, percentile, printTable, timed } from "./measure.ts";

const CASES = [
  ["shut-the-box", "sum"],
  ["shut-the-box", "digits"],
  ["shut-the-box-10", "sum"],
  ["shut-the-box-12", "sum"],
  ["elimination", "sum"],
];

/** Prints the time of this process's first move, and of its second. The first of two has the most to work out. */
export function timeFirstMove(rules: string, scoring: string): void {
  const story = {
    rules: rulesOf(unwrap(parseRulesChoice({ rules, scoring }))),
    turns: [],
    roll: [4, 5],
    ending: null,
    aim: { kind: "first-of-two" },
  } as const;
  console.log(JSON.stringify([1, 2].map(() => timed(() => runJob({ name: "diceMoves", view: story }))[0])));
}

export function dice(): void {
  const rows = CASES.map((choice) => {
    const runs = range(1, 5).map(() =>
      JSON.parse(
        execFileSync(process.execPath, [process.argv[1], "--first-move", ...choice], { encoding: "utf8" }),
      ),
    );
    return [
      ...choice,
      ...[0, 1].map((at) =>
        ms(
          percentile(
            runs.map((run) => run[at]),
            0.5,
          ),
        ),
      ),
    ];
  });
  printTable("A computer's move or a hint, in a fresh process", [
    ["rules", "scoring", "first", "later"],
    ...rows,
  ]);
}
