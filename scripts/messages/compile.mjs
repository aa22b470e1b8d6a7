// Compiles the catalogues into typed modules, in each package's src/words/, which git ignores.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import MessageFormat from "@messageformat/core";
import { OWNERS, readCatalogue, valuesOf, variableOf } from "./catalogue.mjs";

const GENERATED = "// Made from messages/ by `npm run messages`. Do not edit it.\n";

/** Stands for the language's plural rule, which comes from `Intl` at run time. */
function category() {}

const compiler = new MessageFormat(category, {
  strict: true,
  // Only the call is compiled. The engine's core/words.ts has the function.
  customFormatters: { number() {} },
});

function compileMessage(text) {
  return String(compiler.compile(text)).replace(/^\(\) => /, "");
}

/** The source of a `CompiledPart`, which imports nothing. */
export function compilePart({ parts }, part, language) {
  const texts = { ...part.texts[language] };
  const hasCannons = Object.values(texts).some((text) => /Cannon/.test(Object.values(valuesOf(text))));
  if (hasCannons) texts.$cannon = parts.find(({ name }) => name === "names").texts[language].cannon;
  const lines = Object.entries(texts).map(
    ([id, text]) => `  ${JSON.stringify(id)}: ${compileMessage(text)},\n`,
  );
  return `({ plural, select, strictNumber, number, category }) => ({\n${lines.join("")}})`;
}

/** A module whose default export holds these parts, by name. */
export function compileParts(catalogue, parts, language) {
  const entries = parts.map(
    (part) => `${JSON.stringify(part.name)}: ${compilePart(catalogue, part, language)},\n`,
  );
  return `export default {\n${entries.join("")}};\n`;
}

function typedModule({ name, owner, texts }) {
  const members = Object.entries(texts.en).map(([id, text]) => {
    const values = Object.entries(valuesOf(text)).map(([value, type]) => `readonly ${value}: ${type}`);
    const parameter = values.length === 0 ? "" : `values: { ${values.join("; ")} }`;
    return `  /** ${text.replaceAll("*/", "* /")} */\n  readonly ${id}: (${parameter}) => Said;\n`;
  });
  const [runtime, board] =
    owner === "engine"
      ? ["../core/words.ts", "../fireball/geometry.ts"]
      : ["@tinderbox/engine/play", "@tinderbox/engine/play"];
  return `// @ts-nocheck
import { type Message, messagesOf, wordsOf } from "${runtime}";
import type { Cannon, Cell } from "${board}";
import { source } from "./sources/${name}.ts";

export interface Part<Said> {
${members.join("")}}

export const ${variableOf(name)}Words: Part<string> = /* @__PURE__ */ wordsOf("${name}", source);
export const ${variableOf(name)}Messages: Part<Message> = /* @__PURE__ */ messagesOf("${name}", source);
`;
}

function modulesOf(catalogue, owner) {
  const parts = catalogue.parts.filter((part) => part.owner === owner);
  const others = Object.keys(catalogue.languages).filter((language) => language !== "en");
  const loaders = others.map((language) => `"${language}": () => import("./languages/${language}.ts")`);
  const locales = Object.entries(catalogue.languages).map(([language, { locale }]) => [language, locale]);
  const modules = new Map([
    ["load.ts", `// @ts-nocheck\nexport const load: any = (language) => ({ ${loaders} })[language]();\n`],
  ]);
  const names = Object.entries(catalogue.languages).map(([language, { name }]) => [language, name]);
  const constant = (name, pairs) => `export const ${name} = ${JSON.stringify(Object.fromEntries(pairs))};\n`;
  if (owner === "engine") modules.set("locales.ts", constant("LOCALES", locales) + constant("NAMES", names));
  for (const language of others)
    modules.set(`languages/${language}.ts`, `// @ts-nocheck\n${compileParts(catalogue, parts, language)}`);
  for (const part of parts) {
    const source = `export const source: any = { load, english: ${compilePart(catalogue, part, "en")} };\n`;
    modules.set(`sources/${part.name}.ts`, `// @ts-nocheck\nimport { load } from "../load.ts";\n${source}`);
    modules.set(`${part.name}.ts`, typedModule(part));
  }
  return modules;
}

/** Leaves an unchanged file alone, and swaps a changed one whole, since other builds may be reading it. */
function update(file, text) {
  if (existsSync(file) && readFileSync(file, "utf8") === text) return;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.${process.pid}`, text);
  renameSync(`${file}.${process.pid}`, file);
}

/** Returns what is wrong with the catalogues. It writes nothing unless that is nothing. */
export function compileMessages(root) {
  const catalogue = readCatalogue(join(root, "messages"));
  if (catalogue.problems.length > 0) return catalogue.problems;
  for (const [owner, source] of Object.entries(OWNERS)) {
    const folder = join(root, source, "words");
    const modules = modulesOf(catalogue, owner);
    for (const [path, text] of modules) update(join(folder, path), GENERATED + text);
    for (const path of readdirSync(folder, { recursive: true }))
      if (path.endsWith(".ts") && !modules.has(path.replaceAll("\\", "/"))) rmSync(join(folder, path));
  }
  return [];
}
