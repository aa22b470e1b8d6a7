// What each language can say, for the tests that tour every screen.
import { fileURLToPath } from "node:url";
import { parse } from "@messageformat/parser";
import { readCatalogue } from "./catalogue.mjs";

const { languages, parts } = readCatalogue(fileURLToPath(new URL("../../messages", import.meta.url)));

/** The languages that players can choose, each with its `code`, `name` and `locale`. */
export const SPOKEN = Object.entries(languages)
  .filter(([, { isPseudo }]) => !isPseudo)
  .map(([code, language]) => ({ code, ...language }));

/** Every message, as its text by language. */
export const MESSAGES = parts.flatMap(({ texts }) =>
  Object.keys(texts.en).map((id) =>
    Object.fromEntries(Object.keys(languages).map((code) => [code, texts[code][id]])),
  ),
);

/** The ways that a message can come out. Each has `pieces`, which are text or `{ arg }`, and the `cases` that its selects took. */
export function wordingsOf(text) {
  const ofToken = (token, plural) => {
    if (token.type === "content") return [{ pieces: [token.value], cases: {} }];
    if (!token.cases) return [{ pieces: [{ arg: token.arg ?? plural }], cases: {} }];
    const isSelect = token.type === "select";
    return token.cases.flatMap(({ key, tokens }) =>
      ofTokens(tokens, isSelect ? plural : token.arg).map(({ pieces, cases }) => ({
        pieces,
        cases: isSelect ? { ...cases, [token.arg]: key } : cases,
      })),
    );
  };
  const ofTokens = (tokens, plural) =>
    tokens.reduce(
      (starts, token) =>
        starts.flatMap((start) =>
          ofToken(token, plural).map(({ pieces, cases }) => ({
            pieces: [...start.pieces, ...pieces],
            cases: { ...start.cases, ...cases },
          })),
        ),
      [{ pieces: [], cases: {} }],
    );
  return ofTokens(parse(text, { strict: true }));
}

const latinWordsIn = (text) => text.toLowerCase().match(/\p{Script=Latin}+/gu) ?? [];

const wordsOfMessage = (text) =>
  wordingsOf(text).map(({ pieces }) => latinWordsIn(pieces.map((each) => (each.arg ? " " : each)).join("")));

/** The words in dates, lists and large numbers. */
function wordsOfIntl(locale) {
  const days = Array.from({ length: 12 }, (_, month) => new Date(2027, month, 1));
  const dates = ["long", "short"].flatMap((length) =>
    [{ month: length }, { weekday: length }, { weekday: length, day: "numeric", month: length }].flatMap(
      (options) => days.map(new Intl.DateTimeFormat(locale, options).format),
    ),
  );
  const lists = ["conjunction", "disjunction"].map((type) =>
    new Intl.ListFormat(locale, { type }).format(["1", "2"]),
  );
  const roughly = new Intl.NumberFormat(locale, { notation: "compact", compactDisplay: "long" });
  const numbers = [1e3, 1e6, 2e6, 1e9, 2e9, 1e12, 2e12].map(roughly.format);
  return latinWordsIn([...dates, ...lists, ...numbers].join(" "));
}

/**
 * Gives a function that lists the words of plain letters in a text that the language never says.
 * A name such as "Black Box" may be the same as in English, but a longer message that is the same is untranslated.
 */
export function foreignWordsFor(code) {
  const said = MESSAGES.flatMap((texts) =>
    wordsOfMessage(texts[code]).filter((words) => code === "en" || texts[code] !== texts.en || isName(words)),
  );
  const own = new Set([...said.flat(), ...wordsOfIntl(languages[code].locale)]);
  return (text) => latinWordsIn(text).filter((word) => /^[a-z]{2,}$/.test(word) && !own.has(word));
}

const isName = (words) => words.length <= 3;
