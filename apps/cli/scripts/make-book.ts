// Writes the coach's opening book. With --check it fails if the book differs from what the solver gives.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { workOutBookLine } from "../../../packages/engine/src/fireball/hints/book-line.ts";
import { OPENING_BOOK } from "../../../packages/engine/src/fireball/hints/opening-book.ts";
import { LEVEL_NAMES, LEVELS } from "../../../packages/engine/src/fireball/levels.ts";
import { postCountKey } from "../../../packages/engine/src/fireball/post-count.ts";

const book = Object.fromEntries(
  LEVEL_NAMES.map((level) => [
    `fireball:${LEVELS[level].size}:${postCountKey(LEVELS[level].postCount)}`,
    [...workOutBookLine(level)],
  ]),
);

if (process.argv.includes("--check")) {
  assert.deepEqual(OPENING_BOOK, book);
  console.log("The opening book agrees with the solver.");
} else {
  const source = `// Made by \`npm run book\`; do not edit. Each line is the coach's choices while every ball comes back.
import type { Cannon } from "../geometry.ts";

export type BookEntry = readonly [cannon: Cannon, layouts: number, bits: number];

/** By rules, size and posts. */
export const OPENING_BOOK: Readonly<Record<string, readonly BookEntry[]>> = ${JSON.stringify(book)};
`;
  writeFileSync("../../packages/engine/src/fireball/hints/opening-book.ts", source);
}
