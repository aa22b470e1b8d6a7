import type { ReviewScene, SeatNumber } from "@tinderbox/engine/play";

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
  /** The page that the review is on. */
  readonly bookmark?: ReviewScene["bookmark"];
  /** The day that is chosen on the calendar. */
  readonly day?: string;
  /** What is unfolded on the statistics, and how far they are scrolled. */
  readonly place?: Readonly<Record<string, unknown>>;
  /** A dialog has an entry of its own over its page's, so that Back closes it. */
  readonly layer?: "page" | "dialog";
  /** The same in a dialog's entry and in its page's, whatever has become of their addresses. */
  readonly pairId?: number;
}

const RETRY_MILLISECONDS = 1000;

/** What the browser has refused to write so far. Safari throws after 100 changes in 30 seconds. */
let refused: { readonly entry: Entry | null; readonly hash: string; readonly isPush: boolean } | null = null;

export function currentEntry(): Entry {
  return (refused ? refused.entry : history.state) ?? {};
}

export function currentHash(): string {
  return refused?.hash ?? location.hash;
}

/** A move through the history does not tell what it left, so that is noted beforehand. */
let latest: { readonly entry: Entry; readonly hash: string } = { entry: {}, hash: "" };

function noteLatest(): void {
  latest = { entry: currentEntry(), hash: currentHash() };
}

/** Every change to the history goes through here. Changes that are refused merge into one, which is tried again. */
function write(entry: Entry | null, hash = currentHash(), isPush = false): void {
  const change = { entry, hash, isPush: isPush || refused?.isPush === true };
  try {
    history[change.isPush ? "pushState" : "replaceState"](entry, "", hash || undefined);
    refused = null;
  } catch {
    refused = change;
    setTimeout(() => refused === change && write(entry), RETRY_MILLISECONDS);
  }
  noteLatest();
}

export function changeEntry(changes: Entry, hash?: string): void {
  write({ ...currentEntry(), ...changes }, hash);
}

/** False if Back would not lead to the screen before this one, since this one has no entry yet. */
export function hasOwnEntry(): boolean {
  return !refused?.isPush;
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
    if (currentEntry().layer !== "dialog" && this.#hasGesture && refused === null) {
      changeEntry({ layer: "page", pairId: Date.now() });
      write({ ...currentEntry(), layer: "dialog" }, undefined, true);
    }
    noteLatest();
    this.#close = close;
    return () => {
      this.#close = null;
    };
  }

  push(entry: Entry | null, hash?: string): void {
    write(entry, hash, currentEntry().layer !== "dialog");
  }

  /** Call it for each move through the history. True if that only left a dialog's entry. */
  takesMove(): boolean {
    const left = latest;
    refused = null;
    const { layer, pairId } = currentEntry();
    const isSamePage = pairId !== undefined && pairId === left.entry.pairId;
    // Both entries stand for one page, so what was done on the one goes along to the other.
    if (isSamePage) write({ ...left.entry, layer }, left.hash);
    noteLatest();
    const hasLeftDialog = isSamePage && layer === "page";
    this.#hasGesture = false;
    if (hasLeftDialog) (this.#close ?? (() => history.back()))();
    return hasLeftDialog;
  }
}
