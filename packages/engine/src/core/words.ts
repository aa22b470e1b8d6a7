// Says the messages of the catalogues in messages/. CONTRIBUTING.md shows how to add one.

import { plural, select } from "@messageformat/runtime";
import {
  currentLanguage,
  formatDate,
  formatNumber,
  type Language,
  listOf,
  pluralCategory,
  switchLanguage,
} from "./language.ts";

type Values = Readonly<Record<string, unknown>>;

/** What is to be said, as plain data. Its id is the part's name and the message's, as in "ideas.corner". */
export interface Message {
  readonly id: string;
  readonly values: Values;
}

/** A message that is said when it is needed, in the language of that moment. */
export type Words = () => string;

/** What compiled messages call. */
const RUNTIME = {
  plural,
  select,
  category: pluralCategory,
  strictNumber: (_: string, value: number, offset: number): string => formatNumber(value - offset),
  /** The style is a skeleton such as "::.00". */
  number: (value: number, _: string, style = ""): string => formatNumber(value, style.split("0").length - 1),
};

type Part = Readonly<Record<string, string | ((values: Values) => string)>>;
type CompiledPart = (runtime: typeof RUNTIME) => Part;

/** Where a part's messages come from. The site's build leaves English out, and loads it like any language. */
interface Source {
  readonly english?: CompiledPart;
  /** It may bring other parts too. */
  load(language: Language): Promise<{ readonly default: Readonly<Record<string, CompiledPart>> }>;
}

/** The parts that the code loaded so far can say. */
const sources = new Map<string, Source>();
/** By language and name. */
const parts = new Map<string, Part>();

function partOf(language: Language, name: string): Part | undefined {
  const key = `${language} ${name}`;
  const english = language === "en" && !parts.has(key) && sources.get(name)?.english;
  if (english) parts.set(key, english(RUNTIME));
  return parts.get(key);
}

/** Fetches the words of all the code that has been loaded. The site calls it after loading more. */
export async function loadWords(language: Language = currentLanguage()): Promise<void> {
  const known = sources.size;
  const missing = [...sources].filter(
    ([name, { english }]) => !parts.has(`${language} ${name}`) && !(language === "en" && english),
  );
  for (const script of await Promise.all(missing.map(([, source]) => source.load(language))))
    for (const [name, compiled] of Object.entries(script.default))
      if (!parts.has(`${language} ${name}`)) parts.set(`${language} ${name}`, compiled(RUNTIME));
  // More code may have come meanwhile.
  if (sources.size > known) await loadWords(language);
}

export async function setLanguage(language: Language): Promise<void> {
  await loadWords(language);
  switchLanguage(language);
}

/** A stretch of a message as it is said. The name of a cannon or a cell is a piece by itself. */
export interface Piece {
  readonly text: string;
  readonly cannon?: string;
  readonly cell?: string;
}

/** What to put in a sentence for a value. */
type Setter = (piece: Piece) => string;

/** Names the cannons in a value, writes a date, and joins a list. The end of the value's name says what it holds. */
function show(part: Part, name: string, value: unknown, set: Setter): unknown {
  if (typeof value !== "string" && !Array.isArray(value)) return value;
  if (name === "day") return formatDate(`${value}`);
  const items = (typeof value === "string" ? [value] : value).map((item) => {
    if (/(cells?|posts|cellChoices)$/i.test(name)) return set({ text: item, cell: item });
    if (!/cannons?$/i.test(name) || typeof part.$cannon !== "function") return item;
    const [side, lane] = item.split("-");
    return set({ text: part.$cannon({ side, lane }), cannon: item });
  });
  return listOf(items, /choices$/i.test(name) ? "or" : "and");
}

function sayWith({ id, values }: Message, set: Setter): string {
  const [name = "", key = ""] = id.split(".");
  const part = partOf(currentLanguage(), name);
  const compiled = part?.[key];
  if (part === undefined || compiled === undefined) throw new Error(`The message ${id} has not been loaded.`);
  if (typeof compiled === "string") return compiled;
  const shown: Record<string, unknown> = {};
  for (const each in values) shown[each] = show(part, each, values[each], set);
  return compiled(shown);
}

export function say(message: Message): string {
  return sayWith(message, ({ text }) => text);
}

/** Keeps what is said of each key, in each language. A board names all its pieces whenever it is built. */
export function saidOnce<Key extends string, Said>(sayOf: (key: Key) => Said): (key: Key) => Said {
  const kept: Partial<Record<Language, Map<Key, Said>>> = {};
  return (key) => {
    const said = kept[currentLanguage()] ?? new Map<Key, Said>();
    if (!said.has(key)) kept[currentLanguage()] = said.set(key, sayOf(key));
    return said.get(key) as Said;
  };
}

/** Says some sentences, for a screen that draws the cannons and cells in them. */
export function sayInPieces(messages: readonly Message[]): Piece[] {
  const names: Piece[] = [];
  // A name is tagged with its number, between two characters that no text contains. The tag follows
  // the name, because a list's last word can depend on how the name starts, as in Spanish.
  const tag: Setter = (name) => `${name.text}\0${names.push(name) - 1}\0`;
  const said = messages.map((message) => sayWith(message, tag)).join(" ");
  return [...said.matchAll(/([^\0]+)(?:\0(\d+)\0)?/g)].flatMap(([, text = "", number]): Piece[] => {
    const name = names[Number(number)];
    if (name === undefined) return [{ text }];
    const before = text.slice(0, -name.text.length);
    return before === "" ? [name] : [{ text: before }, name];
  });
}

/** A function for each message of a part. A proxy, so that the ids are not listed in the script once more. */
function functionsOf<Functions>(
  name: string,
  source: Source,
  finish: (message: Message) => unknown,
): Functions {
  sources.set(name, source);
  const get =
    (_: object, key: string | symbol) =>
    (values: Values = {}): unknown =>
      finish({ id: `${name}.${String(key)}`, values });
  return new Proxy({}, { get }) as Functions;
}

export function wordsOf<Functions>(name: string, source: Source): Functions {
  return functionsOf(name, source, say);
}

export function messagesOf<Functions>(name: string, source: Source): Functions {
  return functionsOf(name, source, (message) => message);
}
