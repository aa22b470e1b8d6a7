import type { Certainty } from "../../../fireball/review/review.ts";
import type { Coach } from "../../session/coach.ts";
import type { Job, JobName, JobValue } from "../../session/jobs.ts";
import type { FireballMatch } from "./definition.ts";

/** What the coach works out once a game is over: par, and whether a win was proved. The verdict waits for neither. */
export class Afterwards {
  certainty: Certainty | null = null;

  readonly #match: FireballMatch;
  readonly #coach: Coach;
  readonly #onNews: (kind: "proof" | "par" | null) => void;
  #waiting = 0;
  #cancels: (() => void)[] = [];

  constructor(match: FireballMatch, coach: Coach, onNews: (kind: "proof" | "par" | null) => void) {
    this.#match = match;
    this.#coach = coach;
    this.#onNews = onNews;
  }

  get isThinking(): boolean {
    return this.#waiting > 0;
  }

  begin(): void {
    if (this.isThinking) return;
    const match = this.#match;
    const { view } = match.store;
    const par = match.par === null ? match.definition.parJob?.(view) : null;
    // On a level the work goes on after the player leaves, so that the record still gets its par.
    if (par) this.#ask(par.job, "par", !par.isQuick, (found) => match.annotate({ par: found }));
    const couldBeAGuess = view.traits.hasAnswerToGive && !view.traits.hasPostsOnShow;
    if (view.ending === "solved" && couldBeAGuess && this.certainty === null)
      this.#ask({ name: "certainty", view }, "proof", true, (certainty) => {
        this.certainty = certainty;
      });
  }

  leave(): void {
    for (const cancel of this.#cancels.splice(0)) cancel();
  }

  #ask<Name extends JobName>(
    job: Job<Name>,
    kind: "proof" | "par",
    endsOnLeaving: boolean,
    keep: (value: JobValue<Name>) => void,
  ): void {
    let isOpen = true;
    const close = (): void => {
      if (isOpen) this.#waiting--;
      isOpen = false;
    };
    this.#waiting++;
    const cancel = this.#coach.ask(job, ({ answer }) => {
      if (answer === undefined) return;
      close();
      if (answer.ok) keep(answer.value);
      this.#onNews(answer.ok ? kind : null);
    });
    if (endsOnLeaving) this.#cancels.push(cancel, close);
  }
}
