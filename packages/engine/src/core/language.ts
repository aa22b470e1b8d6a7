// The language that is spoken, and how it writes numbers, lists and dates.

import { LOCALES, NAMES } from "../words/locales.ts";

export type Language = keyof typeof LOCALES;

export const LANGUAGES = Object.keys(LOCALES) as Language[];

/** Each in itself. The pseudo-language has none, and is never offered. */
export const LANGUAGE_NAMES: Readonly<Partial<Record<Language, string>>> = NAMES;

/** The first of a device's languages that is spoken here. Each is a tag such as "de-AT", or a locale such as "de_AT.UTF-8". */
export function matchLanguage(tags: readonly string[]): Language | null {
  const spoken = (code?: string): Language | undefined =>
    LANGUAGES.find((each) => each.toLowerCase() === code);
  for (const tag of tags) {
    const [first, second] = tag
      .trim()
      .toLowerCase()
      .split(/[-_.@]/);
    const match = spoken(`${first}-${second}`) ?? spoken(first);
    if (match !== undefined) return match;
  }
  return null;
}

let language: Language = "en";

export function currentLanguage(): Language {
  return language;
}

/** For `setLanguage`, which loads the words first. */
export function switchLanguage(next: Language): void {
  language = next;
}

/** For JSON, which is the same in every language. Only the site lacks English until it has fetched it. */
export function inEnglish<Value>(make: () => Value): Value {
  const spoken = language;
  language = "en";
  try {
    return make();
  } finally {
    language = spoken;
  }
}

const formats = new Map<string, unknown>();

/** Made when first needed. The first list, number or date costs about 12 ms, so a plain game in English needs none. */
function format<Format, Options>(
  Kind: new (locale: string, options: Options) => Format,
  options: Options,
): Format {
  const key = JSON.stringify([language, Kind.name, options]);
  if (!formats.has(key)) formats.set(key, new Kind(LOCALES[language], options));
  return formats.get(key) as Format;
}

export function pluralCategory(count: number, isOrdinal = false): string {
  if (language === "en" && !isOrdinal) return Math.abs(count) === 1 ? "one" : "other";
  return format(Intl.PluralRules, { type: isOrdinal ? "ordinal" : "cardinal" } as const).select(count);
}

/** "3,921,225", or with two decimals "11.01". */
export function formatNumber(value: number, decimals = 0): string {
  // Every language writes these alike.
  if (decimals === 0 && Number.isInteger(value) && Math.abs(value) < 1000) return String(value);
  if (language === "en" && decimals === 0 && Number.isSafeInteger(value))
    return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
  const options = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return format(Intl.NumberFormat, options).format(value);
}

/** "3.9 million", "633 million". */
export function formatRoughly(value: number): string {
  return format(Intl.NumberFormat, { notation: "compact", compactDisplay: "long" } as const).format(value);
}

/** "A1", "A1 and B2", "A1, B2 and C3". */
export function listOf(items: readonly (string | number)[], joiner: "and" | "or" = "and"): string {
  if (items.length < 2) return items.join("");
  if (language === "en") return `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
  const type = joiner === "and" ? "conjunction" : "disjunction";
  return format(Intl.ListFormat, { type } as const).format(items.map(String));
}

/** A day such as "2027-03-14", as "14 March" or whatever the options ask for. */
export function formatDay(day: string, options: Intl.DateTimeFormatOptions): string {
  return format(Intl.DateTimeFormat, { ...options, timeZone: "UTC" }).format(new Date(`${day}T00:00Z`));
}

/** A whole date in brief. In English it stays as it is typed, which scripts rely on. */
export function formatDate(day: string): string {
  return language === "en" ? day : formatDay(day, { dateStyle: "medium" });
}
