import type { Game, GameTypes } from "../../core/game.ts";
import type { Log, LogEntry, Progress } from "../../core/log.ts";
import { advance, LONGEST_LOG, replayLog } from "../../core/log.ts";
import type { Result } from "../../core/result.ts";
import { ok, refuse, unwrap } from "../../core/result.ts";
import type { Watchable } from "../../core/signal.ts";
import { Signal } from "../../core/signal.ts";
import { sessionWords } from "../../words/session.ts";

export interface StoreSnapshot<Types extends GameTypes> {
  readonly view: Types["view"];
  readonly canUndo: boolean;
  /** Whether an undo now would be help. */
  readonly undoAssists: boolean;
  readonly canRedo: boolean;
  readonly isAssisted: boolean;
  readonly hints: number;
}

/** How a store's game is kept somewhere else. */
export interface Keeper<Types extends GameTypes> {
  /** Runs before each change, and may bring the store up to date with `load`. */
  prepare?(): void;
  /** Is told of each entry before any listener is, so that a move is stored before it is shown. */
  keep(entry: LogEntry<Types>, snapshot: StoreSnapshot<Types>): void;
}

/** What is left of the longest log is kept for the moves that end a game. */
const MOST_CHANGES = LONGEST_LOG - 1000;

const TOO_LONG = refuse("long-game", () => sessionWords.tooManyMoves({ most: MOST_CHANGES }));

/** The live game. It keeps the puzzle to itself and hands out views. */
export class GameStore<Types extends GameTypes> implements Watchable<StoreSnapshot<Types>> {
  readonly getSnapshot: () => StoreSnapshot<Types>;
  readonly subscribe: (listener: () => void) => () => void;
  readonly #game: Game<Types>;
  readonly #puzzle: Types["puzzle"];
  readonly #keeper: Keeper<Types> | undefined;
  readonly #snapshot: Signal<StoreSnapshot<Types>>;
  #progress: Progress<Types>;
  #length: number;

  /** `log` must be legal: replay it first if it comes from outside. */
  constructor(game: Game<Types>, puzzle: Types["puzzle"], log: Log<Types> = [], keeper?: Keeper<Types>) {
    this.#game = game;
    this.#puzzle = puzzle;
    this.#keeper = keeper;
    this.#progress = unwrap(replayLog(game, puzzle, log));
    this.#length = log.length;
    this.#snapshot = new Signal(this.#snapshotWith(game.view(this.#progress.state)));
    this.getSnapshot = this.#snapshot.getSnapshot;
    this.subscribe = this.#snapshot.subscribe;
  }

  get view(): Types["view"] {
    return this.getSnapshot().view;
  }

  /** Calls `changed` after each change to the view, with the view before. Returns how to stop. */
  onMove(changed: (before: Types["view"]) => void): () => void {
    let seen = this.view;
    return this.subscribe(() => {
      const before = seen;
      seen = this.view;
      if (seen !== before) changed(before);
    });
  }

  play(move: Types["move"]): Result<Types["view"]> {
    return this.#append(move);
  }

  /** Takes back the latest move that can be undone. */
  undo(): Result<Types["view"]> {
    return this.#append("undo");
  }

  redo(): Result<Types["view"]> {
    return this.#append("redo");
  }

  /** Notes that the player has had the coach's help. Hints are counted. */
  assist(help: "hint" | "assist" = "assist"): void {
    if (help === "hint" || !this.#progress.isAssisted) this.#append(help);
  }

  /** Replaces the log with a legal one, such as the same game's from another window. */
  load(log: Log<Types>): void {
    this.#progress = unwrap(replayLog(this.#game, this.#puzzle, log));
    this.#length = log.length;
    this.#snapshot.set(this.#snapshotWith(this.#game.view(this.#progress.state)));
  }

  #append(entry: LogEntry<Types>): Result<Types["view"]> {
    this.#keeper?.prepare?.();
    const next = advance(this.#game, this.#progress, entry);
    if (!next.ok) return next;
    const { state, isAssisted } = next.value;
    const isSameBoard = state === this.#progress.state;
    if (isSameBoard && typeof entry !== "string") return ok(this.view);
    const isNeeded = this.#game.isOver(state) || isAssisted !== this.#progress.isAssisted;
    if (this.#length >= MOST_CHANGES && !isNeeded) return TOO_LONG;

    this.#progress = next.value;
    this.#length++;
    // Help changes nothing on the board, so the view stays the same object.
    const snapshot = this.#snapshotWith(isSameBoard ? this.view : this.#game.view(state));
    this.#keeper?.keep(entry, snapshot);
    this.#snapshot.set(snapshot);
    return ok(snapshot.view);
  }

  #snapshotWith(view: Types["view"]): StoreSnapshot<Types> {
    const { undoable, redoable, isAssisted, hints } = this.#progress;
    return {
      view,
      canUndo: !view.isOver && undoable !== null,
      undoAssists: !view.isOver && undoable !== null && this.#game.undoOf(undoable.top.move) === "assisted",
      canRedo: !view.isOver && redoable !== null,
      isAssisted,
      hints,
    };
  }
}
