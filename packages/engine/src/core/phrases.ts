// A user's text and figures, made ready to be values in a message.

import { readingWords } from "../words/reading.ts";
import { formatNumber } from "./language.ts";

const LONGEST_QUOTE = 40;

/** Replaces control and direction characters, so that a user's text cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, "\uFFFD");
}

/** A user's text, made safe and short enough to show in a message. */
export function quote(text: string): string {
  const characters = [
    ...printable(
      text
        .trim()
        .slice(0, 4 * LONGEST_QUOTE)
        .replace(/\s+/g, " "),
    ),
  ];
  const rest = characters.length > LONGEST_QUOTE ? "…" : "";
  return readingWords.quoted({ text: characters.slice(0, LONGEST_QUOTE).join("") + rest });
}

/** Code joins sentences with a space, but a full-width stop brings its own. Several spaces line up a column, and stay. */
export function closeGaps(text: string): string {
  return text.replace(/(?<=[。！？][」”）]?) (?! )/g, "");
}

/** A whole percentage that never rounds the possible to 0 or the uncertain to 100. */
export function percentOf(part: number, whole: number): string {
  if (part === 0 || part === whole) return part === 0 ? "0" : "100";
  const percent = (100 * part) / whole;
  if (percent < 1) return "<1";
  return percent > 99 ? ">99" : String(Math.round(percent));
}

/** As `toFixed`, with the language's decimal sign. `formatNumber` rounds and groups otherwise, which would change JSON. */
export function withDecimals(value: number, digits: number): string {
  return value.toFixed(digits).replace(".", () => formatNumber(0, 1).charAt(1));
}

/** "+1.25", "-0.40" or "0.00". */
export function signed(value: number, digits: number): string {
  const size = Number(Math.abs(value).toFixed(digits));
  const sign = value > 0 ? "+" : "-";
  return `${size === 0 ? "" : sign}${withDecimals(size, digits)}`;
}

/** An order that is the same in every language and on every device. */
export function compareText(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}
