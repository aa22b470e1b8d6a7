// Reading what people type.
import { quote } from "./phrases.ts";
import { ok, type Result, refuse } from "./result.ts";

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** With plain letters, digits and punctuation for those of an input method, where the dash's key types "ー". */
export function plainSigns(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[\u2010-\u2015\u2212]|(?<![ぁ-ヺ]ー*)ー/g, "-")
    .replaceAll("、", ",")
    .replaceAll("。", ".");
}

/** How seeds and names are compared. A change here would deal another puzzle for a seed that was shared. */
export function fold(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/\s+/g, " ")
    .trim();
}

/** Lower case, with plain digits, dashes and single spaces, whatever keyboard or chat it came from. */
export function tidy(text: string): string {
  return fold(plainSigns(text));
}

/** The items of a list typed with spaces, commas or semicolons. */
export function splitItems(text: string): string[] {
  return text.split(/[\s,;、，；]+/).filter((item) => item !== "");
}

/** Says what is wrong with a typed number, and what the number is for. `typed` is in quotation marks. */
type BadNumber = (values: { min: string; max: string; typed: string }) => string;
type BadName = (values: { choices: readonly string[]; typed: string }) => string;

export function parseWholeNumber(complaint: BadNumber, text: string, { min, max }: Range): Result<number> {
  const digits = tidy(text);
  const value = Number(digits);
  return /^\d+$/.test(digits) && value >= min && value <= max
    ? ok(value)
    : refuse("bad-number", () => complaint({ min: `${min}`, max: `${max}`, typed: quote(text) }));
}

/** One of `names`. Case, spaces and dashes are ignored, so "Black Box" is `black-box`. */
export function parseName<Name extends string>(
  complaint: BadName,
  text: string,
  names: readonly Name[],
): Result<Name> {
  const squeeze = (name: string): string => tidy(name).replace(/[ _-]/g, "");
  const name = names.find((candidate) => squeeze(candidate) === squeeze(text));
  return name === undefined
    ? refuse("bad-name", () => complaint({ choices: names, typed: quote(text) }))
    : ok(name);
}

/** Parses an option that may be left out. */
export function ifGiven<Value>(
  text: string | undefined,
  parse: (text: string) => Result<Value>,
): Result<Value | undefined> {
  return text === undefined ? ok(undefined) : parse(text);
}
