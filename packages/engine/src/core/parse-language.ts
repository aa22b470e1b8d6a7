import { readingWords } from "../words/reading.ts";
import { LANGUAGE_NAMES, LANGUAGES, type Language, matchLanguage } from "./language.ts";
import { quote } from "./phrases.ts";
import { tidy } from "./reading.ts";
import { ok, type Result, refuse } from "./result.ts";

/** By its code, a locale, or its name in itself. */
export function parseLanguage(text: string): Result<Language> {
  const typed = tidy(text);
  const language =
    LANGUAGES.find((each) => LANGUAGE_NAMES[each]?.toLowerCase() === typed) ?? matchLanguage([typed]);
  const choices = Object.entries(LANGUAGE_NAMES).map(([code, name]) => `${code} (${name})`);
  return language
    ? ok(language)
    : refuse("bad-name", () => readingWords.badLanguage({ choices, typed: quote(text) }));
}
