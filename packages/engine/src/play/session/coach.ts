import type { Result } from "../../core/result.ts";
import { refuse } from "../../core/result.ts";
import { waitingWords } from "../../words/waiting.ts";
import type { Job, JobName, Report, Work } from "./jobs.ts";
import { WORK } from "./work.ts";

/** A Web Worker or a worker thread that runs `serveJob`. */
export interface CoachWorker {
  send(job: Job): void;
  stop(): void;
}

export type StartWorker = (listeners: { onReport(report: Report): void; onCrash(): void }) => CoachWorker;

/** Answers on this thread before `send` returns, for where nobody is kept waiting. It has no book of riddles. */
export const startInlineWorker: StartWorker = ({ onReport }) => ({
  send: <Name extends JobName>({ name, view }: Job<Name>) =>
    onReport({ answer: (WORK as Work)[name](view, (nodes) => onReport({ nodes })) }),
  stop() {},
});

interface PooledWorker {
  readonly worker: CoachWorker;
  /** Null while it is idle. */
  listener: ((report: Report) => void) | null;
}

const CRASHED = refuse("coach-failed", waitingWords.coachFailed);

/** Whether the worker broke, so that asking again may help. */
export function hasCrashed(answer: Result<unknown> | undefined): boolean {
  return answer === CRASHED;
}

/** A pool of workers that runs jobs off the main thread. Each job in hand has a worker of its own. */
export class Coach {
  readonly #startWorker: StartWorker;
  readonly #pool = new Set<PooledWorker>();
  #onIdle: (() => void)[] = [];

  constructor(startWorker: StartWorker) {
    this.#startWorker = startWorker;
  }

  /** Returns how to cancel. That ends the worker, since a busy one reads no messages. */
  ask<Name extends JobName>(job: Job<Name>, onReport: (report: Report<Name>) => void): () => void {
    const pooled = [...this.#pool].find(({ listener }) => listener === null) ?? this.#addWorker();
    const listener = (report: Report): void => {
      if (report.answer !== undefined) pooled.listener = null;
      onReport(report as Report<Name>);
      this.#noteIfIdle();
    };
    pooled.listener = listener;
    pooled.worker.send(job);
    return () => {
      if (pooled.listener === listener) this.#removeWorker(pooled);
    };
  }

  /** Settles once every job has been answered or cancelled. */
  whenIdle(): Promise<void> {
    return new Promise((resolve) => {
      this.#onIdle.push(resolve);
      this.#noteIfIdle();
    });
  }

  close(): void {
    for (const pooled of this.#pool) this.#removeWorker(pooled);
  }

  #noteIfIdle(): void {
    if ([...this.#pool].some(({ listener }) => listener !== null)) return;
    for (const resolve of this.#onIdle.splice(0)) resolve();
  }

  #addWorker(): PooledWorker {
    const worker = this.#startWorker({
      onReport: (report) => pooled.listener?.(report),
      onCrash: () => {
        const { listener } = pooled;
        this.#removeWorker(pooled);
        listener?.({ answer: CRASHED });
      },
    });
    const pooled: PooledWorker = { worker, listener: null };
    this.#pool.add(pooled);
    return pooled;
  }

  #removeWorker(pooled: PooledWorker): void {
    pooled.listener = null;
    pooled.worker.stop();
    this.#pool.delete(pooled);
    this.#noteIfIdle();
  }
}

/** What to show in place of an answer: how far the coach is, or why it has none. Null once it has one. */
export function describeWait(report: Report): string | null {
  if (report.answer !== undefined) return report.answer.ok ? null : report.answer.message;
  return report.nodes === 0
    ? waitingWords.thinking()
    : waitingWords.thinkingStill({ cases: Math.round(report.nodes / 1000) * 1000 });
}
