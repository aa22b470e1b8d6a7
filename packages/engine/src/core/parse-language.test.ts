import { expect, test } from "vitest";
import { matchLanguage } from "./language.ts";
import { parseLanguage } from "./parse-language.ts";

test.each([
  [["de-AT"], "de"],
  [["fr-FR", "es-419", "en"], "es"],
  [["en-US", "de"], "en"],
  [["ja_JP.UTF-8"], "ja"],
  [["zh-Hans-CN"], "zh"],
  [["fr", "C.UTF-8"], null],
])("a device that asks for %j gets %s", (tags, language) => {
  expect(matchLanguage(tags)).toBe(language);
});

test.each([" DE ", "ｄｅ", "de_CH", "Deutsch"])("%j is German", (typed) => {
  expect(parseLanguage(typed).value).toBe("de");
});

test("an unknown language is refused with those that there are", () => {
  expect(parseLanguage("fr").message).toBe(
    'The language must be en (English), es (Español), de (Deutsch), ja (日本語) or zh (简体中文), not "fr".',
  );
});
