import wrapAnsi from "wrap-ansi";

/** Ink's own wrapping can start a line with a space, and does not say how many rows it took. */
export function wrap(text: string, width: number): string {
  return wrapAnsi(text, width, { hard: true });
}

export function rowsOf(text: string, width: number): number {
  return wrap(text, width).split("\n").length;
}
