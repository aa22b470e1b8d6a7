import * as v from "valibot";
import type { Summary } from "../saves/definition.ts";
import type { SafeStore } from "../saves/safe-store.ts";

const KEY = "lowest";

const LowestSchema = v.record(v.string(), v.number());

/** The lowest figure of each kind of game in one run. It counts every game, practice too. */
export class LowestFigures {
  readonly #byGroup: Map<string, number>;
  readonly #storage: SafeStore | undefined;

  /** With `storage` it outlasts a reload. */
  constructor(storage?: SafeStore) {
    this.#storage = storage;
    this.#byGroup = new Map(Object.entries(storage?.readJson(KEY, LowestSchema) ?? {}));
  }

  of(group: string): number | null {
    return this.#byGroup.get(group) ?? null;
  }

  /** Whether this is a new low. A tie is not, and nor is the worst that is possible. */
  note({ group, figure, worst }: Summary): boolean {
    if (figure === null) return false;
    const before = this.of(group);
    this.#byGroup.set(group, Math.min(figure, before ?? figure));
    this.#storage?.write(KEY, JSON.stringify(Object.fromEntries(this.#byGroup)));
    return figure < (before ?? worst ?? Number.POSITIVE_INFINITY);
  }
}
