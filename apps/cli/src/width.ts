// Columns on a terminal, for code that plain mode shares. string-width is too slow to load for every command.

/** The Chinese, Japanese and Korean signs, which take two columns. An emoji's length is two already. */
export const WIDE =
  "[\\u1100-\\u115f\\u2e80-\\ua4cf\\uac00-\\ud7a3\\uf900-\\ufaff\\ufe30-\\ufe6f\\uff01-\\uff60\\uffe0-\\uffe6]";
const WIDE_SIGNS = new RegExp(WIDE, "g");
const ACCENTS = /[\u0300-\u036f]/g;

export function widthOf(text: string): number {
  return text.replace(ACCENTS, "").replace(WIDE_SIGNS, "  ").length;
}

export function hasWide(text: string): boolean {
  return text.search(WIDE_SIGNS) >= 0;
}

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

export function padStart(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - widthOf(text))) + text;
}
