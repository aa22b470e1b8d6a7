// Small lists that let a game start without reading every record. They are only a cache: if one is
// damaged, or the mark that says that they are complete is missing, the records rebuild them all.

import * as v from "valibot";
import { finish, type Steps, stepsOver } from "../core/steps.ts";
import { savesWords } from "../words/saves.ts";
import { ArchiveIndex } from "./archive-index.ts";
import { type Entries, EntryCache } from "./entry-cache.ts";
import type { GameEntry } from "./game-entry.ts";
import { GAMES, type GameRecords } from "./game-records.ts";
import { hashOf } from "./hash.ts";
import { retireOldIndexes } from "./migrations.ts";
import type { GameRecord } from "./record.ts";
import type { SafeStore } from "./safe-store.ts";
import { isOnlyDealt, showsAnswer } from "./saved-game.ts";

const FOLDER = "index";
const COMPLETE = `${FOLDER}/complete`;
/**
 * What that mark holds. It changes when the indexes mean something new, or there are records that the release
 * before cannot read and would leave out, so that that release's indexes are rebuilt.
 */
const INDEX_VERSION = "7";
const UNFINISHED = `${FOLDER}/unfinished`;

/** Counted apart, so that dailies and games which were only dealt never push out one with moves in it. */
const MOST_UNFINISHED = { touched: 50, daily: 50, untouched: 10 };

const UnfinishedSchema = v.array(
  v.object({
    id: v.string(),
    game: v.string(),
    puzzle: v.string(),
    isTouched: v.boolean(),
    isDaily: v.optional(v.boolean(), false),
  }),
);

/** By id, whether each game has shown the answer. */
const CopiesSchema = v.record(v.string(), v.boolean());

type Unfinished = v.InferOutput<typeof UnfinishedSchema>;
export type UnfinishedEntry = Unfinished[number];
export type Copies = v.InferOutput<typeof CopiesSchema>;

/** What the index needs to know of a game. */
export interface Indexed {
  readonly record: GameRecord;
  readonly identity: string;
  readonly view: { readonly isOver: boolean };
}

/** The folder may hold other programs' files too. */
export const COPIES_KEY = /^index\/((puzzle|answer)-[a-z0-9]{1,13}|[a-z-]+-\d{4}-\d\d-\d\d)$/;

const puzzleKey = (hash: string): string => `${FOLDER}/puzzle-${hash}`;
const answerKey = (answer: string): string => `${FOLDER}/answer-${hashOf(answer)}`;
const dailyKey = (game: string, day: string): string => `${FOLDER}/${game}-${day}`;

function unfinishedEntry({ record: { id, game, puzzle, daily, log }, view }: Indexed): Unfinished {
  return view.isOver ? [] : [{ id, game, puzzle, isTouched: log.length > 0, isDaily: daily !== null }];
}

function trimmed(entries: Unfinished): Unfinished {
  const room = { ...MOST_UNFINISHED };
  const kept = entries.filter(
    ({ isTouched, isDaily }) => room[isTouched ? (isDaily ? "daily" : "touched") : "untouched"]-- > 0,
  );
  return kept.sort((a, b) => Number(b.isTouched) - Number(a.isTouched));
}

export class GameIndex {
  readonly #storage: SafeStore;
  readonly #records: GameRecords;
  readonly #entries: EntryCache;
  readonly archived: ArchiveIndex;

  constructor(records: GameRecords) {
    this.#storage = records.storage;
    this.#records = records;
    this.#entries = new EntryCache(records);
    this.archived = new ArchiveIndex(records);
  }

  /** False on a new device, after an interrupted import, and where an earlier version wrote last. */
  get isComplete(): boolean {
    return this.#storage.read(COMPLETE) === INDEX_VERSION;
  }

  /** Those with moves in them come first, and then the latest. */
  unfinished(): Unfinished {
    return this.#read(UNFINISHED, UnfinishedSchema) ?? [];
  }

  copiesOf(identity: string): Copies {
    return this.copiesByHash(hashOf(identity));
  }

  copiesByHash(hash: string): Copies {
    return this.#copies(puzzleKey(hash), this.archived.on("puzzle", hash));
  }

  /** Whether a puzzle with this answer has been played, whichever clues it gave. */
  hasPlayedFor(answer: string): boolean {
    return (
      Object.keys(this.#copies(answerKey(answer), this.archived.on("answer", hashOf(answer)))).length > 0
    );
  }

  attemptsAt(game: string, day: string): Copies {
    return this.#copies(
      dailyKey(game, day),
      this.archived.on("daily", day).filter((entry) => entry.game === game),
    );
  }

  /** One for each record, or for each of one game's. */
  entries(game?: string): Entries {
    const stored = this.#entries.read(new Set(this.unfinished().map(({ id }) => id)), game);
    const archived = this.archived.all();
    const ids = new Set(archived.entries.length > 0 ? stored.entries.map(({ id }) => id) : []);
    const entries = [...archived.entries.filter(({ id }) => !ids.has(id)), ...stored.entries];
    return {
      entries: game === undefined ? entries : entries.filter((entry) => entry.game === game),
      problems: [...stored.problems, ...archived.problems],
    };
  }

