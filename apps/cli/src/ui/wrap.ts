import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { hasWide } from "../width.ts";
import { wrapWide } from "../wrap-wide.ts";

/** Ink's own wrapping can start a line with a space, and does not say how many rows it took. */
export function wrap(text: string, width: number): string {
  return hasWide(text) ? wrapWide(text, width) : wrapAnsi(text, width, { hard: true });
}

export function linesOf(text: string, width: number): string[] {
  return wrap(text, width).split("\n");
}

export function rowsOf(text: string, width: number): number {
  return linesOf(text, width).length;
}

const NARROWEST_COLUMN = 24;

/** A row in columns. What does not fit goes on below, in the last column that has room. */
export function hangingLines(row: string, width: number): string[] {
  if (stringWidth(row) <= width) return [row];
  const heads = [...row.matchAll(/ {2}(?=\S)/g)].map(({ index }) => row.slice(0, index + 2));
  const head = heads.findLast((each) => stringWidth(each) < width - NARROWEST_COLUMN) ?? "";
  const indent = " ".repeat(Math.max(2, stringWidth(head)));
  return linesOf(row.slice(head.length), width - indent.length).map(
    (line, at) => (at === 0 ? head : indent) + line,
  );
}
