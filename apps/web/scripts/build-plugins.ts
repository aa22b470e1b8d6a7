import { appendFileSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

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
      const scripts = [...needed].flatMap(({ code, fileName }) => {
        const words = bundle[fileName.replace(/js$/, "en.js")];
        return words?.type === "asset" ? [code, words.source] : [code];
      });
      const kilobytes = scripts.reduce((total, script) => total + gzipSync(script).length, 0) / 1000;
      const report = `Script before the first game, with its words: ${kilobytes.toFixed(1)} kB gzipped, of ${MOST_KILOBYTES} allowed.`;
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
