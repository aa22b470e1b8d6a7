import type { Refusal } from "../../core/result.ts";
import type { Question } from "./controller.ts";
import type { SlowWork } from "./dealer.ts";
import { type JobName, runJob } from "./jobs.ts";
import type { Match } from "./match.ts";
import type { PendingJob } from "./pending-job.ts";

export type Opening<Opened = Match> =
  | {
      readonly kind: "game";
      readonly match: Opened;
      /** A finished game that is asked for by its id opens in its review. */
      readonly opensReview?: boolean;
    }
  | Dealing<Opened>
  | SpoilerQuestion<Opened>
  | { readonly kind: "refusal"; readonly reason: string; readonly message: string };

/** A deal in progress. A `DealingController` waits for it. */
export interface Dealing<Opened = Match> extends SlowWork<Opening<Opened>> {
  readonly kind: "dealing";
  /** A job that is under way already, and whose answer will do. */
  readonly begun?: PendingJob<JobName>;
}

/** Nothing is spoiled until the answer is yes. No leads to the player's own game on the puzzle. */
export interface SpoilerQuestion<Opened = Match> {
  readonly kind: "question";
  readonly question: Question;
  answer(isYes: boolean): Opening<Opened>;
}

export function opened<Opened>(match: Opened): Opening<Opened> {
  return { kind: "game", match };
}

export function refused({ reason, message }: Refusal): Opening<never> {
  return { kind: "refusal", reason, message };
}

/** Finishes any deal on this thread, for a program that keeps nobody waiting. */
export function dealNow<Opened>(opening: Opening<Opened>): Exclude<Opening<Opened>, Dealing<Opened>> {
  let current = opening;
  while (current.kind === "dealing") {
    const answer = runJob(current.job);
    current = answer.ok ? current.finish(answer.value) : refused(answer);
  }
  return current;
}
