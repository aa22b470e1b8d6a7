import { range, sum } from "../../../packages/engine/src/core/numbers.ts";
import { Random } from "../../../packages/engine/src/core/random.ts";
import { unwrap } from "../../../packages/engine/src/core/result.ts";
import { fireballGame } from "../../../packages/engine/src/fireball/game.ts";
import { cannonsOf } from "../../../packages/engine/src/fireball/geometry.ts";
import { movesFor } from "../../../packages/engine/src/fireball/hints/follow.ts";
import { LEVEL_NAMES } from "../../../packages/engine/src/fireball/levels.ts";
import { FIREBALL_RULES_NAMES } from "../../../packages/engine/src/fireball/rule-sets.ts";
import { runJob } from "../../../packages/engine/src/play/session/jobs.ts";
import { GameStore } from "../../../packages/engine/src/play/session/store.ts";
import { bouncesOnly, puzzles } from "./coach.ts";
import { cpuTimed, ms, percentile, printTable } from "./measure.ts";
import { RIDDLE_KINDS } from "./riddles.ts";

function openedWith(puzzle, cannons) {
  const store = new GameStore(fireballGame, puzzle);
  for (const cannon of cannons) store.play({ kind: "fire", cannon });
  return store;
}

function nextHint({ view }) {
  const [time, hint] = cpuTimed(() => unwrap(runJob({ name: "hint", view })));
  return { time, ...hint };
}

/** Plays a puzzle by applying every hint, and returns the finished view and each hint with its time. */
function followHints(puzzle, opening = []) {
  const store = openedWith(puzzle, opening);
  const given = [];
  while (!store.view.isOver) {
    const hint = nextHint(store);
    given.push(hint);
    for (const move of movesFor(hint, store.view)) unwrap(store.play(move));
    if (hint.kind === "answer" || hint.kind === "guess") unwrap(store.play({ kind: "answer" }));
  }
  return { given, view: store.view };
}

const HEADS = [
  "solved",
  "median pages",
  "most pages",
  "ideas",
  "steps",
  "bare counts",
  "idea, 95th percentile",
  "slowest idea",
  "median hint",
  "hint, 95th percentile",
  "slowest hint",
];

function figuresOf(games): (string | number)[] {
  const all = games.flatMap(({ given }) => given);
  const ofKind = (wanted: string) => all.filter(({ kind }) => kind === wanted);
  const pages = games.map(({ given }) => sum(given.map((hint) => hint.pages.length)));
  const timeAt = (some, share: number): string =>
    ms(
      percentile(
        some.map(({ time }) => time),
        share,
      ),
    );
  return [
    `${games.filter(({ view }) => view.ending === "solved").length} of ${games.length}`,
    percentile(pages, 0.5),
    percentile(pages, 1),
    ...["idea", "steps", "count"].map((kind) => ofKind(kind).length),
    timeAt(ofKind("idea"), 0.95),
    timeAt(ofKind("idea"), 1),
    timeAt(all, 0.5),
    timeAt(all, 0.95),
    timeAt(all, 1),
  ];
}

export function hints(): void {
  const rows = FIREBALL_RULES_NAMES.flatMap((rules) =>
    LEVEL_NAMES.map((level) => {
      const games = puzzles({ level, rules }, level === "fog" ? 20 : 50).map((puzzle) => followHints(puzzle));
      const shots = sum(games.map(({ view }) => view.shots.length)) / games.length;
      return [rules, level, shots.toFixed(1), ...figuresOf(games)];
    }),
  );
  printTable("Following the hints", [["rules", "level", "mean shots", ...HEADS], ...rows]);

  const lateRows = LEVEL_NAMES.map((level) => {
    const games = puzzles({ level }, 20).map((puzzle, game) =>
      followHints(puzzle, new Random(`${game}`).sample(cannonsOf(puzzle.size), 6)),
    );
    return [level, ...figuresOf(games)];
  });
  printTable("Following the hints after six shots at random", [["level", ...HEADS], ...lateRows]);

  const bounceRows = [2, 4, 6, 8, 10].map((count) => {
    const times = puzzles({ level: "fog" }, 10).map((puzzle) => {
      const opening = bouncesOnly(puzzle, count).shots.map(({ cannon }) => cannon);
      return nextHint(openedWith(puzzle, opening)).time;
    });
    return [count, ms(percentile(times, 0.5)), ms(percentile(times, 1))];
  });
  printTable("A hint in fog after shots at random that all came back", [
    ["shots", "median", "slowest"],
    ...bounceRows,
  ]);
}

export function riddleHints(): void {
  const rows = RIDDLE_KINDS.map(([kind, deal]) => [
    kind,
    ...figuresOf(range(1, 20).map((seed) => followHints(deal(seed)))),
  ]);
  printTable("Following the hints in riddles", [["kind", ...HEADS], ...rows]);
}
