import type { Certainty } from "../../../fireball/review/review.ts";
import type { Coach } from "../../session/coach.ts";
import { PendingJob } from "../../session/pending-job.ts";
import type { FireballMatch } from "./definition.ts";

/** What the coach works out once a game is over: par, and whether a win was proved. The verdict waits for neither. */
export class Afterwards {
  readonly #match: FireballMatch;
  readonly #jobs: { readonly par: PendingJob<"par">; readonly proof: PendingJob<"certainty"> };
  #isParQuick = false;

  constructor(match: FireballMatch, coach: Coach, onNews: (kind: "proof" | "par" | null) => void) {
    this.#match = match;
    this.#jobs = {
      par: new PendingJob(coach, "par", (par) => match.annotate({ par })),
      proof: new PendingJob(coach, "certainty"),
    };
    for (const kind of ["par", "proof"] as const)
      this.#jobs[kind].subscribe(() => {
        const answer = this.#jobs[kind].getSnapshot()?.answer;
        if (answer !== undefined) onNews(answer.ok ? kind : null);
      });
  }

  get certainty(): Certainty | null {
    return this.#jobs.proof.answer;
  }

  get isThinking(): boolean {
    return this.#jobs.par.isThinking || this.#jobs.proof.isThinking;
  }

  begin(): void {
    if (this.isThinking) return;
    const { view } = this.#match.store;
    const par = this.#match.par === null ? this.#match.definition.parJob?.(view) : null;
    this.#isParQuick = par?.isQuick ?? false;
    if (par) this.#jobs.par.ask(par.job.view);
    const couldBeAGuess = view.traits.hasAnswerToGive && !view.traits.hasPostsOnShow;
    if (view.ending === "solved" && couldBeAGuess && this.certainty === null) this.#jobs.proof.ask(view);
  }

  /** On a level the work on par goes on, so that the record still gets it. */
  leave(): void {
    if (!this.#isParQuick) this.#jobs.par.clear();
    if (this.#jobs.proof.isThinking) this.#jobs.proof.clear();
  }
}
