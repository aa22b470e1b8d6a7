// Lets steps that are written in English drive a page in any language, by way of the catalogues.
import { MESSAGES, wordingsOf } from "../../../scripts/messages/wordings.mjs";

/** What the tour's words have as values: cannons, cells, numbers, players, and a pattern's any digit. */
const VALUE = /\b(?:(?:top|bottom|left|right)-\w+|[A-L]?\d+|Red|Blue)\b|\\d/g;
const HOLE = "\0";

const escaped = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s*");

/** Each English wording, with a hole for each value. `holes` has their names, or the text that the message itself has there. */
const ENGLISH = MESSAGES.flatMap((texts) =>
  wordingsOf(texts.en).map(({ pieces, cases }) => ({
    texts,
    cases,
    outline: pieces.map((piece) => (piece.arg ? HOLE : piece.replace(VALUE, HOLE))).join(""),
    holes: pieces.flatMap((piece) => (piece.arg ? [piece] : (piece.match(VALUE) ?? []))),
  })),
);

function patternOfValue(value, code) {
  if (value === undefined) return ".*";
  const [, side, lane] = /^(\w+)-(\w+)$/.exec(value) ?? [];
  if (side === undefined) return `${value}(?!\\d)`;
  const cannon = ENGLISH.find(({ outline, cases }) => outline === `${side}-${HOLE}` && cases.side === side);
  return `(?:${patternsOf(cannon, { lane }, code).join("|")})`;
}

function patternsOf({ texts, cases }, values, code) {
  return wordingsOf(texts[code])
    .filter((wording) => Object.entries(wording.cases).every(([arg, key]) => (cases[arg] ?? key) === key))
    .map(({ pieces }) =>
      pieces.map((piece) => (piece.arg ? patternOfValue(values[piece.arg], code) : escaped(piece))).join(""),
    );
}

/** The patterns of the messages whose English has these words where `placeIn` finds them. */
function translations(words, code, placeIn) {
  const given = words.match(VALUE) ?? [];
  const wanted = words.replace(VALUE, HOLE);
  const patterns = ENGLISH.flatMap((english) => {
    const place = placeIn(english.outline, wanted);
    if (place < 0) return [];
    const first = english.outline.slice(0, place).split(HOLE).length - 1;
    const holes = english.holes.slice(first, first + given.length);
    if (holes.some((hole, index) => !hole.arg && hole !== given[index])) return [];
    return patternsOf(english, Object.fromEntries(holes.map(({ arg }, index) => [arg, given[index]])), code);
  });
  if (patterns.length === 0) throw new Error(`No English message says "${words}".`);
  return [...new Set(patterns)];
}

/** Matches any message that has these words in English. */
export function wordsIn(code, words) {
  if (code === "en") return words;
  const patterns = translations(words.source ?? words, code, (outline, wanted) => outline.indexOf(wanted));
  // An open end adds nothing to a search but time.
  return new RegExp(patterns.map((pattern) => pattern.replace(/^(\.\*)+|(\.\*)+$/g, "")).join("|"));
}

/** A name is a whole message, or a pattern of how one starts, such as /^Yes/ or /^(Answer|Check)/. */
function nameIn(code, name) {
  if (typeof name === "string") {
    const patterns = translations(name, code, (outline, wanted) => (outline === wanted ? 0 : -1));
    return new RegExp(`^(?:${patterns.join("|")})$`);
  }
  const patterns = name.source
    .replace(/[()^]/g, "")
    .split("|")
    .flatMap((start) =>
      translations(start, code, (outline, wanted) => (outline.startsWith(wanted) ? 0 : -1)),
    );
  return new RegExp(`^(?:${patterns.join("|")})`);
}

/** The page or locator, finding roles by their English names. */
export function byEnglishNames(code, scope) {
  if (code === "en") return scope;
  const getByRole = (role, { name, ...options } = {}) =>
    byEnglishNames(code, scope.getByRole(role, { ...options, name: name && nameIn(code, name) }));
  return new Proxy(scope, {
    get: (_, key) => (key === "getByRole" ? getByRole : (scope[key]?.bind?.(scope) ?? scope[key])),
  });
}
