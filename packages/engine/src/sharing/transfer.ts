// Export and import: one JSON file that holds every record, and the progress through the course.

import * as v from "valibot";
import { parseJson } from "../core/json.ts";
import { counted } from "../core/phrases.ts";
import type { Result } from "../core/result.ts";
import { explained, mapAllOk, mapResult, ok, refuse } from "../core/result.ts";
import { type CourseProgress, CourseSchema } from "../progress/course-progress.ts";
import { historyOf } from "../progress/history.ts";
import type { GameDefinition } from "../saves/definition.ts";
import type { KeyValueStore } from "../saves/key-value-store.ts";
import { mergeGames } from "../saves/merge.ts";
import { compareTimes, isFromNewerVersion, lineageOf, NEWER_VERSION } from "../saves/record.ts";
import type { SavedGame } from "../saves/saved-game.ts";
import { readForeignGame } from "../saves/saved-game.ts";
import type { StoredGame } from "../saves/saved-games.ts";
import { gameKey, type SavedGames } from "../saves/saved-games.ts";

const EXPORT_VERSION = 2;

export const MOST_IMPORT_MEGABYTES = 50;

const ExportSchema = v.object({
  format: v.literal("tinderbox"),
  version: v.picklist([1, EXPORT_VERSION]),
  course: v.optional(CourseSchema, []),
  games: v.custom<unknown[]>(Array.isArray),
});

/** What an export holds of a device. */
export interface PlayerData {
  readonly saves: SavedGames;
  readonly course: CourseProgress;
}

export interface Export {
  readonly text: string;
  /** Says what the text lacks; null if it is whole. */
  readonly missing: string | null;
}

/** The games that have been played, one a line, so that the file can be read and compared. */
export function exportGames({ saves, course }: PlayerData): Export {
  const { games, problems } = saves.collect();
  const lines = historyOf(games).map(({ record }) => `\n${JSON.stringify(record)}`);
  course.refresh();
  const head = `"format":"tinderbox","version":${EXPORT_VERSION},"course":${JSON.stringify(course.getSnapshot())}`;
  return {
    text: `{${head},"games":[${lines.join(",")}\n]}\n`,
    missing:
      problems.length === 0
        ? null
        : `The export is not complete. It holds ${counted(lines.length, "game")}. ${problems.join(" ")}`,
  };
}

function readExport(
  definitions: readonly GameDefinition[],
  text: string,
): Result<{ games: SavedGame[]; course: string[] }> {
  const json = parseJson(text);
  if (!json.ok) return json;
  if (isFromNewerVersion(json.value, EXPORT_VERSION)) return NEWER_VERSION;
  const file = v.safeParse(ExportSchema, json.value, { abortEarly: true });
  if (!file.success)
    return refuse("bad-export", 'It is not a Tinderbox export, which has "format", "version" and "games".');
  const games = mapAllOk(file.output.games, (game, index) =>
    explained(`Game ${index + 1} cannot be read.`, readForeignGame(definitions, game)),
  );
  return mapResult(games, (list) => ({ games: list, course: file.output.course }));
}

/** A key's text before and after; null where there is none. */
interface Change {
  readonly id: string;
  readonly before: string | null;
  readonly after: string | null;
}

/** New keys, then changed ones, then removals, so that a kill at any point has lost no game. */
function planChanges(stored: readonly StoredGame[], merged: readonly SavedGame[]): Change[] {
  const textsOf = (games: readonly SavedGame[]): Map<string, string> =>
    new Map(games.map(({ record }) => [record.id, JSON.stringify(record)]));
  const [present, wanted] = [textsOf(stored), textsOf(merged)];
  const ids = [...new Set([...wanted.keys(), ...present.keys()])].filter(
    (id) => present.get(id) !== wanted.get(id),
  );
  const rank = (id: string): number => Number(present.has(id)) + Number(!wanted.has(id));
  const expected = new Map(stored.map((saved) => [saved.record.id, saved.expected]));
  return ids
    .sort((a, b) => rank(a) - rank(b))
    .map((id) => ({ id, before: expected.get(id) ?? null, after: wanted.get(id) ?? null }));
}

/** False if the key no longer holds `from`, or storage fails. */
function replace(store: KeyValueStore, id: string, from: string | null, to: string | null): boolean {
  try {
    if (to !== null) return store.swap(gameKey(id), from, to);
    const isUnchanged = store.read(gameKey(id)) === from;
    if (isUnchanged) store.remove(gameKey(id));
    return isUnchanged;
  } catch {
    return false;
  }
}

/** Makes every change or takes them back, and says how many stand. Undoing stops at a failure, so that no game is lost. */
function commit(store: KeyValueStore, changes: readonly Change[]): number {
  const failedAt = changes.findIndex(({ id, before, after }) => !replace(store, id, before, after));
  if (failedAt < 0) return changes.length;
  return (
    changes.slice(0, failedAt).findLastIndex(({ id, before, after }) => !replace(store, id, after, before)) +
    1
  );
}

/** Adds an export's games to those here, and says what it did. A bad file changes nothing. */
export function importGames({ saves, course }: PlayerData, text: string): Result<string> {
  const incoming = explained("Nothing was imported.", readExport(saves.definitions, text));
  if (!incoming.ok) return incoming;
  const here = saves.readAll();
  if (here === null)
    return refuse("not-saved", "Nothing was imported: the saved games here cannot be listed.");

  const merged = mergeGames([...here.games, ...incoming.value.games], new Set(here.unreadable));
  const contentOf = ({ record }: SavedGame): string => `${lineageOf(record)} ${record.log.join()}`;
  const known = new Set(here.games.map(contentOf));
  const added = merged
    .filter((saved) => !known.has(contentOf(saved)))
    .sort((a, b) => compareTimes(b.record, a.record));

  const changes = planChanges(here.games, merged);
  saves.index.markIncomplete();
  const made = commit(saves.storage.raw, changes);
  if (made < changes.length) {
    return refuse(
      "not-saved",
      `${made === 0 ? "Nothing was" : "Only some games were"} imported: the storage is full, read-only or in use.`,
    );
  }
  saves.index.rebuild(added.map(({ record }) => record.id));
  course.add(incoming.value.course);
  return ok(
    `Imported ${counted(added.length, "game")}; ${incoming.value.games.length - added.length} already here.`,
  );
}
