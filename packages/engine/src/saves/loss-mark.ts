import * as v from "valibot";
import { Signal } from "../core/signal.ts";
import { savesWords } from "../words/saves.ts";
import { GAMES, gameKey } from "./game-records.ts";
import type { SafeStore } from "./safe-store.ts";

/** Holds a few characters apart from the games, whose own storage may be full or blocked. Either method may throw. */
export interface MarkPlace {
  read(): string;
  write(text: string): void;
}

const MOST_MARKS = 10;

const PlayedSchema = v.object({ log: v.pipe(v.array(v.unknown()), v.nonEmpty()) });

function marksIn(place: MarkPlace): string[] {
  try {
    return place.read().match(/\w+/g) ?? [];
  } catch {
    return [];
  }
}

/**
 * Tells later runs that a game could not be saved. Its value is what to say of earlier ones, until that is dismissed.
 * Each run has a mark of its own, so that one which saves its games after all takes back no other's.
 */
export class LossMark extends Signal<string | null> {
  readonly #places: readonly MarkPlace[];
  readonly #own: string;
  #isMarked = false;

  /** `own` is a word that another run is unlikely to have. */
  constructor(storage: SafeStore, places: readonly MarkPlace[], own: string) {
    super(places.flatMap(marksIn).length > 0 ? savesWords.wasNotSaving() : null);
    this.#places = places;
    this.#own = own;
    storage.unsavedChanges.subscribe(() => {
      // A game with no move is no loss.
      const isAtRisk = storage.listUnsaved(GAMES).some((id) => storage.readJson(gameKey(id), PlayedSchema));
      if (!isAtRisk && !this.#isMarked) return;
      this.#isMarked = isAtRisk;
      this.#write(true);
    });
  }

  dismiss(): void {
    this.#write(false);
    this.set(null);
  }

  /** For when the games are erased, this run's among them. */
  clear(): void {
    this.#isMarked = false;
    this.dismiss();
  }

  #write(keepsOthers: boolean): void {
    for (const place of this.#places) {
      const others = keepsOthers ? marksIn(place).filter((mark) => mark !== this.#own) : [];
      try {
        place.write([...others, ...(this.#isMarked ? [this.#own] : [])].slice(-MOST_MARKS).join("-"));
      } catch {
        // Another place may serve, and this run has said that games are not being saved.
      }
    }
  }
}
