import { type Language, type Problem, type Result, type Solution, solve } from "@tinderbox/engine/play";

/** A list of problems that several threads work through. `taken` counts those already claimed. */
export interface SharedWork {
  /** Each with its place in the file, in the order in which to solve them. */
  readonly problems: readonly (readonly [index: number, problem: Problem])[];
  readonly taken: Int32Array;
  readonly language: Language;
}

export type Solved = readonly [index: number, solution: Result<Solution>];

/** Claims the next problem and solves it; null when none is left. */
export function solveNext({ problems, taken }: SharedWork): Solved | null {
  const next = problems[Atomics.add(taken, 0, 1)];
  return next === undefined ? null : [next[0], solve(next[1])];
}
