// Picks the book of daily riddles. A released day must never change, so a test pins what this wrote.
// Dealt riddles are kept in a cache, and a run that was stopped goes on from there.
import assert from "node:assert/strict";
import { once } from "node:events";
import { appendFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { isMainThread, Worker, workerData } from "node:worker_threads";
import { range } from "../../../packages/engine/src/core/numbers.ts";
import { Random } from "../../../packages/engine/src/core/random.ts";
import { type Field, fly, turnsOf } from "../../../packages/engine/src/fireball/flight.ts";
import { cannonsOf, cellsOf, inReadingOrder } from "../../../packages/engine/src/fireball/geometry.ts";
import {
  BOOK_DAYS,
  dayAtPlace,
  readBookEntry,
  writeBookEntry,
} from "../../../packages/engine/src/fireball/riddles/book-entry.ts";
import { shotsForGrade } from "../../../packages/engine/src/fireball/riddles/choose-shots.ts";
import {
  GRADE_NAMES,
  GRADES,
  type Grade,
  gradeOfDay,
} from "../../../packages/engine/src/fireball/riddles/grades.ts";
import { interestOf } from "../../../packages/engine/src/fireball/riddles/interest.ts";
import { riddleOf } from "../../../packages/engine/src/fireball/riddles/riddle.ts";
import { shapeOf } from "../../../packages/engine/src/fireball/riddles/turned.ts";
import type { RiddlePuzzle } from "../../../packages/engine/src/fireball/state.ts";

/** How many riddles to choose among. */
const CANDIDATES: Readonly<Record<Grade, number>> = { easy: 1600, medium: 1000, hard: 560, expert: 220 };

/** Each try takes the most winding of this many layouts, which costs far less than dealing them all. */
const LAYOUTS_A_TRY = 4;

/** Empty it after a change to how riddles are dealt. */
const CACHE = "node_modules/.cache/riddle-book";

interface Order {
  readonly grade: Grade;
  readonly seed: string;
}

const ordersOf = (grade: Grade): Order[] =>
  range(1, CANDIDATES[grade]).map((number) => ({ grade, seed: `book ${grade} ${number}` }));

/** By seed, each riddle that has been dealt. */
function readCache(): Map<string, string> {
  const text = readdirSync(CACHE).map((file) => readFileSync(`${CACHE}/${file}`, "utf8"));
  const lines = text.join("").split("\n").filter(Boolean);
  return new Map(lines.map((line) => JSON.parse(line)));
}

/** How many cannons' balls turn twice or more. */
function windingOf(field: Field): number {
  return cannonsOf(field.size).filter((cannon) => turnsOf(field.size, fly(field, cannon)) >= 2).length;
}

function dealWinding({ grade, seed }: Order): RiddlePuzzle {
  const { size, postCount } = GRADES[grade];
  const random = new Random(seed);
  for (;;) {
    const field = range(1, LAYOUTS_A_TRY)
      .map(
        (): Field => ({
          rules: "fireball",
          size,
          posts: inReadingOrder(random.sample(cellsOf(size), postCount)),
        }),
      )
      .reduce((best, next) => (windingOf(next) > windingOf(best) ? next : best));
    const given = shotsForGrade(field, grade, random);
    if (given !== null) return riddleOf(field, given, grade);
  }
}

function dealIntoCache({ orders, file }: { orders: Order[]; file: string }): void {
  for (const order of orders)
    appendFileSync(file, `${JSON.stringify([order.seed, writeBookEntry(dealWinding(order))])}\n`);
}

async function dealWhatIsMissing(): Promise<void> {
  mkdirSync(CACHE, { recursive: true });
  const dealt = readCache();
  const cores = availableParallelism();
  for (const grade of GRADE_NAMES) {
    const missing = ordersOf(grade).filter(({ seed }) => !dealt.has(seed));
    console.log(`Dealing ${missing.length} ${grade} riddles…`);
    const workers = range(0, cores - 1).map((core) => {
      const orders = missing.filter((_, at) => at % cores === core);
      return new Worker(new URL(import.meta.url), { workerData: { orders, file: `${CACHE}/${core}` } });
    });
    await Promise.all(workers.map((worker) => once(worker, "exit")));
  }
}

/** The most interesting riddles, each of another shape. They are shuffled, so that the last year is as good as the first. */
function choose(grade: Grade, wanted: number, dealt: Map<string, string>): string[] {
  const candidates = ordersOf(grade).map(({ seed }) => {
    const entry = dealt.get(seed) ?? assert.fail(`"${seed}" was not dealt.`);
    const riddle = readBookEntry(entry, grade);
    return { entry, shape: shapeOf(riddle), interest: interestOf(riddle) };
  });
  const distinct = candidates
    .toSorted((a, b) => b.interest - a.interest)
    .filter(({ shape }, at, all) => all.findIndex((other) => other.shape === shape) === at);
  assert(distinct.length >= wanted, `Only ${distinct.length} ${grade} riddles differ, and ${wanted} must.`);
  const chosen = distinct.slice(0, wanted);
  const median = (riddles: typeof chosen): string | undefined =>
    riddles[riddles.length >> 1]?.interest.toFixed(2);
  console.log(
    `${grade}: ${wanted} of ${distinct.length} shapes, with a median interest of ${median(chosen)} against ${median(distinct)}.`,
  );
  return new Random(`book ${grade}`).sample(chosen, wanted).map(({ entry }) => entry);
}

function writeBook(): void {
  const dealt = readCache();
  const grades = range(0, BOOK_DAYS - 1).map((place) => gradeOfDay(dayAtPlace(place)));
  const piles = new Map(
    GRADE_NAMES.map((grade) => [grade, choose(grade, grades.filter((each) => each === grade).length, dealt)]),
  );
  const days = grades.map((grade) => piles.get(grade)?.pop());
  const weeks = range(0, BOOK_DAYS / 7 - 1).map((week) => days.slice(week * 7, week * 7 + 7).join(" "));
  writeFileSync(
    "../../packages/engine/src/fireball/riddles/book-weeks.ts",
    `// Made by \`npm run riddle-book\`; never edit. Each line is a week from Friday, written as book-entry.ts says.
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
