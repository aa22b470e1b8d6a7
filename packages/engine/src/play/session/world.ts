import type { KeyValueStore } from "../../saves/key-value-store.ts";

/** What the engine is handed of the world: a place to keep text, chance and the time. */
export interface World {
  readonly shelf: KeyValueStore;
  /** For what belongs to one run and must outlast a reload, where there is such a thing. */
  readonly runShelf?: KeyValueStore;
  /** Text that is different every time. */
  freshSeed(): string;
  now(): Date;
}
