import { sessionWords } from "../../words/session.ts";
import { type Answer, Controller } from "./controller.ts";

/** `step` lets a computer make one move, and `skip` every move until a person's. `go-on` hands the turn over. */
export type TurnAction = { readonly kind: "step" } | { readonly kind: "skip" } | { readonly kind: "go-on" };

/** A wait that one button ends. */
export interface Interlude {
  readonly text: string;
  readonly button: string;
}

export interface Turn {
  /** Also during a hand-over, if a computer is next. */
  readonly isComputerUp: boolean;
  readonly needsHandOver: boolean;
  /** Whether the worker that chooses the next move has broken. */
  readonly hasFailed: boolean;
}

function stall(): Interlude {
  return { text: sessionWords.stalled(), button: sessionWords.tryAgain() };
}

/** Long enough to see one move land before the next, and longer for reading how a turn ended. */
const PACE_MILLISECONDS = { move: 900, handOver: 3000 };

/** The controller of a game in which seats take turns. It makes the moves that nobody is asked for. */
export abstract class TurnController<
  Action extends { readonly kind: string },
  Scene,
  Event,
> extends Controller<Action | TurnAction, Scene, Event> {
  abstract readonly match: { follow(): void };
  /** For a transcript, where turns hand themselves over. */
  protected readonly handsOver: boolean;
  /** What a person asked for last while a computer was up. One only, so that each is seen to land. */
  protected waiting: Action | null = null;
  #stepsWanted = 0;
  #isAdvancing = false;

  constructor(handsOver: boolean) {
    super();
    this.handsOver = handsOver;
  }

  protected abstract get turn(): Turn;
  /** Asks the coach whatever this position needs and has not been asked, and again for what failed. */
  protected abstract think(): void;
  /** False if the computer has not chosen yet. */
  protected abstract playComputer(): boolean;
  /** False if there is nothing to go on from. */
  protected abstract goOn(): boolean;
  protected abstract act(action: Action): void;

  /** The milliseconds to wait before the next `step`; null if none is due. */
  get pace(): number | null {
    const { isComputerUp, needsHandOver } = this.turn;
    if (!isComputerUp || this.#stepsWanted > 0 || this.question !== null || this.stall !== null) return null;
    return needsHandOver ? PACE_MILLISECONDS.handOver : PACE_MILLISECONDS.move;
  }

  step(): void {
    this.dispatch({ kind: "step" });
  }

  /** While a computer cannot find its move. Its button sends `step`. */
  protected get stall(): Interlude | null {
    const { isComputerUp, needsHandOver, hasFailed } = this.turn;
    return isComputerUp && hasFailed && !needsHandOver ? stall() : null;
  }

  /** A `step` comes from a timer and not from the player, so it leaves their question and notice alone. */
  override dispatch(action: Action | TurnAction | Answer): void {
    if (this.absorbs(action)) return;
    if (action.kind === "step") this.wantSteps(1);
    else super.dispatch(action);
    this.advance();
  }

  protected perform(action: Action | TurnAction): void {
    if (action.kind === "skip") this.wantSteps(Number.POSITIVE_INFINITY);
    else if (action.kind === "go-on") this.goOn();
    else this.act(action as Action);
  }

  protected wantSteps(count: number): void {
    // Another window may have played the computer's turn.
    this.match.follow();
    if (!this.turn.isComputerUp) return;
    this.#stepsWanted = Math.max(this.#stepsWanted, count);
    this.rethink();
  }

  /** Nothing is played meanwhile, since a move that was chosen for the position before may still be in hand. */
  protected rethink(): void {
    const wasAdvancing = this.#isAdvancing;
    this.#isAdvancing = true;
    this.think();
    this.#isAdvancing = wasAdvancing;
  }

  /** A loop, since a coach without workers answers from inside each move. */
  protected readonly advance = (): void => {
    if (this.#isAdvancing) return;
    this.#isAdvancing = true;
    while (this.question === null && this.#advanceOnce());
    this.#isAdvancing = false;
    this.changed();
  };

  #advanceOnce(): boolean {
    const { isComputerUp, needsHandOver } = this.turn;
    if (needsHandOver && this.handsOver) return this.goOn();
    if (isComputerUp && this.stall === null) {
      const hasStepped = this.#stepsWanted > 0 && (needsHandOver ? this.goOn() : this.playComputer());
      if (hasStepped) this.#stepsWanted--;
      return hasStepped;
    }
    if (isComputerUp && this.#stepsWanted > 0) this.emit({ kind: "refused", speech: stall().text });
    const action = isComputerUp ? null : this.waiting;
    this.#stepsWanted = 0;
    this.waiting = null;
    if (action !== null) this.act(action);
    return action !== null;
  }
}
