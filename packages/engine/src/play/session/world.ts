import type { Archive } from "../../saves/archive.ts";
import type { KeyValueStore } from "../../saves/key-value-store.ts";
import type { LateParts } from "../late-parts.ts";
import type { BookJobs } from "./book-jobs.ts";

/** What the engine is handed of the world: a place to keep text, chance and the time. */
export interface World {
  readonly shelf: KeyValueStore;
  /** For older games, where the shelf is too small for a lifetime of them. */
  readonly archive?: Archive;
  /** For what belongs to one run and must outlast a reload, where there is such a thing. */
  readonly runShelf?: KeyValueStore;
  /** The daily riddles, which an app may load late. Until it has, a worker reads them. */
  book?: BookJobs;
  /** An app must have these before it opens a code, shares, imports, or shows a finished board. */
  readonly late?: LateParts;
  /** Text that is different every time. */
  freshSeed(): string;
  now(): Date;
}
