// The entries of the games in a store. One that is missing or out of date is made again from its record.

import { type Steps, stepsOver } from "../core/steps.ts";
import { savesWords } from "../words/saves.ts";
import { entryOf, type GameEntry, readEntries, writeEntries } from "./game-entry.ts";
import { GAMES, type GameRecords, gameKey, type StoredGame } from "./game-records.ts";

const ENTRIES = "index/entries";

/** Fewer are replayed in less time than it takes to store the entries of a long history. */
const FEWEST_TO_STORE = 50;

export interface Entries {
  readonly entries: readonly GameEntry[];
  /** A sentence for each thing that could not be read. */
  readonly problems: readonly string[];
}

export class EntryCache {
  readonly #records: GameRecords;
  #stored: { readonly text: string | null; readonly byId: ReadonlyMap<string, GameEntry> } = {
    text: null,
    byId: new Map(),
  };
  /** By id, those that this run has made, each with the record's text. */
  readonly #made = new Map<string, { readonly text: string | null; readonly entry: GameEntry }>();

  constructor(records: GameRecords) {
    this.#records = records;
  }

  /** `live` games can change without their size changing, as the clock runs. Entries of other games than `game` may be stale. */
  read(live: ReadonlySet<string>, game?: string): Entries {
    const { storage } = this.#records;
    const listed = storage.list(GAMES);
    const problems = listed === null ? [savesWords.cannotList()] : [];
    const stored = this.#readStored();
    const entries: GameEntry[] = [];
    let unstored = 0;
    for (const id of listed ?? storage.listUnsaved(GAMES)) {
      const known = live.has(id) ? undefined : stored.get(id);
      const isCurrent =
        known !== undefined &&
        (known.isOver ||
          known.game !== (game ?? known.game) ||
          known.size === storage.read(gameKey(id))?.length);
      const entry = isCurrent ? known : this.#make(id);
      if (typeof entry === "string") problems.push(entry);
      else entries.push(entry);
      if (!isCurrent && !live.has(id) && typeof entry !== "string") unstored++;
    }
    if (unstored >= FEWEST_TO_STORE) this.#store(entries.filter(({ id }) => !live.has(id)));
    return { entries, problems };
  }

  /** Starts again from these games. */
  *replacing(games: readonly StoredGame[]): Steps<void> {
    this.#records.storage.remove(ENTRIES);
    if (games.length < FEWEST_TO_STORE || this.#records.archive !== undefined) return;
    this.#readStored();
    const entries: GameEntry[] = [];
    for (const [game, step] of stepsOver(savesWords.counting(), games)) {
      yield step;
      entries.push(entryOf(game, game.text.length));
    }
    this.#store(entries);
  }

  /** Call it when a finished game's record has changed. */
  forget(id: string): void {
    if (this.#records.storage.readStored(ENTRIES)?.includes(`"${id}"`))
      this.#store([...this.#readStored().values()].filter((entry) => entry.id !== id));
  }

  #readStored(): ReadonlyMap<string, GameEntry> {
    const text = this.#records.storage.readStored(ENTRIES);
    if (text !== this.#stored.text)
      this.#stored = { text, byId: new Map(readEntries(text ?? "").map((entry) => [entry.id, entry])) };
    return this.#stored.byId;
  }

  /** Or else why it cannot be read. */
  #make(id: string): GameEntry | string {
    const text = this.#records.storage.read(gameKey(id));
    const made = this.#made.get(id);
    if (made?.text === text) return made.entry;
    const saved = this.#records.load(id);
    if (!saved.ok) return this.#records.problemWith(id, saved);
    const entry = entryOf(saved.value, text?.length);
    this.#made.set(id, { text, entry });
    return entry;
  }

  #store(entries: readonly GameEntry[]): void {
    const { storage, archive } = this.#records;
    // A store with an archive holds few games, and has no room to spare.
    if (archive !== undefined || storage.hasUnsaved) return;
    try {
      storage.raw.swap(ENTRIES, this.#stored.text, writeEntries(entries));
    } catch {
      // The next run makes them again.
    }
  }
}
