import { sessionWords } from "../../words/session.ts";
import type { Coach } from "./coach.ts";
import { Controller, stopAll } from "./controller.ts";
import type { JobName } from "./jobs.ts";
import { type Dealing, type Opening, refused } from "./opening.ts";
import { type CoachScene, PendingJob } from "./pending-job.ts";

export type DealingAction = { readonly kind: "retry" };

export type DealingEvent<Opened> = {
  readonly kind: "dealt";
  readonly opening: Opening<Opened>;
  readonly speech: string;
};

/** Waits for a worker to deal a puzzle. */
export class DealingController<Opened> extends Controller<DealingAction, CoachScene, DealingEvent<Opened>> {
  readonly #dealing: Dealing<Opened>;
  readonly #job: PendingJob<JobName>;

  constructor(dealing: Dealing<Opened>, coach: Coach) {
    super();
    this.#dealing = dealing;
    this.#job = dealing.begun ?? new PendingJob(coach, dealing.job.name);
  }

  connect(): () => void {
    const job = this.#job;
    const hear = (): void => {
      const answer = job.getSnapshot()?.answer;
      if (answer?.ok) this.#arrive(this.#dealing.finish(answer.value));
      // A worker that fails can try again, but a deal that it refuses would only be refused again.
      else if (answer !== undefined && !job.hasFailed) this.#arrive(refused(answer));
    };
    const stopHearing = job.subscribe(hear);
    const stop = this.watchJob(job);
    // A job that was begun ahead may be under way, or have just ended.
    if (job.getSnapshot()?.answer?.ok) hear();
    else if (job.isThinking) this.changed();
    else this.perform();
    return stopAll(stopHearing, stop);
  }

  #arrive(opening: Opening<Opened>): void {
    this.emit({ kind: "dealt", opening, speech: "" });
  }

  protected perform(): void {
    this.#job.ask(this.#dealing.job.view);
  }

  protected scene(): CoachScene {
    const { isThinking, hasFailed } = this.#job;
    return { text: this.#text(), isThinking, hasFailed };
  }

  #text(): string {
    const report = this.#job.getSnapshot();
    if (report?.answer?.ok === false) return report.answer.message;
    const tries = report?.answer === undefined ? (report?.nodes ?? 0) : 0;
    return tries > 0 ? `${this.#dealing.text} ${sessionWords.boardsTried({ tries })}` : this.#dealing.text;
  }
}
