import type { GameTypes } from "../core/game.ts";
import { parseJson } from "../core/json.ts";
import { compareText, quote } from "../core/phrases.ts";
import { explained, mapResult, type Refusal, type Result, refuse } from "../core/result.ts";
import { type Steps, stepsOver } from "../core/steps.ts";
import { savesWords } from "../words/saves.ts";
import type { Archive } from "./archive.ts";
import type { GameDefinition } from "./definition.ts";
import { compareTimes, continues, type GameRecord, ID_PATTERN } from "./record.ts";
import type { SafeStore } from "./safe-store.ts";
import { readSavedGame, type SavedGame } from "./saved-game.ts";

export const GAMES = "games";

/** It is in the store once any game is in the archive, so that an archive which cannot be read is missed. */
export const ARCHIVED = "archived";

/** A saved game as it was found under its key. */
export interface StoredGame<Types extends GameTypes = GameTypes> extends SavedGame<Types> {
  /** What its key must still hold for the game to be written back. */
  readonly expected: string | null;
  /** What it was read from. */
  readonly text: string;
}

export function gameKey(id: string): string {
  return `${GAMES}/${id}`;
}

interface AllGames {
  games: StoredGame[];
  unreadable: string[];
  problems: string[];
}

export function latestFirst(a: SavedGame, b: SavedGame): number {
  return compareText(b.record.started, a.record.started) || compareTimes(b.record, a.record);
}

/** The stored record of each game. One in the store stands before one in the archive. Reading never changes it. */
export class GameRecords {
  readonly storage: SafeStore;
  readonly definitions: readonly GameDefinition[];
  readonly archive: Archive | undefined;

  constructor(storage: SafeStore, definitions: readonly GameDefinition[], archive?: Archive) {
    this.archive = archive;
    this.storage = storage;
    this.definitions = definitions;
  }

  get isEmpty(): boolean {
    return (this.storage.list(GAMES) ?? []).length === 0 && this.storage.read(ARCHIVED) === null;
  }

  /** Whether there are archived games that this run has not been able to read. */
  get isArchiveMissing(): boolean {
    return this.archive?.isRead === false && this.storage.read(ARCHIVED) !== null;
  }

  /** Null if they cannot be listed. */
  ids(): string[] | null {
    const ids = this.storage.list(GAMES);
    return ids && [...new Set([...ids, ...(this.archive?.texts.keys() ?? [])])];
  }

  textOf(id: string): string | null {
    return this.storage.read(gameKey(id)) ?? this.archive?.texts.get(id) ?? null;
  }

  load(id: string): Result<StoredGame> {
    const text = ID_PATTERN.test(id) ? this.storage.read(gameKey(id)) : null;
    return text === null
      ? this.loadArchived(id)
      : this.#parse(id, text, this.storage.expectedAfterReading(gameKey(id), text));
  }

  loadArchived(id: string): Result<StoredGame> {
    const text = this.archive?.texts.get(id);
    return text === undefined
      ? refuse("no-game", () => savesWords.noSuchGame({ id: quote(id) }))
      : this.#parse(id, text, null);
  }

  /** Whether the archive has moves under this id that the record lacks. A window that had not seen them may have made it. */
  clashesWithArchive(record: GameRecord): boolean {
    const archived = this.loadArchived(record.id);
    if (!archived.ok) return archived.reason !== "no-game";
    return archived.value.log.length > 0 && !continues(record, archived.value.record);
  }

  /** What to say of a game that was listed, but did not load. */
  problemWith(id: string, { reason, message }: Refusal): string {
    return reason === "no-game" ? savesWords.unreadable({ id: quote(id) }) : message;
  }

  #parse(id: string, text: string, expected: string | null): Result<StoredGame> {
    const json = parseJson(text);
    const saved = json.ok
      ? readSavedGame(this.definitions, json.value)
      : refuse("bad-record", savesWords.damaged);
    return mapResult(explained(savesWords.leftAsItIs({ id }), saved), (game) => ({
      ...game,
      // A copied file goes by its own name.
      record: { ...game.record, id },
      expected,
      text,
    }));
  }

  /** A puzzle's identity, and its answer's if that can be asked for in other ways too. */
  identitiesOf(game: string, puzzle: string): { own?: string; answer?: string } {
    const notation = this.definitions.find(({ name }) => name === game)?.notation;
    const read = notation?.readPuzzle(puzzle);
    if (notation === undefined || !read?.ok) return {};
    return { own: notation.identify(read.value), answer: notation.identifyAnswer?.(read.value) };
  }

  /** Every record, the latest first. Null if they cannot be listed. */
  *readingAll(): Steps<AllGames | null> {
    const ids = this.ids();
    return ids && (yield* this.readingThose(ids));
  }

  *readingThose(ids: readonly string[]): Steps<AllGames> {
    const all: AllGames = { games: [], unreadable: [], problems: [] };
    for (const [id, step] of stepsOver(savesWords.reading(), ids)) {
      yield step;
      const stored = this.load(id);
      if (stored.ok) {
        all.games.push(stored.value);
      } else {
        all.unreadable.push(id);
        all.problems.push(this.problemWith(id, stored));
      }
    }
    all.games.sort(latestFirst);
    return all;
  }
}
