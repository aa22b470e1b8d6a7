// Finds archived games by their entries, which the archive keeps beside them.

import { groupBy } from "../core/collections.ts";
import { savesWords } from "../words/saves.ts";
import type { Entries } from "./entry-cache.ts";
import { entryOf, type GameEntry } from "./game-entry.ts";
import type { GameRecords } from "./game-records.ts";
import { isOnlyDealt } from "./saved-game.ts";

type Field = "puzzle" | "answer" | "daily";

export class ArchiveIndex {
  readonly #records: GameRecords;
  /** The archive's value when the rest were made. */
  #revision = 0;
  #entries: GameEntry[] = [];
  #unreadable: string[] = [];
  #byField: Partial<Record<Field, Map<string, GameEntry[]>>> = {};

  constructor(records: GameRecords) {
    this.#records = records;
  }

  all(): Entries {
    this.#catchUp();
    const problems = this.#unreadable.flatMap((id) => {
      const saved = this.#records.load(id);
      return saved.ok ? [] : saved.message;
    });
    if (this.#records.isArchiveMissing) problems.push(savesWords.archiveMissing());
    return { entries: this.#entries, problems };
  }

  /** The entries that had to be made again from their records, and that the archive still lacks. */
  remade(): GameEntry[] {
    this.#catchUp();
    const stored = this.#records.archive?.entries;
    return stored?.size === this.#entries.length ? [] : this.#entries.filter(({ id }) => !stored?.has(id));
  }

  on(field: Field, value: string): readonly GameEntry[] {
    this.#catchUp();
    this.#byField[field] ??= groupBy(
      this.#entries.filter(
        (entry) =>
          entry[field] !== null &&
          !isOnlyDealt({ standing: entry.recordedStanding, seconds: entry.seconds }, entry.logLength),
      ),
      (entry) => entry[field] ?? "",
    );
    return this.#byField[field].get(value) ?? [];
  }

  #catchUp(): void {
    const { archive } = this.#records;
    if (archive === undefined || archive.getSnapshot() === this.#revision) return;
    [this.#revision, this.#entries, this.#unreadable, this.#byField] = [archive.getSnapshot(), [], [], {}];
    const { texts, entries } = archive;
    for (const id of texts.keys()) {
      const entry = entries.get(id) ?? this.#make(id);
      if (entry === null) this.#unreadable.push(id);
      else this.#entries.push(entry);
    }
  }

  #make(id: string): GameEntry | null {
    const saved = this.#records.loadArchived(id);
    return saved.ok ? entryOf(saved.value) : null;
  }
}
