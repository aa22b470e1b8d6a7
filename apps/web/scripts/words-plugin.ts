// Gives each script of the site its words in a file of their own for each language: index-1a2b.js has index-1a2b.en.js.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { minifySync, type Plugin } from "vite";
import languages from "../../../messages/languages.json" with { type: "json" };
import { readCatalogue } from "../../../scripts/messages/catalogue.mjs";
import { compileParts } from "../../../scripts/messages/compile.mjs";
import { shortenIdsIn, withShortIds } from "./short-ids.ts";

const LANGUAGES = Object.keys(languages);

export const WORDS_WORKER = "words-worker.js";
export const WORD_FILES = LANGUAGES.map((language) => `**/*.${language}.js`);

const partIn = (moduleId: string): string | undefined =>
  /[\\/]words[\\/]sources[\\/](.+)\.ts$/.exec(moduleId)?.[1];

// Chromium remembers a failed import, so a second try needs another address.
const SOURCE = `
  let failures = 0;
  export const source = {
    load: (language) =>
      import(/* @vite-ignore */ import.meta.url.slice(0, -2) + language + ".js" + (failures ? "?" + failures : "")).catch((error) => {
        failures++;
        throw error;
      }),
  };`;

export function wordFiles(): Plugin {
  const catalogue = readCatalogue(fileURLToPath(new URL("../../../messages", import.meta.url)));

  function wordsOf(chunk: { moduleIds: string[] }): { language: string; code: string }[] {
    const names = chunk.moduleIds.map(partIn);
    const parts = catalogue.parts.filter(({ name }) => names.includes(name)).map(withShortIds);
    if (parts.length === 0) return [];
    return Object.keys(catalogue.languages).map((language) => ({
      language,
      code: compileParts(catalogue, parts, language),
    }));
  }

  return {
    name: "word-files",
    apply: "build",
    enforce: "pre",
    load: (id) => (partIn(id) === undefined ? null : SOURCE),
    transform: {
      filter: { id: { include: /\.tsx?$/, exclude: /node_modules/ } },
      handler: (code) => shortenIdsIn(code, catalogue.parts),
    },
    // A script's name must change with its words, since theirs follows from it.
    augmentChunkHash: (chunk) => JSON.stringify(wordsOf(chunk)),
    generateBundle(_, bundle) {
      for (const chunk of Object.values(bundle).filter((file) => file.type === "chunk"))
        for (const { language, code } of wordsOf(chunk)) {
          const fileName = chunk.fileName.replace(/js$/, `${language}.js`);
          this.emitFile({ type: "asset", fileName, source: minifySync(fileName, code).code });
        }
    },
  };
}

/** Writes the script with which the service worker keeps one language's words. */
export function wordsWorker(): Plugin {
  return {
    name: "words-worker",
    apply: "build",
    generateBundle: {
      // The coach's worker and its words join the bundle late.
      order: "post",
      handler(_, bundle) {
        const scripts = Object.keys(bundle).flatMap((name) => /^(.+)\.en\.js$/.exec(name)?.[1] ?? []);
        const lists = `const SCRIPTS = ${JSON.stringify(scripts)}, LANGUAGES = ${JSON.stringify(LANGUAGES)};`;
        const code = readFileSync(new URL(WORDS_WORKER, import.meta.url), "utf8");
        // The braces keep its names from the rest of the service worker.
        this.emitFile({ type: "asset", fileName: WORDS_WORKER, source: `{\n${lists}\n${code}}\n` });
      },
    },
  };
}
