import { quote } from "../core/phrases.ts";
import { parseWholeNumber, plainSigns, splitItems, tidy } from "../core/reading.ts";
import { mapAllOk, mapResult, ok, type Refusal, type Result, refuse } from "../core/result.ts";
import { boardRulesWords } from "../words/board-rules.ts";
import { readingWords } from "../words/reading.ts";
import {
  type Cannon,
  type Cell,
  cannonsOf,
  cellsOf,
  columnLetter,
  inReadingOrder,
  SIDES,
} from "./geometry.ts";
import { POST_COUNTS } from "./levels.ts";
import { type PostCount, postsBetween } from "./post-count.ts";

export function unknownCell(text: string, size: number): Refusal {
  const last = `${columnLetter(size - 1)}${size}`;
  return refuse("bad-cell", boardRulesWords.unknownCell({ typed: quote(text), last }));
}

export function unknownCannon(text: string, size: number): Refusal {
  return refuse(
    "bad-cannon",
    boardRulesWords.unknownCannon({
      typed: quote(text),
      top: "top",
      bottom: "bottom",
      left: "left",
      right: "right",
      letter: columnLetter(size - 1),
      size,
      example: "left-4",
    }),
  );
}

export function parseCell(text: string, size: number): Result<Cell> {
  const name = tidy(text)
    .toUpperCase()
    .replace(/^([A-Z])[ -]?0*/, "$1");
  const cell = cellsOf(size).find((candidate) => candidate === name);
  return cell === undefined ? unknownCell(text, size) : ok(cell);
}

/** "C3 F7", "c3,f7" or "C 3, F 7". */
export function parseCells(text: string, size: number): Result<Cell[]> {
  const items = splitItems(plainSigns(text).replace(/\b([a-z]) +(?=\d)/gi, "$1"));
  return mapAllOk(items, (item) => parseCell(item, size));
}

/** The cells of a puzzle's posts, in reading order. */
export function parseLayout(text: string, size: number): Result<Cell[]> {
  const cells = parseCells(text, size);
  if (!cells.ok) return cells;
  const repeated = cells.value.find((cell, at, all) => all.indexOf(cell) < at);
  if (repeated !== undefined) {
    return refuse("repeated-cell", boardRulesWords.repeatedCell({ cell: repeated }));
  }
  const { min, max } = POST_COUNTS;
  const count = cells.value.length;
  return count < min || count > max
    ? refuse("bad-layout", boardRulesWords.badLayout({ min, max, count }))
    : ok(inReadingOrder(cells.value));
}

/** "4", or a range: "3-6", "3..6" or "3 to 6". */
export function parsePostCount(text: string): Result<PostCount> {
  const [, ...ends] = /^(\d+) ?(?:-+|\.{2,}|to) ?(\d+)$/.exec(tidy(text)) ?? [];
  const isLikeRange = ends.length === 0 && /\d *(?:[-,]|to| \d)/.test(tidy(text));
  if (isLikeRange) return refuse("bad-range", boardRulesWords.badRange({ typed: quote(text) }));
  const counts = mapAllOk(ends.length > 0 ? ends : [text], (end) =>
    parseWholeNumber(readingWords.badPosts, end, POST_COUNTS),
  );
  if (!counts.ok) return counts;
  const [min = 0, max = min] = counts.value;
  return min <= max
    ? ok(postsBetween(min, max))
    : refuse("bad-range", boardRulesWords.rangeBackwards({ range: `${max}-${min}`, typed: quote(text) }));
}

/** "left-4", "Left 4" or "l4". */
export function parseCannon(text: string, size: number): Result<Cannon> {
  const [, word, label = ""] = /^(top|right|bottom|left|[trbl])[ _-]*0*([a-z]|\d+)$/.exec(tidy(text)) ?? [];
  const side = SIDES.find((candidate) => word !== undefined && candidate.startsWith(word));
  const name = `${side}-${label.toUpperCase()}`;
  const cannon = cannonsOf(size).find((candidate) => candidate === name);
  return cannon === undefined ? unknownCannon(text, size) : ok(cannon);
}

/** Cannons with spaces or commas between them. A side on its own belongs with the item after it. */
export function parseCannons(text: string, size: number): Result<Cannon[]> {
  const joined = text.replace(/\b(top|right|bottom|left|[trbl])[ _\u2010-\u2015-]+(\w+)/gi, "$1-$2");
  return mapAllOk(splitItems(joined), (item) => parseCannon(item, size));
}

/** A route as it was typed. Its last word may name both an exit and a cell, as "l7" does on the largest board. */
export interface TypedRoute {
  readonly cannon: Cannon;
  readonly turns: readonly Cell[];
  readonly exit: Cannon | null;
  readonly lastCell: Cell | null;
}

const PLACE_OR_WORD = /(?:top|right|bottom|left|[a-z])[ _-]*(?:\d+|[a-z]\b)|[^ ,;.>→-]+/gi;

/** "left-5 C5 C7 left-7", "l5, c5, c7, l7" or "left 5 -> C5 -> C7 to left 7". */
export function parseRoute(text: string, size: number): Result<TypedRoute> {
  const places = tidy(text).replace(/\b(from|via|to|then)\b/g, " ");
  const [first = text, ...words] = places.match(PLACE_OR_WORD) ?? [];
  const last = words.pop() ?? first;
  const [cannon, exit, lastCell] = [parseCannon(first, size), parseCannon(last, size), parseCell(last, size)];
  if (!cannon.ok) return cannon;
  if (!exit.ok && !lastCell.ok) return /^[a-z][ -]?\d/.test(last) ? lastCell : exit;
  return mapResult(
    mapAllOk(words, (word) => parseCell(word, size)),
    (turns) => ({
      cannon: cannon.value,
      turns,
      exit: exit.ok ? exit.value : null,
      lastCell: lastCell.ok ? lastCell.value : null,
    }),
  );
}
