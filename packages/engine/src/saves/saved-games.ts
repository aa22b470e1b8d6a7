import type { GameTypes } from "../core/game.ts";
import { parseJson } from "../core/json.ts";
import { compareText, quote } from "../core/phrases.ts";
import type { Result } from "../core/result.ts";
import { explained, mapResult, refuse } from "../core/result.ts";
import type { GameDefinition } from "./definition.ts";
import { GameIndex, hashOf } from "./game-index.ts";
import { withoutRepeats } from "./merge.ts";
import type { GameRecord } from "./record.ts";
import { compareTimes, ID_PATTERN, sharedLength } from "./record.ts";
import type { SafeStore } from "./safe-store.ts";
import type { SavedGame } from "./saved-game.ts";
import { hasClues, readSavedGame, summaryOf } from "./saved-game.ts";
import type { Exposure, Standing } from "./standing.ts";
import { compareStandings, judge, kindOf, NO_EXPOSURE } from "./standing.ts";

const GAMES = "games";

const CANNOT_LIST = "The saved games cannot be listed, so none of them could be read.";

export interface Collection {
  /** The latest first. */
  readonly games: readonly SavedGame[];
  /** A sentence for each thing that could not be read. */
  readonly problems: readonly string[];
}

/** A saved game as it was found under its key. */
export interface StoredGame<Types extends GameTypes = GameTypes> extends SavedGame<Types> {
  /** What its key must still hold for the game to be written back. */
  readonly expected: string | null;
}

export function gameKey(id: string): string {
  return `${GAMES}/${id}`;
}

function answerKey(identity: string): string {
  return `answers/${hashOf(identity)}`;
}

function latestFirst(a: SavedGame, b: SavedGame): number {
  return compareText(b.record.started, a.record.started) || compareTimes(b.record, a.record);
}

/** Of several games on one puzzle, the one that is most the player's own attempt comes first. */
function realAttemptFirst(a: SavedGame, b: SavedGame): number {
  const merits = (saved: SavedGame): boolean[] => [
    kindOf(saved.record.standing) !== "practice",
    saved.view.isOver && summaryOf(saved).isWin,
    saved.view.isOver,
  ];
  const [first, second] = [merits(a), merits(b)];
  const difference = first.map((has, at) => Number(second[at]) - Number(has)).find((each) => each !== 0);
  return (
    difference ??
    (compareStandings(a.standing, b.standing) ||
      b.log.length - a.log.length ||
      compareTimes(a.record, b.record))
  );
}

/** The games on one device: a record for each, and an index to find them by. */
export class SavedGames {
  readonly storage: SafeStore;
  readonly definitions: readonly GameDefinition[];
  readonly index: GameIndex;

  constructor(storage: SafeStore, definitions: readonly GameDefinition[]) {
    this.storage = storage;
    this.definitions = definitions;
    this.index = new GameIndex(storage, () => this.readAll());
  }

  load(id: string): Result<StoredGame> {
    const text = ID_PATTERN.test(id) ? this.storage.read(gameKey(id)) : null;
    if (text === null) return refuse("no-game", `There is no saved game ${quote(id)}.`);
    const json = parseJson(text);
    const saved = json.ok
      ? readSavedGame(this.definitions, json.value)
      : refuse("bad-record", "It is damaged.");
    return mapResult(explained(`The saved game ${id} was left as it is.`, saved), (game) => ({
      ...game,
      // A copied file goes by its own name.
      record: { ...game.record, id },
      expected: this.storage.expectedAfterReading(gameKey(id), text),
    }));
  }

  /** The latest unfinished game whose puzzle is wanted. One with moves in it comes before any without. */
  findUnfinished<Types extends GameTypes>(
    definition: GameDefinition<Types>,
    isWanted: (puzzle: Types["puzzle"]) => boolean,
  ): StoredGame | null {
    for (const { id, game, puzzle } of this.index.unfinished()) {
      const read = game === definition.name ? definition.notation.readPuzzle(puzzle) : null;
      const [stored] = read?.ok && isWanted(read.value) ? this.#loadThose([id]) : [];
      if (stored !== undefined && !stored.view.isOver) return stored;
    }
    return null;
  }

