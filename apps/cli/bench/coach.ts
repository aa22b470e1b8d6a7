import assert from "node:assert/strict";
import {
  dealer,
  fireballGame,
  fly,
  flyAll,
  GameStore,
  LEVEL_NAMES,
  movesFor,
  type Problem,
  parseFireballOptions,
  Random,
  range,
  runJob,
  solve,
  sum,
  unwrap,
} from "@tinderbox/engine/play";
import { solvePlainly } from "./baseline.ts";
import { ms, percentile, printTable, timed } from "./measure.ts";

function puzzles(options, count: number) {
  const deal = dealer(unwrap(parseFireballOptions(options)), "bench");
  return range(1, count).map(() => unwrap(deal()));
}

const problemOf = ({ rules, size, posts }, shots): Problem => ({
  rules,
  size,
  postCount: posts.length,
  shots,
  isFair: false,
});

/** Every position of a game in which the coach picks the shots. */
function played(puzzle): Problem[] {
  const problems = [problemOf(puzzle, [])];
  for (;;) {
    const { shots } = problems.at(-1);
    const { bestShot } = unwrap(solve(problems.at(-1)));
    if (bestShot === null) return problems;
    problems.push(problemOf(puzzle, [...shots, fly(puzzle, bestShot)]));
  }
}

function bouncesOnly(puzzle, count: number): Problem {
  const bounces = flyAll(puzzle).filter(({ result }) => result === "back");
  return problemOf(puzzle, new Random("bounces").sample(bounces, Math.min(count, bounces.length)));
}

function compare(name: string, problems: readonly Problem[]): string[] {
  const [slow, wanted] = timed(() => problems.map(solvePlainly));
  const [fast, found] = timed(() => problems.map((problem) => unwrap(solve(problem))));
  found.forEach(({ layouts, cells, shotBits }, index) => {
    assert.deepEqual([layouts, Object.values(cells)], [wanted[index].layouts, wanted[index].cells]);
    assert.ok(
      Object.values(shotBits).every((bits, cannon) => Math.abs(bits - wanted[index].bits[cannon]) < 1e-9),
    );
  });
  return [name, `${problems.length}`, ms(slow), ms(fast), `${(slow / fast).toFixed(1)}×`];
}

export function solver(): void {
  const games = LEVEL_NAMES.flatMap((level) => puzzles({ level }, 5)).flatMap(played);
  const bounces = ["classic", "hard", "expert"].flatMap((level) =>
    puzzles({ level }, 2).map((puzzle, index) => bouncesOnly(puzzle, [2, 9][index])),
  );
  for (const problem of games.slice(0, 60)) solvePlainly(problem);
  printTable("The solver on one thread, against plain path branching", [
    ["positions", "count", "baseline", "solver", "ratio"],
    compare("from played games", games),
    compare("only bounces so far", bounces),
  ]);
}

export function growth(): void {
  const posts = range(3, 8);
  const afterOneBounce = (size: number, postCount: number): string => {
    const problem = {
      rules: "fireball",
      size,
      postCount,
      shots: [{ cannon: "top-D", result: "back" }],
      isFair: false,
    } as const;
    const [time, solution] = timed(() => solve(problem));
    return solution.ok ? ms(time) : `too many (${ms(time)})`;
  };
  printTable("Solving after one bounce, by size and posts", [
    ["size", ...posts.map((count) => `${count} posts`)],
    ...[6, 8, 10, 12].map((size) => [size, ...posts.map((count) => afterOneBounce(size, count))]),
  ]);
}

export function hints(): void {
  const rows = LEVEL_NAMES.map((level) => {
    const times: number[] = [];
    const ends = puzzles({ level }, 20).map((puzzle) => {
      const store = new GameStore(fireballGame, puzzle);
      for (;;) {
        const [time, hint] = timed(() => unwrap(runJob({ name: "hint", view: store.view })));
        times.push(time);
        for (const move of movesFor(hint, store.view)) store.play(move);
        if (hint.kind === "answer" || hint.kind === "guess") return unwrap(store.play({ kind: "answer" }));
      }
    });
    const shots = sum(ends.map((view) => view.shots.length)) / ends.length;
    const solved = ends.filter(({ ending }) => ending === "solved").length;
    return [
      level,
      `${solved} of ${ends.length}`,
      shots.toFixed(1),
      ...[0.5, 0.95, 1].map((share) => ms(percentile(times, share))),
    ];
  });
  printTable("Following the hints", [
    ["level", "solved", "mean shots", "median hint", "95th percentile", "slowest"],
    ...rows,
  ]);
}
