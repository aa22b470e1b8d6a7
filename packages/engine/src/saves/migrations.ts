// How what versions 1 and 2 stored is read today. A record is upgraded as it is read, and stays as it was on
// the disk until its next move.

import * as v from "valibot";
import { parseDay } from "./days.ts";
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

/**
 * Removes version 1's indexes, and returns the ids of its unfinished games, the latest first. One of
 * them also noted which answers had been shown. No record holds that, so it moves to `answers/`.
 */
export function retireOldIndexes(storage: SafeStore, isInRecords: (hash: string) => boolean): string[] {
  // Each is removed only if it has our shape, since a folder of saves may hold other programs' files.
  const unfinished = storage.readJson(
    "unfinished",
    v.array(v.object({ id: v.string(), puzzle: v.string() })),
  );
  for (const hash of storage.list("puzzles") ?? []) {
    const puzzle = storage.readJson(`puzzles/${hash}`, v.object({ revealed: v.boolean() }));
    if (puzzle && (!puzzle.revealed || isInRecords(hash) || storage.write(`answers/${hash}`, "true")))
      storage.remove(`puzzles/${hash}`);
  }
  for (const day of storage.list("daily") ?? [])
    if (parseDay(day).ok && storage.readJson(`daily/${day}`, v.string())) storage.remove(`daily/${day}`);
  if (unfinished) storage.remove("unfinished");
  return unfinished?.map(({ id }) => id) ?? [];
}

/** Version 1 kept the lessons that were done among the settings. */
export function oldLessonsDone(storage: SafeStore): string[] {
  return storage.readJson("settings", v.object({ lessonsDone: v.array(v.string()) }))?.lessonsDone ?? [];
}
