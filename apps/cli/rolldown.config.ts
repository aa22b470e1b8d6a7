// Bundles the command into dist/, so that the installed package needs no dependencies.
// Rolldown keeps top-level constants constant, which the solver's speed depends on.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin } from "rolldown";

/** Some packages name their licence and ship no text of it. The terms are then the same as this project's own. */
function standardNotice(name: string, license: string, author?: string | { name: string }): string {
  if (license !== "MIT") throw new Error(`${name} ships no text of its licence, ${license}.`);
  const holder = typeof author === "object" ? author.name : (author ?? `the authors of ${name}`);
  return readFileSync(new URL("../../LICENSE", import.meta.url), "utf8").replace(
    /^Copyright.*/m,
    `Copyright (c) ${holder}`,
  );
}

/** The bundled packages' licences ask to travel with their code. */
const licences: Plugin = {
  name: "licences",
  generateBundle() {
    const packages = [...this.getModuleIds()].map((id) =>
      /^.*node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+)/.exec(id),
    );
    const folders = new Map(packages.flatMap((match) => (match ? [[match[1], match[0]] as const] : [])));
    const notices = [...folders].sort().map(([name, folder]) => {
      const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
      const { license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
      return `# ${name} (${license})\n\n${file ? readFileSync(join(folder, file), "utf8") : standardNotice(name, license, author)}`;
    });
    this.emitFile({ type: "asset", fileName: "licences.txt", source: notices.join("\n") });
  },
};

/** The parts of the engine that the command loads only when it needs them, with the modules that import them. */
const RIDDLE_BOOK = /engine.src.*((riddles|twists).book|riddles.laps|session.(book-)?jobs\.ts)/;
const COURSE =
  /engine.src.(play.course.(?!how-to-play|bounce-pages|outline|place)|words.(sources.)?course-(?!outline))/;

/** One plain import would undo that without a sign. */
const loadsLate: Plugin = {
  name: "loads-late",
  generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
    const needed = new Set(chunks.filter(({ name }) => ["tinderbox", "full-screen"].includes(name)));
    for (const { imports, name } of needed) {
      if (name === "riddle-book" || name === "course-boards") this.error(`Every game loads ${name}.`);
      for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
    }
  },
};

export default defineConfig({
  input: {
    tinderbox: "src/main.ts",
    "coach-worker": "src/workers/coach-worker.ts",
    "solve-worker": "src/workers/solve-worker.ts",
  },
  preserveEntrySignatures: false,
  platform: "node",
  transform: {
    target: "node20",
    define: { "process.env.NODE_ENV": '"production"' },
  },
  plugins: [
    licences,
    loadsLate,
    {
      // Ink imports these only when DEV=true, but a bundler follows the import regardless.
      name: "without-ink-devtools",
      load: (id) => (/ink[\\/]build[\\/]devtools\.js$/.test(id) ? "" : null),
    },
  ],
  output: {
    dir: "dist",
    cleanDir: true,
    minify: true,
    // Every file costs start-up time, so most of the engine is one. Ink gets its own, for full-screen play only.
    codeSplitting: {
      includeDependenciesRecursively: false,
      groups: [
        { name: "riddle-book", test: RIDDLE_BOOK },
        { name: "course-boards", test: COURSE },
        {
          name: "engine",
          test: /packages.engine(?!.src.words.languages)|valibot|pure-rand|@scure|@messageformat|fnv1a/,
        },
      ],
    },
  },
});
