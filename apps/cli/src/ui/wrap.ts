import wrapAnsi from "wrap-ansi";

/** Ink's own wrapping can start a line with a space, and does not say how many rows it took. */
export function wrap(text: string, width: number): string {
  return wrapAnsi(text, width, { hard: true });
}

export function linesOf(text: string, width: number): string[] {
  return wrap(text, width).split("\n");
}

export function rowsOf(text: string, width: number): number {
  return linesOf(text, width).length;
}

/** A row of a list or a page. What does not fit goes on below, further in. */
export function hangingLines(row: string, width: number): string[] {
  if (row.length <= width) return [row];
  const indent = " ".repeat(row.search(/\S|$/));
  return linesOf(row, width - indent.length - 2).map((line, at) => indent + (at === 0 ? "" : "  ") + line);
}
