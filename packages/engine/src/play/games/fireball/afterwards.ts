import type { KeyIdea } from "../../../fireball/ideas/key-idea.ts";
import type { Certainty } from "../../../fireball/review/review.ts";
import type { Coach } from "../../session/coach.ts";
import { PendingJob } from "../../session/pending-job.ts";
import type { FireballMatch } from "./definition.ts";

export type News = "par" | "proof" | "key-idea";

/** What the coach works out about a game's end: par, whether a win was proved, and its key idea. The verdict waits for none. */
export class Afterwards {
  readonly #match: FireballMatch;
  readonly #jobs: {
    readonly par: PendingJob<"par">;
    readonly proof: PendingJob<"certainty">;
    readonly "key-idea": PendingJob<"keyIdea">;
  };
  #isParQuick = false;
  /** What comes before this is told with the verdict, and is no news. */
  #hasBegun = false;

  constructor(match: FireballMatch, coach: Coach, onNews: (kind: News | null) => void) {
    this.#match = match;
    this.#jobs = {
      par: new PendingJob(coach, "par", (par) => match.annotate({ par })),
      proof: new PendingJob(coach, "certainty"),
      "key-idea": new PendingJob(coach, "keyIdea"),
    };
    for (const kind of ["par", "proof", "key-idea"] as const)
      this.#jobs[kind].subscribe(() => {
        const job = this.#jobs[kind];
        if (this.#hasBegun && job.getSnapshot()?.answer !== undefined)
          onNews(job.answer === null ? null : kind);
      });
  }

  /** Null unless the game is won. */
  get keyIdea(): KeyIdea | null {
    return this.#match.store.view.ending === "solved" ? this.#jobs["key-idea"].answer : null;
  }

  get certainty(): Certainty | null {
    return this.#jobs.proof.answer;
  }

  get isThinking(): boolean {
    return this.#hasBegun && Object.values(this.#jobs).some(({ isThinking }) => isThinking);
  }

  /** Asks for the key idea of a win. A riddle's follows from its shots, so it can be ready before the last post is marked. */
  prepare(): void {
    const { view } = this.#match.store;
    const { traits, isOver, ending, marks } = view;
    const isWanted = isOver
      ? ending === "solved" && !traits.hasPostsOnShow
      : !traits.hasShotsToFire && marks.post.length > 0;
    if (isWanted && this.#jobs["key-idea"].getSnapshot() === null) this.#jobs["key-idea"].ask(view);
  }

  begin(): void {
    this.#hasBegun = true;
    if (this.#jobs.par.isThinking || this.#jobs.proof.isThinking) return;
    const { view } = this.#match.store;
    const par = this.#match.par === null ? this.#match.definition.parJob?.(view) : null;
    this.#isParQuick = par?.isQuick ?? false;
    if (par) this.#jobs.par.ask(par.job.view);
    const couldBeAGuess = view.traits.hasAnswerToGive && !view.traits.hasPostsOnShow;
    if (view.ending === "solved" && couldBeAGuess && this.certainty === null) this.#jobs.proof.ask(view);
    this.prepare();
  }

  /** On a level the work on par goes on, so that the record still gets it. */
  leave(): void {
    if (!this.#isParQuick) this.#jobs.par.clear();
    for (const job of [this.#jobs.proof, this.#jobs["key-idea"]]) if (job.isThinking) job.clear();
  }
}
