// How what versions 1 and 2 stored is read today. A record is upgraded as it is read, and stays as it was on
// the disk until its next move.

import * as v from "valibot";
import { isOwnText } from "./own-keys.ts";
import type { SafeStore } from "./safe-store.ts";

const RecordV1Schema = v.looseObject({ version: v.literal(1) });

const RecordV2Schema = v.looseObject({ version: v.literal(2) });

function fromVersion1(json: unknown): unknown {
  if (!v.is(RecordV1Schema, json)) return json;
  const { practice, ...rest } = json;
  // Version 1 did not say why a game was practice, or when it ended.
  const standing = practice === false ? "counted" : practice === true ? "practice" : undefined;
  // Black Box's par was in shots. It is worked out again, in points.
  const par = /^\s*black/i.test(String(rest.puzzle)) ? null : rest.par;
  return { ...rest, par, version: 2, origin: null, standing, ended: null };
}

/** Its `rival` is moved to `friends/` by `migrateStorage`. */
function fromVersion2(json: unknown): unknown {
  return v.is(RecordV2Schema, json) ? { ...json, version: 3, seconds: null } : json;
}

export function upgradeRecord(json: unknown): unknown {
  return fromVersion2(fromVersion1(json));
}

/** A folder of saves may hold another program's file under a name like ours. */
function removeOwn(storage: SafeStore, key: string): void {
  if (isOwnText(key, storage.read(key) ?? "")) storage.remove(key);
}

/**
 * Removes version 1's indexes, and returns the ids of its unfinished games, the latest first. One of
 * them also noted which answers had been shown. No record holds that, so it moves to `answers/`.
 */
export function retireOldIndexes(storage: SafeStore, isInRecords: (hash: string) => boolean): string[] {
  const unfinished = storage.readJson("unfinished", v.array(v.object({ id: v.string() }))) ?? [];
  for (const hash of storage.list("puzzles") ?? []) {
    const wasShown = storage.readJson(`puzzles/${hash}`, v.object({ revealed: v.literal(true) })) !== null;
    if (!wasShown || isInRecords(hash) || storage.write(`answers/${hash}`, "true"))
      removeOwn(storage, `puzzles/${hash}`);
  }
  for (const day of storage.list("daily") ?? []) removeOwn(storage, `daily/${day}`);
  removeOwn(storage, "unfinished");
  return unfinished.map(({ id }) => id);
}

/** Version 1 kept the lessons that were done among the settings. */
export function oldLessonsDone(storage: SafeStore): string[] {
  return storage.readJson("settings", v.object({ lessonsDone: v.array(v.string()) }))?.lessonsDone ?? [];
}
