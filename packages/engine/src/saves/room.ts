// Whether the games are near a limit of the browser's storage.

import { MOST_ARCHIVED } from "./archive.ts";

/** What browsers allow a whole origin in local storage. */
const MOST_SHELF_CHARACTERS = 5_000_000;
const NEARLY_FULL = 0.8;

export interface StorageFigures {
  /** Characters in local storage, once no more games can move out of it: the whole origin's, and Tinderbox's. */
  readonly shelf: { readonly all: number; readonly own: number };
  /** Characters in the archive. */
  readonly archived: number;
  /** The browser's estimate for the whole origin, in bytes. */
  readonly estimate: { readonly usage?: number; readonly quota?: number };
}

/** What takes most of the room. Erasing is worth advising only if the games do. */
export type Shortage = "games" | "other-data";

/** Null while there is room. */
export function shortageOf({ shelf, archived, estimate }: StorageFigures): Shortage | null {
  const nearlyFull = [
    { used: shelf.all, own: shelf.own, most: MOST_SHELF_CHARACTERS },
    { used: archived, own: archived, most: MOST_ARCHIVED },
    { used: estimate.usage ?? 0, own: archived, most: estimate.quota ?? Infinity },
  ].filter(({ used, most }) => used >= most * NEARLY_FULL);
  if (nearlyFull.length === 0) return null;
  return nearlyFull.some(({ used, own }) => own > used / 2) ? "games" : "other-data";
}
