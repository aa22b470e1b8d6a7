import type { Coach } from "./coach.ts";
import type { SlowWork } from "./dealer.ts";
import type { JobName } from "./jobs.ts";
import { PendingJob } from "./pending-job.ts";

/** Has a worker make the next random deal while a game is played. It holds one of each kind. */
export class DealsAhead {
  readonly #coach: Coach;
  readonly #begun = new Map<string, PendingJob<JobName>>();

  constructor(coach: Coach) {
    this.#coach = coach;
  }

  begin({ job, randomKind }: SlowWork<unknown>): void {
    if (randomKind === undefined || this.#begun.has(randomKind)) return;
    const pending = new PendingJob(this.#coach, job.name);
    this.#begun.set(randomKind, pending);
    pending.ask(job.view);
  }

  /** Hands over a deal that would do for this one, made or still being made. */
  take({ randomKind = "" }: SlowWork<unknown>): PendingJob<JobName> | undefined {
    const pending = this.#begun.get(randomKind);
    this.#begun.delete(randomKind);
    return pending;
  }
}
