import { once } from "node:events";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import type { Problem, Result, Solution } from "@tinderbox/engine/play";
import { currentLanguage, mostPosts } from "@tinderbox/engine/play";
import { type Solved, solveNext } from "./solve-share.ts";

/** Each thread has a heap of its own, and three keep the process within 200 MB. */
const MOST_THREADS = 3;

const TAIL = 16;

/** In order, but the last few with the most posts first, so that no thread is left alone with a long one. */
function workOrder(problems: readonly Problem[]): [number, Problem][] {
  const entries = [...problems.entries()];
  const tail = entries.splice(-TAIL).sort(([, a], [, b]) => mostPosts(b.postCount) - mostPosts(a.postCount));
  return [...entries, ...tail];
}

/** Threads that start up while the file is being read. Until they get work, they keep nothing waiting. */
export function startHelpers(buildFolder: string): Worker[] {
  return Array.from({ length: Math.min(MOST_THREADS, availableParallelism()) - 1 }, () => {
    const helper = new Worker(join(buildFolder, "solve-worker.js"));
    helper.unref();
    return helper;
  });
}

/** The solutions in order. This thread works too, and each takes the next unclaimed problem. */
export async function* solveAll(
  problems: readonly Problem[],
  helpers: readonly Worker[],
): AsyncGenerator<Result<Solution>> {
  const work = {
    problems: workOrder(problems),
    taken: new Int32Array(new SharedArrayBuffer(4)),
    language: currentLanguage(),
  };
  const ready = new Map<number, Result<Solution>>();
  const arrivals = new EventTarget();
  for (const helper of helpers) {
    helper.ref();
    helper.postMessage(work);
    helper.on("message", (solved: Solved) => {
      ready.set(...solved);
      arrivals.dispatchEvent(new Event("solved"));
    });
  }

  try {
    for (let index = 0; index < problems.length; ) {
      const solution = ready.get(index);
      if (solution !== undefined) {
        ready.delete(index++);
        yield solution;
        continue;
      }
      const solved = solveNext(work);
      if (solved !== null) ready.set(...solved);
      await (solved === null ? once(arrivals, "solved") : setImmediate());
    }
  } finally {
    for (const helper of helpers) void helper.terminate();
  }
}
