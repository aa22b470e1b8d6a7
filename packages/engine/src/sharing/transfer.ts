// An import adds an export to what is here, and takes nothing away.

import { explained, ok, type Result, refuse } from "../core/result.ts";
import { type Steps, stepsOver, waitingFor } from "../core/steps.ts";
import type { PackedGame } from "../saves/archive.ts";
import { gameKey, type StoredGame } from "../saves/game-records.ts";
import type { KeyValueStore } from "../saves/key-value-store.ts";
import { FEWEST_TO_MOVE, GAMES_THAT_STAY, noteArchived, packed } from "../saves/make-room.ts";
import { mergeGames } from "../saves/merge.ts";
import { migrateStorage } from "../saves/migrate-storage.ts";
import { compareTimes, lineageOf } from "../saves/record.ts";
import type { SavedGame } from "../saves/saved-game.ts";
import type { SavedGames } from "../saves/saved-games.ts";
import { transferWords } from "../words/transfer.ts";
import { type Extras, type PlayerData, readExport } from "./export-file.ts";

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

/** As many as the index lists to go on with. */
const UNFINISHED_THAT_STAY = 100;

/** Puts all but the latest of many games straight into the archive, and returns their ids. None if it cannot take them. */
function* archiving(
  saves: SavedGames,
  merged: readonly SavedGame[],
  changes: readonly Change[],
): Steps<Set<string>> {
  const { archive, storage } = saves;
  const ids = new Set(changes.flatMap(({ id, before }) => (before === null ? id : [])));
  if (archive === undefined || ids.size < GAMES_THAT_STAY + FEWEST_TO_MOVE) return new Set();
  let unfinished = 0;
  const older = merged
    .filter(({ record }) => ids.has(record.id))
    .sort((a, b) => compareTimes(b.record, a.record))
    .filter(({ view }, at) => (view.isOver ? at >= GAMES_THAT_STAY : ++unfinished > UNFINISHED_THAT_STAY));
  const games: PackedGame[] = [];
  for (const [game, step] of stepsOver(transferWords.storing(), older)) {
    yield step;
    games.push(packed(game));
  }
  // Erasing may have begun meanwhile.
  const adding = archive.add(() => (storage.isClosed ? [] : games));
  if (!(yield* waitingFor(transferWords.storing(), adding)) || storage.isClosed) return new Set();
  noteArchived(saves);
  return new Set(older.map(({ record }) => record.id));
}

/** Makes every change or takes them back, and says how many stand. Undoing stops at a failure, so that no game is lost. */
function* committing({ storage, index }: SavedGames, changes: readonly Change[]): Steps<number> {
  for (const [{ id, before, after }, step] of stepsOver(transferWords.storing(), changes)) {
    yield step;
    // Each time, since someone may have rebuilt it between the steps.
    index.markIncomplete();
    if (replace(storage.raw, id, before, after)) continue;
    const made = changes.slice(0, step.done);
    return made.findLastIndex((change) => !replace(storage.raw, change.id, change.after, change.before)) + 1;
  }
  return changes.length;
}

/** Adds them, with a sentence for each kind of which there was something new. */
function addExtras({ saves, course, boards }: PlayerData, extras: Extras): string[] {
  course.refresh();
  const doneBefore = course.getSnapshot().length;
  course.add(extras.course);
  const done = course.getSnapshot().length - doneBefore;
  const marked = boards.merge(extras.boards);
  const friends = Object.entries(extras.friends)
    .map(([hash, results]) => saves.friends.merge(hash, results))
    .reduce((count, { before, after }) => count + after.length - (before?.length ?? 0), 0);
  const answers = Object.entries(extras.answers)
    .map(([hash, seen]) => saves.answers.merge(hash, seen))
    .filter(({ before, after }) => String(before) !== String(after)).length;
  return [
    ...(done > 0 ? [transferWords.importedBoards({ count: done })] : []),
    ...(marked > 0 ? [transferWords.importedMarks({ count: marked })] : []),
    ...(friends > 0 ? [transferWords.importedResults({ count: friends })] : []),
    ...(answers > 0 ? [transferWords.importedAnswers({ count: answers })] : []),
  ];
}

function reportOf(added: number, known: number, others: readonly string[]): string {
  if (others.length === 0) return transferWords.importedOnlyGames({ games: added, known });
  return [
    ...(added > 0 ? [transferWords.importedGames({ games: added })] : []),
    ...others,
    ...(known > 0 ? [transferWords.alreadyHere({ games: known })] : []),
  ].join(" ");
}

function contentOf({ record }: SavedGame): string {
  return `${lineageOf(record)} ${record.log.join()}`;
}

/** Adds an export to what is here, and says what it did. A bad file changes nothing. */
export function* importing(data: PlayerData, text: string): Steps<Result<string>> {
  const { saves } = data;
  const incoming = explained(transferWords.nothingImported(), yield* readExport(data, text));
  if (!incoming.ok) return incoming;
  const here = yield* saves.readingAll();
  if (here === null || saves.isArchiveMissing) return refuse("not-saved", transferWords.cannotList());

  const merged = mergeGames([...here.games, ...incoming.value.games], new Set(here.unreadable));
  const known = new Map(here.games.map((saved) => [contentOf(saved), saved.record]));
  const added = merged
    .filter((saved) => !known.has(contentOf(saved)))
    .sort((a, b) => compareTimes(b.record, a.record));
  const updated = merged.filter((saved) => {
    const before = known.get(contentOf(saved)) ?? saved.record;
    return before.standing !== saved.record.standing || before.seconds !== saved.record.seconds;
  }).length;

  const planned = planChanges(here.games, merged);
  const archived = yield* archiving(saves, merged, planned);
  const changes = planned.filter(({ id }) => !archived.has(id));
  const made = yield* committing(saves, changes);
  if (made < changes.length) {
    return refuse(
      "not-saved",
      made + archived.size === 0 ? transferWords.noneStored() : transferWords.someStored(),
    );
  }
  const unsaved = saves.storage.unsavedCount;
  const others = [
    ...(updated > 0 ? [transferWords.importedUpdates({ count: updated })] : []),
    ...addExtras(data, incoming.value.extras),
  ];
  migrateStorage(saves, saves.ids() ?? []);
  const isWhole = saves.storage.unsavedCount <= unsaved;
  let isIndexed = false;
  while (!isIndexed) isIndexed = yield* saves.index.rebuilding(added.map(({ record }) => record.id));
  return isWhole
    ? ok(reportOf(added.length, incoming.value.games.length - added.length, others))
    : refuse("not-saved", transferWords.restNotStored());
}
