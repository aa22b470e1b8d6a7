import type { SeatNumber } from "@tinderbox/engine/play";
import type { KeptWork } from "./kept-work.ts";

/** Kept with each entry of the browser's history, so that back, forward and reload find the very same game. */
export interface Entry {
  readonly gameId?: string;
  /** Until there is a game, as during a deal: the game that it follows, or that none is to be resumed. */
  readonly afterId?: string;
  readonly isNew?: boolean;
  /** `over-game` if the entry before this one is the game itself. */
  readonly review?: "over-game" | "direct" | "closed";
  /** Whose side of a duel the review is about. */
  readonly reviewedSeat?: SeatNumber;
  /** The day that is chosen on the calendar. */
  readonly day?: string;
  /** A dialog has an entry of its own over its page's, so that Back closes it. */
  readonly layer?: "page" | "dialog";
  /** The same in a dialog's entry and in its page's, whatever has become of their addresses. */
  readonly pairId?: number;
  readonly work?: KeptWork;
}

export function currentEntry(): Entry {
  return history.state ?? {};
}

/** A move through the history does not tell what it left, so that is noted beforehand. */
let latest: { readonly entry: Entry; readonly hash: string } = { entry: {}, hash: "" };

function noteLatest(): void {
  latest = { entry: currentEntry(), hash: location.hash };
}

export function changeEntry(changes: Entry, hash?: string): void {
  history.replaceState({ ...currentEntry(), ...changes }, "", hash);
  noteLatest();
}

/**
 * A dialog's entry stays when the dialog is closed by a button, since going back by script could
 * overtake the player's next step. It is used again, replaced or passed over.
 */
export class DialogEntries {
  #close: (() => void) | null = null;

  /**
   * Whether the player has pressed anything since the last move through the history. An entry that is pushed
   * without that wipes out Forward, and makes Chrome's Back pass over the site's entries.
   */
  #hasGesture = false;

  constructor() {
    noteLatest();
  }

  noteGesture(): void {
    this.#hasGesture = true;
  }

  /** Returns how to say that it has closed. */
  open(close: () => void): () => void {
    if (currentEntry().layer !== "dialog" && this.#hasGesture) {
      changeEntry({ layer: "page", pairId: Date.now() });
      history.pushState({ ...currentEntry(), layer: "dialog" }, "");
    }
    noteLatest();
    this.#close = close;
    return () => {
      this.#close = null;
    };
  }

  push(entry: Entry | null, hash?: string): void {
    history[currentEntry().layer === "dialog" ? "replaceState" : "pushState"](entry, "", hash);
    noteLatest();
  }

  /** Call it for each move through the history. True if that only left a dialog's entry. */
  takesMove(): boolean {
    const left = latest;
    const { layer, pairId } = currentEntry();
    const isSamePage = pairId !== undefined && pairId === left.entry.pairId;
    // Both entries stand for one page, so what was done on the one goes along to the other.
    if (isSamePage) history.replaceState({ ...left.entry, layer }, "", left.hash || undefined);
    noteLatest();
    const hasLeftDialog = isSamePage && layer === "page";
    this.#hasGesture = false;
    if (hasLeftDialog) (this.#close ?? (() => history.back()))();
    return hasLeftDialog;
  }
}
