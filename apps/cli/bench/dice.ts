import { execFileSync } from "node:child_process";
import { range } from "../../../packages/engine/src/core/numbers.ts";
import { unwrap } from "../../../packages/engine/src/core/result.ts";
import { parseRulesChoice } from "../../../packages/engine/src/dice/options.ts";
import { DICE_RULES_NAMES, rulesOf, SCORINGS } from "../../../packages/engine/src/dice/rule-sets.ts";
import { TABLE_SEATING } from "../../../packages/engine/src/dice/table/options.ts";
import { runJob } from "../../../packages/engine/src/play/session/jobs.ts";
import { ms, percentile, printTable, timed } from "./measure.ts";

const CASES = DICE_RULES_NAMES.flatMap((rules) => SCORINGS.map((scoring) => [rules, scoring])).filter(
  ([rules, scoring]) => parseRulesChoice({ rules, scoring }).ok,
);

/** Prints the time of this process's first move, and of its second. The first of a full table has the most to work out. */
export function timeFirstMove(rules: string, scoring: string): void {
  const story = {
    rules: rulesOf(unwrap(parseRulesChoice({ rules, scoring }))),
    turns: [],
    roll: [4, 5],
    ending: null,
    aim: { after: TABLE_SEATING.counts.max - 1 },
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
  printTable("The first move at a table of six, in a fresh process", [
    ["rules", "scoring", "first", "later"],
    ...rows,
  ]);
}
