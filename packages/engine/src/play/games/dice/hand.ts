import { ok, type Result } from "../../../core/result.ts";
import { type DiceView, removeFrom, viewBox } from "../../../dice/box.ts";
import type { BoxMove } from "../../../dice/game.ts";
import type { Tiles } from "../../../dice/moves.ts";
import type { DiceMatch } from "./definition.ts";
import type { HandNote, HandNotes } from "./hand-notes.ts";

/**
 * The dice of a player who throws them. The rules roll as soon as a move is made, so the move is held
 * back until the throw. Till then nothing, shown or stored, depends on the coming roll.
 */
export class Hand {
  readonly #match: DiceMatch;
  readonly #throwsDice: boolean;
  readonly #notes: HandNotes | undefined;
  #note: HandNote | null;
  /** A held move that was undone. */
  #takenBack: Tiles | null = null;

  constructor(match: DiceMatch, throwsDice: boolean, notes?: HandNotes) {
    this.#match = match;
    this.#throwsDice = throwsDice;
    this.#notes = match.isOwn ? notes : undefined;
    this.#note = this.#notes?.on(match.id) ?? null;
  }

  /** The view after the held move, if there is one that still fits the game. */
  get #afterHeld(): DiceView | null {
    const { view } = this.#match.store;
    if (this.#note?.kind !== "held" || view.isOver || this.#note.turn !== view.turns.length) return null;
    const box = removeFrom(view, this.#note.tiles);
    return box.ok ? viewBox(box.value) : null;
  }

  get #isBeforeFirstThrow(): boolean {
    const { logWords, store } = this.#match;
    return this.#throwsDice && this.#note === null && logWords.length === 0 && store.view.roll !== null;
  }

  get hasDice(): boolean {
    return this.canUndo || this.#isBeforeFirstThrow;
  }

  get canUndo(): boolean {
    return this.#afterHeld !== null;
  }

  get canRedo(): boolean {
    return this.#takenBack !== null;
  }

  /** The game without any roll that the player has not thrown. */
  get view(): DiceView {
    const { view } = this.#match.store;
    if (this.#note?.kind === "quit" && view.isOver) return viewBox({ ...view, roll: null, ending: "quit" });
    return this.#isBeforeFirstThrow
      ? viewBox({ ...view, roll: null, ending: null })
      : (this.#afterHeld ?? view);
  }

  /** Holds a legal move that the rules would follow with a roll. False if the move is for the rules at once. */
  hold(move: BoxMove): boolean {
    if (!this.#throwsDice || move.kind !== "remove" || this.view.isOver) return false;
    const box = removeFrom(this.view, move.tiles);
    if (!box.ok || box.value.ending !== null || viewBox(box.value).choosingDice) return false;
    this.#keep({ kind: "held", turn: this.view.turns.length, tiles: [...move.tiles] });
    return true;
  }

  /** Plays the held move, and so rolls. */
  throw(): Result<unknown> {
    if (this.#note?.kind === "held")
      return this.#match.store.play({ kind: "remove", tiles: this.#note.tiles });
    this.#keep({ kind: "first-thrown" });
    return ok(null);
  }

  /** The held move counts. The score is the same whether or not the roll after it has a move. */
  quit(): Result<unknown> {
    const { store } = this.#match;
    const held = this.#note;
    this.#keep({ kind: "quit" });
    if (held?.kind === "held") store.play({ kind: "remove", tiles: held.tiles });
    return store.view.isOver ? ok(null) : store.play({ kind: "quit" });
  }

  /** It is no help, since the player has seen nothing new. */
  undo(): void {
    const held = this.#note;
    this.#keep({ kind: "first-thrown" });
    if (held?.kind === "held") this.#takenBack = held.tiles;
  }

  redo(): void {
    if (this.#takenBack !== null) this.hold({ kind: "remove", tiles: this.#takenBack });
  }

  /** The game has moved on, here or in another window. */
  release(): void {
    this.#takenBack = null;
    if (this.#note !== null && this.#note.kind !== "quit") this.#keep(null);
  }

  #keep(note: HandNote | null): void {
    this.#note = note;
    this.#takenBack = null;
    this.#notes?.set(this.#match.id, note);
  }
}
