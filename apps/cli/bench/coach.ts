import assert from "node:assert/strict";
import { range, sum } from "../../../packages/engine/src/core/numbers.ts";
import { Random } from "../../../packages/engine/src/core/random.ts";
import { unwrap } from "../../../packages/engine/src/core/result.ts";
import { fly, flyAll } from "../../../packages/engine/src/fireball/flight.ts";
import { fireballGame } from "../../../packages/engine/src/fireball/game.ts";
import { dealer } from "../../../packages/engine/src/fireball/generate.ts";
import { cannonsOf } from "../../../packages/engine/src/fireball/geometry.ts";
import { LEVEL_NAMES, LEVELS } from "../../../packages/engine/src/fireball/levels.ts";
import { parseFireballOptions } from "../../../packages/engine/src/fireball/options.ts";
import { type Problem, solve } from "../../../packages/engine/src/fireball/positions.ts";
import { isRange } from "../../../packages/engine/src/fireball/post-count.ts";
import { runJob } from "../../../packages/engine/src/play/session/jobs.ts";
import { GameStore } from "../../../packages/engine/src/play/session/store.ts";
import { solvePlainly } from "./baseline.ts";
import { cpuTimed, ms, percentile, printTable, timed } from "./measure.ts";

export function puzzles(options, count: number, seed = "bench") {
  const deal = dealer(unwrap(parseFireballOptions(options)), seed);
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

export function bouncesOnly(puzzle, count: number): Problem {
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
  // The baseline knows nothing of ranges.
  const levels = LEVEL_NAMES.filter((level) => !isRange(LEVELS[level].postCount));
  const games = levels.flatMap((level) => puzzles({ level }, 5)).flatMap(played);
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

export function dealing(): void {
  const rows = LEVEL_NAMES.map((level) => {
    const times = range(1, 200).map((seed) => cpuTimed(() => puzzles({ level }, 1, `${seed}`))[0]);
    return [level, ms(percentile(times, 0.5)), ms(percentile(times, 1))];
  });
  printTable("Dealing a fair puzzle, on 200 seeds", [["level", "median", "slowest"], ...rows]);
}

/** The games reviewed have eight shots picked at random, which the book does not help with. */
export function endings(): void {
  const rows = LEVEL_NAMES.map((level) => {
    const times = puzzles({ level }, 20, "endings").map((puzzle, game) => {
      const store = new GameStore(fireballGame, puzzle);
      const contexts = new Random(`${game}`).sample(cannonsOf(puzzle.size), 8).flatMap((cannon) => {
        const before = store.view;
        const shot = unwrap(store.play({ kind: "fire", cannon })).shots[before.shots.length];
        return shot ? { ...before, shot } : [];
      });
      const view = unwrap(store.play({ kind: "give-up" }));
      const [par] = timed(() => runJob({ name: "par", view }));
      const shots = contexts.map((context) => timed(() => runJob({ name: "shotReview", view: context }))[0]);
      return [par, shots[0], sum(shots) + timed(() => runJob({ name: "certainty", view }))[0]];
    });
    const column = (at: number, share: number): string =>
      ms(
        percentile(
          times.map((each) => each[at]),
          share,
        ),
      );
    return [level, column(0, 0.5), column(0, 1), column(1, 1), column(2, 0.5), column(2, 1)];
  });
  printTable("Par and the review", [
    ["level", "median par", "slowest par", "slowest first shot", "median review", "slowest review"],
    ...rows,
  ]);
}
