import wrapAnsi from "wrap-ansi";

const SEGMENTER = new Intl.Segmenter();

/** The characters as a reader sees them: a letter with its accents, or a whole emoji. */
export function signsOf(text: string): string[] {
  return Array.from(SEGMENTER.segment(text), ({ segment }) => segment);
}

/** The columns that text takes in a terminal, by the measure that wraps Ink's lines. */
export function columnsOf(text: string): number {
  let columns = 0;
  while (wrapAnsi(`|${text}| |`, columns + "|| |".length).includes("\n")) columns++;
  return columns;
}
