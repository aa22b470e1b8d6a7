import * as v from "valibot";
import { parseJson } from "../core/json.ts";
import { Signal } from "../core/signal.ts";
import { savesWords } from "../words/saves.ts";
import type { KeyValueStore } from "./key-value-store.ts";

/** Another process rarely wins the race for a key twice running. */
const MOST_UPDATE_TRIES = 20;

function fail(): never {
  throw new Error("The store is closed.");
}

const CLOSED: KeyValueStore = { read: fail, write: fail, swap: fail, remove: fail, list: fail };

/** A key-value store that never throws. What cannot be written is kept for this run, and the player is told once. */
export class SafeStore {
  /** Things to tell the player. Each is added once. */
  readonly notices: Signal<readonly string[]> = new Signal<readonly string[]>([]);
  /** The key that last failed to be written, or ceased to exist only in this run. */
  readonly unsavedChanges: Signal<string | null> = new Signal<string | null>(null);
  /** The store underneath, for work that must know when it fails. */
  raw: KeyValueStore;
  /** By key: the text that could not be written, and what it was meant to replace. */
  readonly #unsaved = new Map<string, { readonly text: string; readonly over: string | null }>();

  constructor(raw: KeyValueStore) {
    this.raw = raw;
  }

  /** Whether a game exists only in this run. */
  get hasUnsaved(): boolean {
    return this.listUnsaved("games").length > 0;
  }

  /** How many keys exist only in this run. */
  get unsavedCount(): number {
    return this.#unsaved.size;
  }

  get isClosed(): boolean {
    return this.raw === CLOSED;
  }

  /** From now on it is as if storage were blocked, so that nothing still in memory can be written back after erasing. */
  close(): void {
    this.raw = CLOSED;
    this.#unsaved.clear();
  }

  notify(notice: string): void {
    const notices = this.notices.getSnapshot();
    if (!notices.includes(notice)) this.notices.set([...notices, notice]);
  }

  /** What is really stored; null if nothing, or if it cannot be read. */
  readStored(key: string): string | null {
    try {
      return this.raw.read(key);
    } catch {
      return null;
    }
  }

  read(key: string): string | null {
    return this.#unsaved.get(key)?.text ?? this.readStored(key);
  }

  /** Null if there is nothing, or nothing of this shape. */
  readJson<Value>(key: string, schema: v.GenericSchema<unknown, Value>): Value | null {
    return readAs(schema, this.read(key));
  }

  /** What a `swap` should expect, for one who has just read `text`. */
  expectedAfterReading(key: string, text: string | null): string | null {
    const unsaved = this.#unsaved.get(key);
    return unsaved === undefined ? text : unsaved.over;
  }

  /** False if the text is only kept for this run. */
  write(key: string, text: string): boolean {
    return (
      this.#attempt(
        key,
        text,
        () => this.readStored(key),
        () => this.raw.write(key, text),
      ) !== "failed"
    );
  }

  swap(key: string, expected: string | null, text: string): boolean | "failed" {
    return this.#attempt(
      key,
      text,
      () => expected,
      () => this.raw.swap(key, expected, text),
    );
  }

  /** Changes a JSON value without losing a change that another window makes at the same moment. */
  update<Value>(
    key: string,
    schema: v.GenericSchema<unknown, Value>,
    change: (value: Value | null) => Value,
  ): void {
    for (let tries = 0; tries < MOST_UPDATE_TRIES; tries++) {
      const before = this.read(key);
      const after = JSON.stringify(change(readAs(schema, before)));
      if (after === before && !this.#unsaved.has(key)) return;
      if (this.swap(key, this.expectedAfterReading(key, before), after) !== false) return;
    }
  }

  /** Writes what could not be written, now that there may be room. If all of it is, the notice is taken back. */
  retry(): void {
    for (const [key, { text, over }] of this.#unsaved) {
      try {
        if (this.raw.swap(key, over, text)) this.#forget(key);
      } catch {
        // It stays for the next try.
      }
    }
    if (this.#unsaved.size === 0)
      this.notices.set(this.notices.getSnapshot().filter((notice) => notice !== savesWords.notSaving()));
  }

  remove(key: string): void {
    this.#forget(key);
    try {
      this.raw.remove(key);
    } catch {
      // Only caches and marks are removed this way, and one that stays does no harm.
    }
  }

  /** Null if the folder cannot be listed. */
  list(folder: string): string[] | null {
    try {
      return [...new Set([...this.listUnsaved(folder), ...this.raw.list(folder)])];
    } catch {
      return null;
    }
  }

  listUnsaved(folder: string): string[] {
    const start = `${folder}/`;
    return [...this.#unsaved.keys()].flatMap((key) => (key.startsWith(start) ? key.slice(start.length) : []));
  }

  #forget(key: string): void {
    if (this.#unsaved.delete(key)) this.unsavedChanges.set(key);
  }

  #attempt<Value>(
    key: string,
    text: string,
    over: () => string | null,
    write: () => Value,
  ): Value | "failed" {
    try {
      const value = write();
      this.#forget(key);
      return value;
    } catch {
      if (!this.isClosed) {
        this.#unsaved.set(key, { text, over: over() });
        this.unsavedChanges.set(key);
      }
      this.notify(savesWords.notSaving());
      return "failed";
    }
  }
}

function readAs<Value>(schema: v.GenericSchema<unknown, Value>, text: string | null): Value | null {
  const json = text === null ? null : parseJson(text);
  const parsed = json?.ok ? v.safeParse(schema, json.value) : null;
  return parsed?.success ? parsed.output : null;
}
