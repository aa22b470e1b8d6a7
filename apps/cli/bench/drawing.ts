import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { ms, percentile, printTable } from "./measure.ts";

const SLOWDOWN = 4;

interface Move {
  readonly clock: number;
  readonly processor: number;
  readonly changesLine: boolean;
}

function rowsOf(method: string, slowdown: number, timeOf: (move: Move) => number): (string | number)[][] {
  const printed = execFileSync(process.execPath, ["../web/scripts/time-drawing.mjs", `${slowdown}`]);
  const all: Move[] = JSON.parse(`${printed}`);
  const changing = all.filter(({ changesLine }) => changesLine);
  assert(changing.length > 0, "The finger drew nothing.");
  return Object.entries({ all, "that change the line": changing }).map(([name, moves]) => [
    method,
    name,
    moves.length,
    ...[0.5, 0.95, 1].map((share) => ms(percentile(moves.map(timeOf), share))),
  ]);
}

export function drawing(): void {
  printTable("A pointer move with its render, on a 10 × 10 board at 360 px", [
    ["method", "moves", "count", "median", "95th percentile", "worst"],
    ...rowsOf(`slowed ${SLOWDOWN} times`, SLOWDOWN, ({ clock }) => clock),
    ...rowsOf(`processor time × ${SLOWDOWN}`, 1, ({ processor }) => processor * SLOWDOWN),
  ]);
}
