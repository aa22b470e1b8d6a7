// Older games, where the key-value store is too small for them. They are kept in packs that are only ever added,
// so two windows that move games at once can store one twice, but cannot lose one.

import { Signal } from "../core/signal.ts";
import { type GameEntry, readEntries, writeEntries } from "./game-entry.ts";

/** The characters of records that an archive takes, so that an export of everything can be imported. */
export const MOST_ARCHIVED = 180_000_000;

const GAMES_IN_A_PACK = 1000;

/** Some records, one a line after its id and a space, and their entries. */
export interface Pack {
  readonly entries: string;
  readonly records: string;
}

export interface PackStore {
  /**
   * In one transaction, passes `take` the packs that were added since the last call, the earliest first, and adds
   * those that it returns. It resolves once they are safe, and rejects if storage fails.
   */
  exchange(take: (added: Pack[]) => Pack[]): Promise<void>;
  erase(): Promise<void>;
}

export interface PackedGame {
  readonly entry: GameEntry;
  /** Null to keep the record that is there, and renew only its entry. */
  readonly text: string | null;
}

function packsOf(games: readonly PackedGame[]): Pack[] {
  return Array.from({ length: Math.ceil(games.length / GAMES_IN_A_PACK) }, (_, at) => {
    const some = games.slice(at * GAMES_IN_A_PACK, (at + 1) * GAMES_IN_A_PACK);
    return {
      entries: writeEntries(some.map(({ entry }) => entry)),
      records: some.flatMap(({ entry, text }) => (text === null ? [] : `${entry.id} ${text}`)).join("\n"),
    };
  });
}

/** The packs, held in memory so that the engine need not wait for a game. Its value goes up whenever they change. */
export class Archive extends Signal<number> {
  /** Whether storage failed the last time that it was asked. */
  isBlocked = false;
  /** Whether the packs could be read the last time. If not, it may lack some that other windows have added. */
  isRead = false;
  /** The characters of all its records. */
  size = 0;
  readonly #store: PackStore;
  /** Packs are opened only when a game is wanted, so that a page which needs none starts sooner. */
  #unopened: Pack[] = [];
  readonly #texts = new Map<string, string>();
  readonly #entries = new Map<string, GameEntry>();

  constructor(store: PackStore) {
    super(0);
    this.#store = store;
  }

  /** Each record's text, by id. */
  get texts(): ReadonlyMap<string, string> {
    this.#open();
    return this.#texts;
  }

  /** By id. A game has none if its entry is damaged, or from another version. */
  get entries(): ReadonlyMap<string, GameEntry> {
    this.#open();
    return this.#entries;
  }

  /** Takes in what other windows have added. */
  async refresh(): Promise<void> {
    await this.add(() => []);
  }

  /** `choose` sees what every other window has added. True once all its games are safe, and false if none is. */
  async add(choose: () => readonly PackedGame[]): Promise<boolean> {
    let packs: Pack[] = [];
    let hasRoom = true;
    let hasRead = false;
    try {
      await this.#store.exchange((added) => {
        this.#takeIn(added);
        hasRead = true;
        const chosen = packsOf(choose());
        hasRoom = chosen.reduce((size, { records }) => size + records.length, this.size) <= MOST_ARCHIVED;
        packs = hasRoom ? chosen : [];
        return packs;
      });
      this.#takeIn(packs);
      this.isBlocked = false;
    } catch {
      this.isBlocked = true;
      this.isRead = hasRead;
    }
    return hasRoom && !this.isBlocked;
  }

  /** It rejects if storage fails. */
  async erase(): Promise<void> {
    await this.#store.erase();
    this.#unopened = [];
    this.#texts.clear();
    this.#entries.clear();
    this.size = 0;
    this.set(this.getSnapshot() + 1);
  }

  #takeIn(packs: readonly Pack[]): void {
    this.isRead = true;
    if (packs.length === 0) return;
    for (const pack of packs) {
      this.#unopened.push(pack);
      this.size += pack.records.length;
    }
    this.set(this.getSnapshot() + 1);
  }

  #open(): void {
    for (const { records, entries } of this.#unopened.splice(0)) {
      for (const line of records === "" ? [] : records.split("\n")) {
        const id = line.slice(0, line.indexOf(" "));
        this.#texts.set(id, line.slice(id.length + 1));
        this.#entries.delete(id);
      }
      for (const entry of readEntries(entries)) this.#entries.set(entry.id, entry);
    }
  }
}
