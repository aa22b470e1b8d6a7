import * as v from "valibot";
import type { Summary } from "../saves/definition.ts";
import type { SafeStore } from "../saves/safe-store.ts";

const KEY = "lowest";

const LowestSchema = v.record(v.string(), v.number());

/** The lowest figure of each kind of game in one run. It counts every game, practice too. */
export class LowestFigures {
  readonly #byTitle: Map<string, number>;
  readonly #storage: SafeStore | undefined;

  /** With `storage` it outlasts a reload. */
  constructor(storage?: SafeStore) {
    this.#storage = storage;
    this.#byTitle = new Map(Object.entries(storage?.readJson(KEY, LowestSchema) ?? {}));
  }

  of(title: string): number | null {
    return this.#byTitle.get(title) ?? null;
  }

  /** Whether this is a new low. A tie is not, and nor is the worst that is possible. */
  note({ title, figure, worst }: Summary): boolean {
    if (figure === null) return false;
    const before = this.of(title);
    this.#byTitle.set(title, Math.min(figure, before ?? figure));
    this.#storage?.write(KEY, JSON.stringify(Object.fromEntries(this.#byTitle)));
    return figure < (before ?? worst ?? Number.POSITIVE_INFINITY);
  }
}