  /** The latest unfinished game of any kind that has moves in it. */
  latestUnfinished(): StoredGame | null {
    const ids = this.index.unfinished().flatMap(({ id, isTouched }) => (isTouched ? id : []));
    return this.#loadThose(ids.slice(0, 1)).find(({ view }) => !view.isOver) ?? null;
  }

  get isEmpty(): boolean {
    return (this.storage.list("games") ?? []).length === 0;
  }

  /** The player's own attempt at a day's puzzle. */
  findDaily(game: string, day: string): StoredGame | null {
    return this.#loadThose(Object.keys(this.index.attemptsAt(game, day))).sort(realAttemptFirst)[0] ?? null;
  }

  /** The games on a puzzle, the player's own attempt first. */
  copiesOf(identity: string): StoredGame[] {
    return this.#loadThose(Object.keys(this.index.copiesOf(identity))).sort(realAttemptFirst);
  }

  /** Notes an answer that was shown outside any game of the player's own. */
  noteAnswerSeen(identity: string): void {
    this.storage.write(answerKey(identity), "true");
  }

  /** What this device knows of a puzzle that `record` does not hold. */
  exposureOf(record: GameRecord, identity: string): Exposure {
    const others = Object.entries(this.index.copiesOf(identity)).filter(([id]) => id !== record.id);
    if (others.some(([, isShown]) => isShown) || this.storage.read(answerKey(identity)) !== null)
      return { ...NO_EXPOSURE, hasSeenAnswer: true };
    const copies = others.map(([id]) => this.load(id));
    const readable = copies.flatMap((copy) => (copy.ok ? copy.value : []));
    return {
      hasSeenAnswer: readable.some(({ view }) => view.isOver),
      hasCluesElsewhere: readable.some((copy) => hasClues(copy, sharedLength(copy.record, record))),
      hasDamagedCopy: copies.some((copy) => !copy.ok && copy.reason !== "no-game"),
    };
  }

  /** The standing that a game would have if it ended now. */
  standingNow(record: GameRecord, identity: string, isAssisted: boolean): Standing {
    const isSettled = kindOf(record.standing) === "practice";
    return judge(record.standing, isAssisted, isSettled ? NO_EXPOSURE : this.exposureOf(record, identity));
  }

  /** Adds to a record what is not part of its play. */
  annotate(id: string, notes: Partial<Pick<GameRecord, "par" | "rival">>): void {
    const stored = this.load(id);
    if (stored.ok)
      this.storage.swap(
        gameKey(id),
        stored.value.expected,
        JSON.stringify({ ...stored.value.record, ...notes }),
      );
  }

  /** Every record as it is stored, the latest first. Null if they cannot be listed. */
  readAll(): { games: StoredGame[]; unreadable: string[]; problems: string[] } | null {
    const ids = this.storage.list(GAMES);
    return ids === null ? null : this.#readThose(ids);
  }

  /** Every game once, with the standing that it has now. */
  collect(): Collection {
    const { games, problems } = this.readAll() ?? {
      ...this.#readThose(this.storage.listUnsaved(GAMES)),
      problems: [CANNOT_LIST],
    };
    const judged = withoutRepeats(games).map((saved) =>
      saved.view.isOver
        ? saved
        : { ...saved, standing: this.standingNow(saved.record, saved.identity, saved.isAssisted) },
    );
    return { games: judged.sort(latestFirst), problems };
  }

  #readThose(ids: readonly string[]): { games: StoredGame[]; unreadable: string[]; problems: string[] } {
    const all = { games: [] as StoredGame[], unreadable: [] as string[], problems: [] as string[] };
    for (const id of ids) {
      const stored = this.load(id);
      if (stored.ok) {
        all.games.push(stored.value);
      } else {
        all.unreadable.push(id);
        all.problems.push(
          stored.reason === "no-game"
            ? `The saved game ${quote(id)} cannot be read, and was left as it is.`
            : stored.message,
        );
      }
    }
    all.games.sort(latestFirst);
    return all;
  }

  /** It tells the player of any that are damaged. */
  #loadThose(ids: readonly string[]): StoredGame[] {
    return ids.flatMap((id) => {
      const stored = this.load(id);
      if (!stored.ok && stored.reason !== "no-game") this.storage.notify(stored.message);
      return stored.ok ? stored.value : [];
    });
  }
}
