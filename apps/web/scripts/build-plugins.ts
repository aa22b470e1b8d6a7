import { appendFileSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import languages from "../../../messages/languages.json" with { type: "json" };

const MOST_KILOBYTES = 175;

const POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'";

/** Tags for the built page only: the dev server needs inline scripts, and only a build knows its address. */
export function headTags(siteAddress: string): Plugin {
  return {
    name: "head-tags",
    apply: "build",
    transformIndexHtml: () => [
      {
        tag: "meta",
        attrs: { "http-equiv": "Content-Security-Policy", content: POLICY },
        injectTo: "head-prepend",
      },
      {
        tag: "meta",
        attrs: { property: "og:image", content: `${siteAddress}preview.png` },
        injectTo: "head",
      },
    ],
  };
}

/** Reports the script that must load before the first game, and fails the build if it is too much. */
export function scriptBudget(): Plugin {
  return {
    name: "script-budget",
    apply: "build",
    writeBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const needed = new Set(chunks.filter(({ isEntry }) => isEntry));
      for (const { imports } of needed)
        for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
      const sizeOf = (text: string | Uint8Array): number => gzipSync(text).length / 1000;
      const code = [...needed].reduce((total, chunk) => total + sizeOf(chunk.code), 0);
      const sizeIn = (language: string): number =>
        [...needed].reduce((total, { fileName }) => {
          const words = bundle[fileName.replace(/js$/, `${language}.js`)];
          return total + (words?.type === "asset" ? sizeOf(words.source) : 0);
        }, code);
      const offered = Object.entries(languages).flatMap(([language, about]) =>
        "name" in about ? language : [],
      );
      const kilobytes = Math.max(...offered.map(sizeIn));
      const sizes = offered.map((language) => `${language} ${sizeIn(language).toFixed(1)}`).join(", ");
      const report = `Script before the first game, with its words, in kB gzipped: ${sizes}, of ${MOST_KILOBYTES} allowed.`;
      if (kilobytes > MOST_KILOBYTES) this.error(report);
      console.log(report);
    },
  };
}

/** The service worker is built after Vite has made its list of licences. */
export function workboxLicence(): Plugin {
  const resolveFrom = (from: string, name: string): string => createRequire(from).resolve(name);
  return {
    name: "workbox-licence",
    apply: "build",
    writeBundle({ dir = "" }) {
      const builder = resolveFrom(resolveFrom(import.meta.url, "vite-plugin-pwa"), "workbox-build");
      const text = readFileSync(resolveFrom(builder, "workbox-core/LICENSE"), "utf8");
      appendFileSync(join(dir, "licences.txt"), `\n## workbox (MIT)\n\n${text}`);
    },
  };
}

/** The fonts come in through the styles, where Vite's own list of licences does not look. */
export function fontLicences(): Plugin {
  const { resolve } = createRequire(import.meta.url);
  return {
    name: "font-licences",
    generateBundle() {
      const texts = ["@fontsource-variable/inter", "@fontsource/fraunces"].map((font) =>
        readFileSync(resolve(`${font}/LICENSE`), "utf8"),
      );
      this.emitFile({ type: "asset", fileName: "font-licences.txt", source: texts.join("\n\n") });
    },
  };
}
