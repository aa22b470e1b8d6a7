import { Signal } from "../../core/signal.ts";
import { describeTime } from "../../saves/results.ts";
import { sessionWords } from "../../words/session.ts";

/** Long enough for hard thought with the hands still. These minutes count, so that such thought sets no false best. */
const IDLE_MINUTES = 5;

export function explainClock(): string {
  return sessionWords.clockExplained({ minutes: IDLE_MINUTES });
}

export const TICK_MILLISECONDS = 500;

/** A longer step between ticks was not play: the program was suspended, the device slept, or its clock was set. */
const LONGEST_STEP_MILLISECONDS = 2500;

/** The most that a kill can lose. */
const STORE_EVERY_MILLISECONDS = 5000;

/** The game that a clock times. */
export interface Timed {
  readonly isOver: boolean;
  readonly seconds: number | null;
  follow(): void;
  addTime(seconds: number): void;
}

/** Counts the time spent on a game. `Sight` starts it, ticks it, and tells it of any input. */
export class PlayClock {
  /** Such as "2:05" or "7:05, paused". */
  readonly face: Signal<string>;
  readonly #game: Timed;
  readonly #now: () => Date;
  /** In milliseconds, like the next three. */
  #played: number;
  #idle = 0;
  #unstored = 0;
  /** Null while the game is out of sight. */
  #lastTick: number | null = null;

  constructor(game: Timed, now: () => Date) {
    this.#game = game;
    this.#now = now;
    this.#played = (game.seconds ?? 0) * 1000;
    this.face = new Signal(describeTime(game.seconds ?? 0));
  }

  start(): void {
    if (this.#lastTick !== null || this.#game.isOver) return;
    this.#lastTick = this.#now().getTime();
    this.#idle = 0;
    this.#store();
  }

  stop(): void {
    this.settle();
    this.#lastTick = null;
  }

  tick(): void {
    this.#count();
    if (this.#unstored >= STORE_EVERY_MILLISECONDS || (this.#isIdle && this.#unstored > 0)) this.#store();
  }

  noteInput(): void {
    this.tick();
    // Another window may have been played in meanwhile.
    if (this.#isIdle) this.#store();
    this.#idle = 0;
    this.#show();
  }

  /** Stores the time up to now, as it must be before a move that may end the game. */
  settle(): void {
    if (this.#lastTick === null) return;
    this.noteInput();
    this.#store();
  }

  get #isIdle(): boolean {
    return this.#idle >= IDLE_MINUTES * 60_000;
  }

  #count(): void {
    if (this.#lastTick === null || this.#game.isOver) return;
    const now = this.#now().getTime();
    const step = now - this.#lastTick;
    this.#lastTick = now;
    if (this.#isIdle || step < 0) return;
    // Here too, another window may have been played in meanwhile.
    if (step > LONGEST_STEP_MILLISECONDS) return this.#store();
    this.#played += step;
    this.#idle += step;
    this.#unstored += step;
    this.#show();
  }

  /** Two windows that are open together count the same seconds, so the longer time stands and not the sum. */
  #store(): void {
    this.#unstored = 0;
    if (this.#game.isOver) return;
    this.#game.follow();
    const stored = this.#game.seconds ?? 0;
    this.#played = Math.max(this.#played, stored * 1000);
    this.#game.addTime(Math.floor(this.#played / 1000) - stored);
    this.#show();
  }

  #show(): void {
    const time = describeTime(Math.floor(this.#played / 1000));
    const face = this.#isIdle ? sessionWords.clockPaused({ time }) : time;
    if (face !== this.face.getSnapshot()) this.face.set(face);
  }
}
