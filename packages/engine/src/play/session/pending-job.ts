import { Signal } from "../../core/signal.ts";
import { type Coach, describeWait, hasCrashed } from "./coach.ts";
import type { JobName, JobValue, JobView, Report } from "./jobs.ts";

/** The latest report of one kind of job; null if none has been asked for. */
export class PendingJob<Name extends JobName> extends Signal<Report<Name> | null> {
  readonly #coach: Coach;
  readonly #name: Name;
  readonly #beforeShowing: ((value: JobValue<Name>) => void) | undefined;
  #cancel: (() => void) | undefined;

  constructor(coach: Coach, name: Name, beforeShowing?: (value: JobValue<Name>) => void) {
    super(null);
    this.#coach = coach;
    this.#name = name;
    this.#beforeShowing = beforeShowing;
  }

  get answer(): JobValue<Name> | null {
    const answer = this.getSnapshot()?.answer;
    return answer?.ok ? answer.value : null;
  }

  get isThinking(): boolean {
    const report = this.getSnapshot();
    return report !== null && report.answer === undefined;
  }

  get hasFailed(): boolean {
    return hasCrashed(this.getSnapshot()?.answer);
  }

  /** What to show in place of an answer; null if there is one, or no question. */
  get wait(): string | null {
    const report = this.getSnapshot();
    return report && describeWait(report);
  }

  /** The same, ready to draw. */
  get waitScene(): CoachScene | null {
    const { wait, isThinking, hasFailed } = this;
    return wait === null ? null : { text: wait, isThinking, hasFailed };
  }

  ask(view: JobView<Name>): void {
    this.#cancel?.();
    this.set({ nodes: 0 });
    this.#cancel = this.#coach.ask({ name: this.#name, view }, (report) => {
      if (report.answer?.ok) this.#beforeShowing?.(report.answer.value);
      this.set(report);
    });
  }

  clear(): void {
    this.#cancel?.();
    if (this.getSnapshot() !== null) this.set(null);
  }
}

/** What the coach is saying, ready to draw. */
export interface CoachScene {
  readonly text: string;
  readonly isThinking: boolean;
  readonly hasFailed?: boolean;
}
