import { Signal } from "../../core/signal.ts";
import { sessionWords } from "../../words/session.ts";
import { type PlayClock, TICK_MILLISECONDS } from "./clock.ts";

export const PAUSE = {
  get label(): string {
    return sessionWords.pause();
  },
  get title(): string {
    return sessionWords.paused();
  },
  get text(): string {
    return sessionWords.gameWaits();
  },
  get button(): string {
    return sessionWords.goOn();
  },
};

/** `no-game` is also the state of a game that has ended. */
export type SightState = "no-game" | "in-sight" | "covered" | "paused";

/** Does the work once, after a wait. Returns how to cancel. */
export type Later = (work: () => void, milliseconds: number) => () => void;

/** The controller of any screen. Only a game's has a match, and only one with turns has a pace. */
export interface Shown {
  readonly match?: { readonly isOver: boolean; readonly clock: PlayClock | null };
  readonly pace?: number | null;
  step?(): void;
  subscribe(listener: () => void): () => void;
}

/**
 * Whether a game is in sight. Its clock runs and its computers move only then, and only then is the screen kept on.
 * An app tells it which game is shown, and what stands in front of it.
 */
export class Sight extends Signal<SightState> {
  readonly #later: Later;
  readonly #covers = new Set<object>();
  #shown: Shown | null = null;
  #isPaused = false;
  #runningClock: PlayClock | null = null;
  #pace: number | null = null;
  #cancelTick: (() => void) | undefined;
  #cancelStep: (() => void) | undefined;

  constructor(later: Later) {
    super("no-game");
    this.#later = later;
  }

  /** Whether a game is shown, even one that has ended. */
  get hasGame(): boolean {
    return this.#shown !== null;
  }

  /** Nothing of a game may be readable while its clock is stopped, since that would be free time to think. */
  get hidesBoard(): boolean {
    const state = this.getSnapshot();
    return state === "paused" || (state === "covered" && Boolean(this.#shown?.match?.clock));
  }

  /** Returns how to say that its screen has gone. */
  show(shown: Shown): () => void {
    if (shown.match === undefined) return () => {};
    const stopWatching = shown.subscribe(this.#update);
    this.#shown = shown;
    this.#update();
    return () => {
      stopWatching();
      if (this.#shown === shown) this.#shown = null;
      this.resume();
    };
  }

  /** For a hidden tab, a dialog, a menu or help. Returns how to uncover. */
  cover(): () => void {
    const cover = {};
    this.#covers.add(cover);
    this.#update();
    return () => {
      this.#covers.delete(cover);
      this.#update();
    };
  }

  readonly pause = (): void => {
    this.#isPaused = this.hasGame;
    this.#update();
  };

  readonly resume = (): void => {
    this.#isPaused = false;
    this.#update();
  };

  readonly noteInput = (): void => this.#runningClock?.noteInput();

  get #state(): SightState {
    if (this.#isPaused) return "paused";
    if (this.#shown?.match?.isOver !== false) return "no-game";
    return this.#covers.size > 0 ? "covered" : "in-sight";
  }

  readonly #update = (): void => {
    const state = this.#state;
    const seen = state === "in-sight" ? this.#shown : null;
    this.#runClock(seen?.match?.clock ?? null);
    this.#keepPace(seen?.pace ?? null);
    if (state !== this.getSnapshot()) this.set(state);
  };

  #runClock(clock: PlayClock | null): void {
    const before = this.#runningClock;
    if (clock === before) return;
    this.#runningClock = clock;
    this.#cancelTick?.();
    before?.stop();
    if (clock === null) return;
    const tickLater = (): void => {
      this.#cancelTick = this.#later(() => {
        tickLater();
        clock.tick();
      }, TICK_MILLISECONDS);
    };
    tickLater();
    clock.start();
  }

  #keepPace(pace: number | null): void {
    if (pace === this.#pace) return;
    this.#pace = pace;
    this.#cancelStep?.();
    if (pace === null) return;
    this.#cancelStep = this.#later(() => {
      this.#pace = null;
      this.#shown?.step?.();
    }, pace);
  }
}
