import * as v from "valibot";
import { compareText } from "../core/phrases.ts";
import { HashSchema, hashOf } from "./hash.ts";
import type { SafeStore } from "./safe-store.ts";

/** What is known of a puzzle apart from any game on it. A note only grows, so windows and devices merge by union. */
export class Notes<Note> {
  readonly #storage: SafeStore;
  readonly #folder: string;
  readonly #schema: v.GenericSchema<unknown, Note>;
  readonly #unite: (known: Note | null, added: Note) => Note;

  constructor(
    storage: SafeStore,
    folder: string,
    schema: v.GenericSchema<unknown, Note>,
    unite: (known: Note | null, added: Note) => Note,
  ) {
    this.#storage = storage;
    this.#folder = folder;
    this.#schema = schema;
    this.#unite = unite;
  }

  on(puzzle: string): Note | null {
    return this.#read(hashOf(puzzle));
  }

  add(puzzle: string, note: Note): void {
    this.merge(hashOf(puzzle), note);
  }

  /** The note before and after. */
  merge(hash: string, note: Note): { readonly before: Note | null; readonly after: Note } {
    const before = this.#read(hash);
    this.#storage.update(`${this.#folder}/${hash}`, this.#schema, (known) => this.#unite(known, note));
    return { before, after: this.#unite(before, note) };
  }

  hashes(): string[] {
    return (this.#storage.list(this.#folder) ?? []).filter((hash) => v.is(HashSchema, hash));
  }

  /** By the puzzle's hash. */
  all(): Record<string, Note> {
    return Object.fromEntries(
      this.hashes()
        .sort(compareText)
        .flatMap((hash) => {
          const note = this.#read(hash);
          return note === null ? [] : [[hash, note]];
        }),
    );
  }

  #read(hash: string): Note | null {
    return this.#storage.readJson(`${this.#folder}/${hash}`, this.#schema);
  }
}
