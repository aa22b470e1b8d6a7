// Reads the catalogues in messages/, and checks each language against English.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "@messageformat/parser";

/** The folders of a language, and the source that speaks their messages. */
export const OWNERS = { engine: "packages/engine/src", cli: "apps/cli/src", web: "apps/web/src" };

/** A plain value's type follows from how its name ends. */
const TYPE_BY_NAME = [
  [/cannon$/i, "Cannon"],
  [/cannons$/i, "readonly Cannon[]"],
  [/cell$/i, "Cell"],
  [/(cells|posts)$/i, "readonly Cell[]"],
  [/(list|choices)$/i, "readonly (string | number)[]"],
  [/./, "string"],
];

const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

const tokensOf = (text) => tokensIn(parse(text, { strict: true }));

function tokensIn(tokens) {
  return tokens.flatMap((token) => [token, ...(token.cases ?? []).flatMap((each) => tokensIn(each.tokens))]);
}

function typeOf(token) {
  if (token.type === "argument") return TYPE_BY_NAME.find(([ending]) => ending.test(token.arg))[1];
  if (token.type === "function" && token.key !== "number")
    throw new Error(`"${token.key}" is no known format`);
  if (token.type !== "select") return "number";
  const keys = token.cases.map(({ key }) => key).sort();
  return keys.includes("true") ? "boolean" : keys.map((key) => JSON.stringify(key)).join(" | ");
}

/** The TypeScript type of each value in a message, by name. */
export function valuesOf(text) {
  const types = {};
  if (
    tokensOf(text).some(({ cases }) =>
      cases?.some(({ tokens }) => tokens.some(({ value }) => value?.includes("#"))),
    )
  )
    throw new Error("# is a number only straight inside a plural; write {name, number}");
  for (const token of tokensOf(text).filter(({ arg }) => arg !== undefined)) {
    const type = typeOf(token);
    if (token.cases && !token.cases.some(({ key }) => key === "other"))
      throw new Error(`{${token.arg}} has no case "other"`);
    if ((types[token.arg] ?? type) !== type)
      throw new Error(`{${token.arg}} is used both as ${types[token.arg]} and as ${type}`);
    types[token.arg] = type;
  }
  return types;
}

/** Whether a value only picks a form of the same words, which another language may not need. */
function isOnlyGrammar(name, english) {
  const showsNumber = (token) =>
    token.type !== "plural" ||
    token.cases.some(({ tokens }) => tokens.some(({ type }) => type === "octothorpe"));
  return name === "isOpening" || !tokensOf(english).some((token) => token.arg === name && showsNumber(token));
}

function compareValues(english, text) {
  const [wanted, found] = [valuesOf(english), valuesOf(text)];
  for (const name of Object.keys({ ...wanted, ...found })) {
    if (!(name in found) && isOnlyGrammar(name, english)) continue;
    if (!(name in found)) throw new Error(`the value {${name}} is missing`);
    if (!(name in wanted)) throw new Error(`the value {${name}} is spare`);
    if (found[name] !== wanted[name])
      throw new Error(`the value {${name}} must be ${wanted[name]}, not ${found[name]}`);
  }
}

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçďéƒĝĥíĵķĺɱñóþɋŕšťúṽŵẋýžÁƁÇĎÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŤÚṼŴẊÝŽ";

/** Accents every letter, and makes the words 40% longer by repeating their last letters. */
export function pseudoOf(text) {
  let [result, at, owed] = ["", 0, 0];
  const stretch = (_, word, rest) => {
    owed += 0.4 * (word.length + rest.length);
    const extra = Math.max(0, Math.round(owed));
    owed -= extra;
    return (
      [...word, ...word.at(-1).repeat(extra)].map((letter) => ACCENTED[PLAIN.indexOf(letter)]).join("") + rest
    );
  };
  for (const { ctx } of tokensOf(text).filter(({ type }) => type === "content")) {
    result += text.slice(at, ctx.offset) + ctx.text.replace(/([a-z]+)([^a-z]*)/gi, stretch);
    at = ctx.offset + ctx.text.length;
  }
  return result + text.slice(at);
}

const textsIn = (file) => Object.fromEntries(Object.entries(readJson(file)).filter(([id]) => id[0] !== "@"));

function textsOf(folder, language, isPseudo, path, english, { problems, missing }) {
  const file = join(folder, language, path);
  const texts = existsSync(file) ? textsIn(file) : {};
  for (const id of Object.keys({ ...english, ...texts })) {
    try {
      if (!(id in english)) throw new Error("English has no such message");
      if (isPseudo) texts[id] = pseudoOf(english[id]);
      if (!(id in texts))
        missing.push(`messages/${language}/${path}, message "${id}": the message is missing`);
      texts[id] ??= english[id];
      compareValues(english[id], texts[id]);
    } catch (error) {
      problems.push(`messages/${language}/${path}, message "${id}": ${error.message}`);
    }
  }
  return texts;
}

/**
 * A part is one file of messages. It has a `name`, an `owner`, and `texts` by language and then by id.
 * English stands in for the messages that are `missing`.
 */
export function readCatalogue(folder) {
  const languages = readJson(join(folder, "languages.json"));
  const [parts, problems, missing] = [[], [], []];
  for (const owner of Object.keys(OWNERS).filter((each) => existsSync(join(folder, "en", each))))
    for (const file of readdirSync(join(folder, "en", owner)).sort()) {
      const [name, path] = [basename(file, ".json"), `${owner}/${file}`];
      if (parts.some((part) => part.name === name)) problems.push(`Two files of messages are named ${file}.`);
      const english = textsIn(join(folder, "en", path));
      const texts = Object.entries(languages).map(([language, { isPseudo }]) => [
        language,
        textsOf(folder, language, isPseudo, path, english, { problems, missing }),
      ]);
      parts.push({ name, owner, texts: Object.fromEntries(texts) });
    }
  return { languages, parts, problems, missing };
}

/** The part "table-form" is spoken as `tableFormWords`. */
export function variableOf(name) {
  return name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
}
