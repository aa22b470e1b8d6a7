// Prints the tables of docs/performance.md. Name some parts to run only those.

import { cpus } from "node:os";
import { dealing, endings, growth, solver } from "./coach.ts";
import { expert, start } from "./command.ts";
import { dice, timeFirstMove } from "./dice.ts";
import { drawing } from "./drawing.ts";
import { duel } from "./duel.ts";
import { hints, riddleHints } from "./hints.ts";
import { lifetime } from "./lifetime.ts";
import { riddles } from "./riddles.ts";

const PARTS = {
  start,
  lifetime,
  solver,
  growth,
  hints,
  "riddle-hints": riddleHints,
  endings,
  expert,
  dealing,
  duel,
  riddles,
  dice,
  drawing,
};
const named = process.argv.slice(2);
if (named[0] === "--first-move") {
  timeFirstMove(named[1], named[2]);
  process.exit(0);
}
const unknown = named.find((name) => !(name in PARTS));
if (unknown !== undefined) {
  console.error(`There is no part "${unknown}". Choose from ${Object.keys(PARTS).join(", ")}.`);
  process.exit(1);
}

console.log(
  `Node ${process.version}, ${process.platform} ${process.arch}, ${cpus().length} × ${cpus()[0].model}`,
);
for (const name of named.length > 0 ? named : Object.keys(PARTS)) await PARTS[name]();
