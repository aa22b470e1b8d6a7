/** Kept with each entry of the browser's history, so that back, forward and reload find the very same game. */
export interface Entry {
  readonly gameId?: string;
  /** Until there is a game, as during a deal: the game that it follows, or that none is to be resumed. */
  readonly afterId?: string;
  readonly isNew?: boolean;
  /** `over-game` if the entry before this one is the game itself. */
  readonly review?: "over-game" | "direct" | "closed";
  /** The day that is chosen on the calendar. */
  readonly day?: string;
  /** A dialog has an entry of its own over its page's, so that Back closes it. */
  readonly layer?: "page" | "dialog";
}

export function currentEntry(): Entry {
  return history.state ?? {};
}

export function changeEntry(changes: Entry): void {
  history.replaceState({ ...currentEntry(), ...changes }, "");
}

/**
 * A dialog's entry stays when the dialog is closed by a button, since going back by script could
 * overtake the player's next step. It is used again, replaced or passed over.
 */
export class DialogEntries {
  #close: (() => void) | null = null;
  /** The page under the dialog's entry, while that entry is the current one. */
  #page: string | null = pageOfDialog();

  /**
   * Whether the player has pressed anything since the last move through the history. An entry that is pushed
   * without that wipes out Forward, and makes Chrome's Back pass over the site's entries.
   */
  #hasGesture = false;

  noteGesture(): void {
    this.#hasGesture = true;
  }

  /** Returns how to say that it has closed. */
  open(close: () => void): () => void {
    if (currentEntry().layer !== "dialog" && this.#hasGesture) {
      changeEntry({ layer: "page" });
      history.pushState({ ...currentEntry(), layer: "dialog" }, "");
    }
    this.#page = pageOfDialog();
    this.#close = close;
    return () => {
      this.#close = null;
    };
  }

  push(entry: Entry | null, hash?: string): void {
    history[currentEntry().layer === "dialog" ? "replaceState" : "pushState"](entry, "", hash);
    this.#page = null;
  }

  /** Call it for each move through the history. True if that only left a dialog's entry. */
  takesMove(): boolean {
    const hasLeftDialog = currentEntry().layer === "page" && this.#page === nameOfPage();
    this.#page = pageOfDialog();
    this.#hasGesture = false;
    if (hasLeftDialog) (this.#close ?? (() => history.back()))();
    return hasLeftDialog;
  }
}

function nameOfPage(): string {
  return `${location.hash} ${currentEntry().gameId}`;
}

function pageOfDialog(): string | null {
  return currentEntry().layer === "dialog" ? nameOfPage() : null;
}
