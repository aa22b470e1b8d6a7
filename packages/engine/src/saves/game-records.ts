import * as v from "valibot";
import type { GameTypes } from "../core/game.ts";
import { parseJson } from "../core/json.ts";
import { compareText, quote } from "../core/phrases.ts";
import { explained, mapResult, type Result, refuse } from "../core/result.ts";
import { type Steps, stepsOver } from "../core/steps.ts";
import { savesWords } from "../words/saves.ts";
import type { GameDefinition } from "./definition.ts";
import { compareTimes, type GameRecord, ID_PATTERN } from "./record.ts";
import type { SafeStore } from "./safe-store.ts";
import { readSavedGame, type SavedGame } from "./saved-game.ts";

export const GAMES = "games";

/** A saved game as it was found under its key. */
export interface StoredGame<Types extends GameTypes = GameTypes> extends SavedGame<Types> {
  /** What its key must still hold for the game to be written back. */
  readonly expected: string | null;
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

/** The stored record of each game. Reading one never changes it. */
export class GameRecords {
  readonly storage: SafeStore;
  readonly definitions: readonly GameDefinition[];

  constructor(storage: SafeStore, definitions: readonly GameDefinition[]) {
    this.storage = storage;
    this.definitions = definitions;
  }

  get isEmpty(): boolean {
    return (this.storage.list(GAMES) ?? []).length === 0;
  }

  load(id: string): Result<StoredGame> {
    const text = ID_PATTERN.test(id) ? this.storage.read(gameKey(id)) : null;
    if (text === null) return refuse("no-game", () => savesWords.noSuchGame({ id: quote(id) }));
    const json = parseJson(text);
    const saved = json.ok
      ? readSavedGame(this.definitions, json.value)
      : refuse("bad-record", savesWords.damaged);
    return mapResult(explained(savesWords.leftAsItIs({ id }), saved), (game) => ({
      ...game,
      // A copied file goes by its own name.
      record: { ...game.record, id },
      expected: this.storage.expectedAfterReading(gameKey(id), text),
    }));
  }

  /** The earliest first. Other games' records are not played through, which is the slow part of reading them. */
  finishedGamesOf(game: string): StoredGame[] {
    const schema = v.object({ game: v.literal(game) });
    return (this.storage.list(GAMES) ?? [])
      .filter((id) => this.storage.readJson(gameKey(id), schema) !== null)
      .map((id) => this.load(id))
      .flatMap((stored) => (stored.ok && stored.value.view.isOver ? stored.value : []))
      .sort((a, b) => compareTimes(a.record, b.record));
  }

  /** A puzzle's identity, and its answer's if that can be asked for in other ways too. */
  identitiesOf(game: string, puzzle: string): { own?: string; answer?: string } {
    const notation = this.definitions.find(({ name }) => name === game)?.notation;
    const read = notation?.readPuzzle(puzzle);
    if (notation === undefined || !read?.ok) return {};
    return { own: notation.identify(read.value), answer: notation.identifyAnswer?.(read.value) };
  }

  /** Changes what is not part of a record's play. */
  annotate(id: string, notes: Partial<Pick<GameRecord, "par" | "standing">>): void {
    const stored = this.load(id);
    if (!stored.ok) return;
    const { expected, record } = stored.value;
    this.storage.swap(gameKey(id), expected, JSON.stringify({ ...record, ...notes }));
  }

  /** Every record, the latest first. Null if they cannot be listed. */
  *readingAll(): Steps<AllGames | null> {
    const ids = this.storage.list(GAMES);
    return ids && (yield* this.readingThose(ids));
  }

  protected *readingThose(ids: readonly string[]): Steps<AllGames> {
    const all: AllGames = { games: [], unreadable: [], problems: [] };
    for (const [id, step] of stepsOver(savesWords.reading(), ids)) {
      yield step;
      const stored = this.load(id);
      if (stored.ok) {
        all.games.push(stored.value);
      } else {
        all.unreadable.push(id);
        all.problems.push(
          stored.reason === "no-game" ? savesWords.unreadable({ id: quote(id) }) : stored.message,
        );
      }
    }
    all.games.sort(latestFirst);
    return all;
  }
}
