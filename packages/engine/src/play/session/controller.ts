import type { GameTypes } from "../../core/game.ts";
import type { Result } from "../../core/result.ts";
import type { Watchable } from "../../core/signal.ts";
import type { JobName, JobValue } from "./jobs.ts";
import type { KeptHints } from "./kept-hints.ts";
import type { Match } from "./match.ts";
import type { PendingJob } from "./pending-job.ts";

/** Something to tell the player about their last action. */
export interface Notice {
  readonly text: string;
  readonly tone?: "good" | "bad";
  /** True if it only says what the board shows, so that a screen which is short of room can leave it out. */
  readonly isEcho?: boolean;
}

/** What must be answered before something that cannot be undone. */
export interface Question {
  readonly title: string;
  readonly text: string;
  readonly details: readonly string[];
  /** The question in a few words, for where the answer is y or n. */
  readonly ask: string;
  /** The answers, for where they are buttons. */
  readonly yes: string;
  readonly no: string;
}

export interface ControllerSnapshot<Scene> {
  readonly scene: Scene;
  readonly notice: Notice | null;
  readonly question: Question | null;
}

export type Answer = { readonly kind: "confirm" } | { readonly kind: "cancel" };

/** What every controller can tell. `speech` is for a screen reader, and may be empty. */
export type CommonEvent = { readonly kind: "refused" | "progress"; readonly speech: string };

/**
 * Takes a player's actions, and offers what to draw. Sound, speech and plain mode listen to its events.
 * The apps decide nothing: they turn input into actions, and draw the snapshot.
 */
export abstract class Controller<Action extends { readonly kind: string }, Scene, Event>
  implements Watchable<ControllerSnapshot<Scene>>
{
  readonly #listeners = new Set<() => void>();
  readonly #jobs = new Set<Pick<PendingJob<JobName>, "isThinking" | "clear">>();
  readonly #hearers = new Set<(event: Event | CommonEvent) => void>();
  /** Null until it is asked for, so that plain mode never builds a scene that it does not print. */
  #snapshot: ControllerSnapshot<Scene> | null = null;
  #notice: Notice | null = null;
  #pending: { readonly question: Question; readonly onYes: () => void } | null = null;

  protected abstract perform(action: Action): void;
  protected abstract scene(): Scene;

  /** Starts to follow the game and the coach. Returns how to stop. */
  abstract connect(): () => void;

  /** Once connected, opens the hint that was left open, at no cost. Returns how to keep it, which comes before stopping. */
  keepHint(_kept: KeptHints): () => void {
    return () => {};
  }

  /** Whether an answer of the coach's is still to come. */
  get isThinking(): boolean {
    return [...this.#jobs].some(({ isThinking }) => isThinking);
  }

  /** Withdraws whatever the player has asked the coach. False if there was nothing. */
  cancelThinking(): boolean {
    const unanswered = [...this.#jobs].filter(({ isThinking }) => isThinking);
    for (const job of unanswered) job.clear();
    return unanswered.length > 0;
  }

  readonly getSnapshot = (): ControllerSnapshot<Scene> => {
    this.#snapshot ??= { scene: this.scene(), notice: this.#notice, question: this.question };
    return this.#snapshot;
  };

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  get notice(): Notice | null {
    return this.#notice;
  }

  get question(): Question | null {
    return this.#pending?.question ?? null;
  }

  onEvent(hear: (event: Event | CommonEvent) => void): () => void {
    this.#hearers.add(hear);
    return () => this.#hearers.delete(hear);
  }

  /** Takes in an action that changes nothing on the screen, as most moves of a finger do. False for any other. */
  absorbs(_action: Action | Answer): boolean {
    return false;
  }

  /** Any action but `confirm` withdraws a question. */
  dispatch(action: Action | Answer): void {
    if (this.absorbs(action)) return;
    const pending = this.#pending;
    this.#pending = null;
    this.#notice = null;
    if (action.kind === "confirm") pending?.onYes();
    else if (action.kind !== "cancel") this.perform(action as Action);
    this.changed();
  }

  protected readonly changed = (): void => {
    this.#snapshot = null;
    for (const listener of this.#listeners) listener();
  };

  protected emit(event: Event | CommonEvent): void {
    this.#snapshot = null;
    for (const hear of this.#hearers) hear(event);
  }

  protected tell(notice: Notice | null): void {
    this.#notice = notice;
  }

  /** Goes on with the value, or tells the player why there is none. */
  protected attempt<Value>(result: Result<Value>, then?: (value: Value) => void): void {
    if (result.ok) return then?.(result.value);
    this.#notice = { text: result.message, tone: "bad" };
    this.emit({ kind: "refused", speech: result.message });
  }

  protected askUnless(isSure: boolean | undefined, question: Question | null, onYes: () => void): void {
    if (isSure || question === null) onYes();
    else this.#pending = { question, onYes };
  }

  /** For when the game has changed under a question. */
  protected withdrawQuestion(): void {
    this.#pending = null;
  }

  /** Redraws whenever the match changes, and tells of each move first, whichever window made it. Returns how to stop. */
  protected watchMatch<Types extends GameTypes>(
    { store, revision }: Pick<Match<Types>, "store" | "revision">,
    afterMove: (before: Types["view"]) => void,
  ): () => void {
    return stopAll(store.onMove(afterMove), store.subscribe(this.changed), revision.subscribe(this.changed));
  }

  /** Redraws with each report, and passes on progress, a failure or the answer. Returns how to stop. */
  protected watchJob<Name extends JobName>(
    job: PendingJob<Name>,
    onAnswer?: (value: JobValue<Name>) => void,
  ): () => void {
    this.#jobs.add(job);
    const stop = job.subscribe(() => {
      const report = job.getSnapshot();
      if (job.answer !== null) onAnswer?.(job.answer);
      else if (report?.answer !== undefined) this.emit({ kind: "refused", speech: job.wait ?? "" });
      else if (report !== null && report.nodes > 0) this.emit({ kind: "progress", speech: job.wait ?? "" });
      this.changed();
    });
    return () => {
      stop();
      job.clear();
    };
  }
}

/** One way to stop for several. */
export function stopAll(...stops: (() => void)[]): () => void {
  return () => {
    for (const stop of stops) stop();
  };
}