  /** Call it after a finished game's record has changed. */
  noteChange(id: string): void {
    this.#entries.forget(id);
  }

  /** Call it before the record is written: after a kill, an entry too many does no harm. */
  note(game: Indexed): void {
    const { record, view } = game;
    for (const key of this.#keysOf(game)) {
      if (this.#read(key, CopiesSchema)?.[record.id] === undefined)
        this.#storage.update(key, CopiesSchema, (copies) => ({
          ...copies,
          [record.id]: showsAnswer(record, false),
        }));
    }
    if (!view.isOver) this.#list(game);
  }

  /** Call it after the record is written: a game is never taken for finished before it is. */
  noteEnd(game: Indexed): void {
    for (const key of this.#keysOf(game))
      this.#storage.update(key, CopiesSchema, (copies) => ({ ...copies, [game.record.id]: true }));
    this.#list(game);
  }

  /** Call it before changing many records, so that the next reader rebuilds if this process dies. */
  markIncomplete(): void {
    this.#storage.remove(COMPLETE);
  }

  /**
   * The unfinished games keep their order, behind those in `latest`. False if someone else rebuilt the
   * indexes between its steps, and so may have made a move that it has missed.
   */
  *rebuilding(latest: readonly string[] = []): Steps<boolean> {
    this.markIncomplete();
    const ids = this.#storage.list(GAMES);
    if (ids === null) return true;
    const all = yield* this.#records.readingThose(ids);
    const lists = new Map<string, Copies>();
    for (const game of all.games) {
      const isShown = showsAnswer(game.record, game.view.isOver);
      for (const key of this.#keysOf(game))
        lists.set(key, Object.assign(lists.get(key) ?? {}, { [game.record.id]: isShown }));
    }
    const earlier = [
      ...retireOldIndexes(this.#storage, (hash) =>
        Object.values(lists.get(puzzleKey(hash)) ?? {}).includes(true),
      ),
      ...(this.#storage.readJson(UNFINISHED, UnfinishedSchema) ?? []).map(({ id }) => id),
    ];

    const present = (this.#storage.list(FOLDER) ?? [])
      .map((name) => `${FOLDER}/${name}`)
      .filter((key) => COPIES_KEY.test(key));
    for (const [key, step] of stepsOver(savesWords.sorting(), [...new Set([...present, ...lists.keys()])])) {
      yield step;

      this.#replace(key, lists.get(key) ?? {}, all.unreadable);
    }
    const byId = new Map(all.games.map((game) => [game.record.id, game]));
    const ordered = new Set([...[...latest, ...earlier].flatMap((id) => byId.get(id) ?? []), ...all.games]);
    const unfinished = trimmed([...ordered].flatMap(unfinishedEntry));
    this.#storage.write(UNFINISHED, JSON.stringify(unfinished));
    for (const { id } of unfinished) byId.delete(id);
    yield* this.#entries.replacing([...byId.values()]);
    const wasAlone = !this.isComplete;
    this.#storage.write(COMPLETE, INDEX_VERSION);
    return wasAlone;
  }

  /** The lists of copies that a game belongs in. One that was only dealt is in none. */
  #keysOf({ record, identity }: Indexed): string[] {
    if (isOnlyDealt(record, record.log.length)) return [];
    const { answer } = this.#records.identitiesOf(record.game, record.puzzle);
    return [
      puzzleKey(hashOf(identity)),
      ...(answer === undefined ? [] : [answerKey(answer)]),
      ...(record.daily === null ? [] : [dailyKey(record.game, record.daily)]),
    ];
  }

  /** It keeps what was known of records that can no longer be read. */
  #replace(key: string, copies: Copies, unreadable: readonly string[]): void {
    const before = Object.entries(this.#storage.readJson(key, CopiesSchema) ?? {});
    const text = JSON.stringify({
      ...Object.fromEntries(before.filter(([id]) => unreadable.includes(id))),
      ...copies,
    });
    if (text === "{}") this.#storage.remove(key);
    else if (text !== this.#storage.read(key)) this.#storage.write(key, text);
  }

  #copies(key: string, archived: readonly GameEntry[]): Copies {
    const shown = archived.map(({ id, isOver, recordedStanding: standing }) => [
      id,
      showsAnswer({ standing }, isOver),
    ]);
    return { ...Object.fromEntries(shown), ...this.#read(key, CopiesSchema) };
  }

  #list(game: Indexed): void {
    const known = this.unfinished();
    this.#storage.update(UNFINISHED, UnfinishedSchema, (entries) =>
      trimmed([...unfinishedEntry(game), ...(entries ?? known).filter(({ id }) => id !== game.record.id)]),
    );
  }

  #read<Value>(key: string, schema: v.GenericSchema<unknown, Value>): Value | null {
    if (this.isComplete) {
      const value = this.#storage.readJson(key, schema);
      const isRightlyMissing = value === null && key !== UNFINISHED && this.#storage.read(key) === null;
      if (value !== null || isRightlyMissing) return value;
    }
    finish(this.rebuilding());
    return this.#storage.readJson(key, schema);
  }
}
