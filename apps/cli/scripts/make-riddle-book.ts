// Picks a book of dailies: "riddles" or "twists". A released day must never change, so a test pins what this wrote.
// Dealt riddles are kept in a cache, and a run that was stopped goes on from there.
import assert from "node:assert/strict";
import { once } from "node:events";
import { appendFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { isMainThread, Worker, workerData } from "node:worker_threads";
import { range } from "../../../packages/engine/src/core/numbers.ts";
import { Random } from "../../../packages/engine/src/core/random.ts";
import { dayAtPlace } from "../../../packages/engine/src/fireball/riddles/book-entry.ts";
import { shapeOf } from "../../../packages/engine/src/fireball/riddles/turned.ts";
import { RECIPES } from "./book-recipes.ts";

const [name = "riddles"] = isMainThread ? process.argv.slice(2) : [workerData.name];
const recipe =
  RECIPES[name] ?? assert.fail(`There is no book "${name}". Choose ${Object.keys(RECIPES).join(" or ")}.`);
const KINDS = Object.keys(recipe.candidates);

/** Empty it after a change to how riddles are dealt. */
const CACHE = "node_modules/.cache/riddle-book";

const seedsOf = (kind: string): string[] =>
  range(1, recipe.candidates[kind]).map((number) => `book ${kind} ${number}`);

/** By seed, each riddle that has been dealt. */
function readCache(): Map<string, string> {
  const text = readdirSync(CACHE).map((file) => readFileSync(`${CACHE}/${file}`, "utf8"));
  const lines = text.join("").split("\n").filter(Boolean);
  return new Map(lines.map((line) => JSON.parse(line)));
}

function dealIntoCache({ kind, seeds, file }: { kind: string; seeds: string[]; file: string }): void {
  for (const seed of seeds) appendFileSync(file, `${JSON.stringify([seed, recipe.deal(kind, seed)])}\n`);
}

async function dealWhatIsMissing(): Promise<void> {
  mkdirSync(CACHE, { recursive: true });
  const dealt = readCache();
  const cores = availableParallelism();
  for (const kind of KINDS) {
    const missing = seedsOf(kind).filter((seed) => !dealt.has(seed));
    console.log(`Dealing ${missing.length} riddles (${kind})…`);
    const workers = range(0, cores - 1).map((core) => {
      const seeds = missing.filter((_, at) => at % cores === core);
      return new Worker(new URL(import.meta.url), {
        workerData: { name, kind, seeds, file: `${CACHE}/${core}` },
      });
    });
    await Promise.all(workers.map((worker) => once(worker, "exit")));
  }
}

/** The most interesting riddles, each of another shape. They are shuffled, so that the last year is as good as the first. */
function choose(kind: string, wanted: number, dealt: Map<string, string>, used: Set<string>): string[] {
  const candidates = seedsOf(kind).map((seed) => {
    const entry = dealt.get(seed) ?? assert.fail(`"${seed}" was not dealt.`);
    const riddle = recipe.read(entry, kind);
    return { entry, shape: shapeOf(riddle), interest: recipe.interestOf(riddle) };
  });
  const distinct = candidates
    .toSorted((a, b) => b.interest - a.interest)
    .filter(
      ({ shape }, at, all) => !used.has(shape) && all.findIndex((other) => other.shape === shape) === at,
    );
  assert(distinct.length >= wanted, `Only ${distinct.length} riddles (${kind}) differ, and ${wanted} must.`);
  const chosen = distinct.slice(0, wanted);
  for (const { shape } of chosen) used.add(shape);
  const median = (riddles: typeof chosen): string | undefined =>
    riddles[riddles.length >> 1]?.interest.toFixed(2);
  console.log(
    `${kind}: ${wanted} of ${distinct.length} shapes, with a median interest of ${median(chosen)} against ${median(distinct)}.`,
  );
  return new Random(`book ${kind}`).sample(chosen, wanted).map(({ entry }) => entry);
}

function writeBook(): void {
  const dealt = readCache();
  const used = new Set<string>();
  const kinds = range(0, recipe.days - 1).map((place) => recipe.kindOfDay(dayAtPlace(place)));
  const piles = new Map(
    KINDS.map((kind) => [kind, choose(kind, kinds.filter((each) => each === kind).length, dealt, used)]),
  );
  const days = kinds.map((kind) => piles.get(kind)?.pop());
  const weeks = range(0, recipe.days / 7 - 1).map((week) =>
    recipe.writeWeek(days.slice(week * 7, week * 7 + 7)),
  );
  writeFileSync(
    `../../packages/engine/src/fireball/${name}/book-weeks.ts`,
    `// Made by \`npm run riddle-book\`; never edit. Each line is a week from Friday, written as ${recipe.format} says.
export const BOOK_WEEKS: readonly string[] = [
${weeks.map((week) => `  "${week}",\n`).join("")}];
`,
  );
}

if (isMainThread) {
  await dealWhatIsMissing();
  writeBook();
} else {
  dealIntoCache(workerData);
}
