import * as v from "valibot";
import type { GameTypes } from "../core/game.ts";
import { parseJson } from "../core/json.ts";
import { movesThatStand } from "../core/log.ts";
import { compareText, quote } from "../core/phrases.ts";
import type { Result } from "../core/result.ts";
import { explained, mapResult, refuse } from "../core/result.ts";
import { finish, type Steps, stepsOver } from "../core/steps.ts";
import type { GameDefinition } from "./definition.ts";
import {
  contestOn,
  type FriendResult,
  FriendResultsSchema,
  oldRivalIn,
  tagOf,
  uniteFriends,
} from "./friends.ts";
import { GameIndex } from "./game-index.ts";
import { withoutRepeats } from "./merge.ts";
import { Notes } from "./notes.ts";
import type { GameRecord } from "./record.ts";
import { compareTimes, ID_PATTERN, sharedLength } from "./record.ts";
import type { SafeStore } from "./safe-store.ts";
import type { SavedGame } from "./saved-game.ts";
import { answerOf, hasClues, isToldAnswer, readSavedGame, summaryOf } from "./saved-game.ts";
import { type SeenAnswer, SeenAnswerSchema, spoils, uniteSeen } from "./seen-answers.ts";
import { wronglySpoiled } from "./spoiled-dailies.ts";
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

interface AllGames {
  games: StoredGame[];
  unreadable: string[];
  problems: string[];
}

function latestFirst(a: SavedGame, b: SavedGame): number {
  return compareText(b.record.started, a.record.started) || compareTimes(b.record, a.record);
}

/** The lower the better, and the earlier the weightier. */
function demeritsOf(saved: SavedGame): number[] {
  const { isWin, figure } = saved.view.isOver ? summaryOf(saved) : { isWin: false, figure: null };
  return [
    kindOf(saved.record.standing) === "practice",
    !isWin,
    !saved.view.isOver,
    // Only a game that counts has a medal.
    saved.standing !== "counted",
    figure ?? 0,
  ].map(Number);
}

/** Of several games on one puzzle, the best that is more than practice comes first. */
function bestAttemptFirst(a: SavedGame, b: SavedGame): number {
  const [first, second] = [demeritsOf(a), demeritsOf(b)];
  return (
    first.map((demerit, at) => demerit - (second[at] ?? 0)).find((difference) => difference !== 0) ??
    (compareStandings(a.standing, b.standing) ||
      (a.view.isOver ? a.hints - b.hints : b.log.length - a.log.length) ||
      compareTimes(a.record, b.record))
  );
}

/** The games on one device: a record for each, and an index to find them by. */
export class SavedGames {
  readonly storage: SafeStore;
  readonly definitions: readonly GameDefinition[];
  readonly index: GameIndex;
  /** By identity. */
  readonly answers: Notes<SeenAnswer>;
  /** By `contestOn`. Replies are here too. */
  readonly friends: Notes<FriendResult[]>;

  constructor(storage: SafeStore, definitions: readonly GameDefinition[]) {
    this.storage = storage;
    this.definitions = definitions;
    this.index = new GameIndex(
      storage,
      () => this.readingAll(),
      ({ game, puzzle }) => this.#identitiesOf(game, puzzle).answer,
    );
    this.answers = new Notes(storage, "answers", SeenAnswerSchema, uniteSeen);
    this.friends = new Notes<FriendResult[]>(storage, "friends", FriendResultsSchema, uniteFriends);
  }

  load(id: string): Result<StoredGame> {
    const text = ID_PATTERN.test(id) ? this.storage.read(gameKey(id)) : null;
    if (text === null) return refuse("no-game", `There is no saved game ${quote(id)}.`);
    const json = parseJson(text);
    const saved = json.ok
      ? readSavedGame(this.definitions, json.value)
      : refuse("bad-record", "It is damaged.");
    // It is moved at the first reading, since the record is written back without it.
    const rival = json.ok ? oldRivalIn(json.value) : null;
    if (saved.ok && rival !== null) this.friends.add(contestOn(saved.value.record), [rival]);
    return mapResult(explained(`The saved game ${id} was left as it is.`, saved), (game) => ({
      ...game,
      // A copied file goes by its own name.
      record: { ...game.record, id },
      expected: this.storage.expectedAfterReading(gameKey(id), text),
    }));
  }

  /** The latest unfinished game whose puzzle is wanted, dailies apart. One with moves in it comes before any without. */
  findUnfinished<Types extends GameTypes>(
    definition: GameDefinition<Types>,
    isWanted: (puzzle: Types["puzzle"]) => boolean,
  ): StoredGame | null {
    for (const { id, game, puzzle, isDaily } of this.index.unfinished()) {
      const read = game === definition.name && !isDaily ? definition.notation.readPuzzle(puzzle) : null;
      const [stored] = read?.ok && isWanted(read.value) ? this.#loadThose([id]) : [];
      if (stored !== undefined && !stored.view.isOver) return stored;
    }
    return null;
  }

  /** The latest unfinished game of any kind that has moves in it, unless it repeats a day that is finished. */
  latestUnfinished(isWanted: (saved: SavedGame) => boolean = () => true): StoredGame | null {
    for (const { id, isTouched } of this.index.unfinished()) {
      const [stored] = isTouched ? this.#loadThose([id]) : [];
      if (stored === undefined || stored.view.isOver || !isWanted(stored)) continue;
      const { game, daily } = stored.record;
      const isRepeat = daily !== null && this.findDaily(game, daily)?.view.isOver;
      if (!isRepeat && movesThatStand(stored.definition.rules, stored.log).length > 0) return stored;
    }
    return null;
  }

  /** The unfinished games on a puzzle, or on one to which it is the answer. */
  unfinishedOn(identity: string): StoredGame[] {
    const ids = this.index.unfinished().flatMap(({ id, game, puzzle }) => {
      const { own, answer } = this.#identitiesOf(game, puzzle);
      return own === identity || answer === identity ? id : [];
    });
    return this.#loadThose([...new Set([...Object.keys(this.index.copiesOf(identity)), ...ids])])
      .filter(({ view }) => !view.isOver)
      .sort(bestAttemptFirst);
  }

  get isEmpty(): boolean {
    return (this.storage.list("games") ?? []).length === 0;
  }

  /** The player's best attempt at a day's puzzle. */
  findDaily(game: string, day: string): StoredGame | null {
    return this.#loadThose(Object.keys(this.index.attemptsAt(game, day))).sort(bestAttemptFirst)[0] ?? null;
  }

  /** The games on a puzzle, the player's best attempt first. */
  copiesOf(identity: string): StoredGame[] {
    return this.#loadThose(Object.keys(this.index.copiesOf(identity))).sort(bestAttemptFirst);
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

  /** Notes an answer that was shown outside any game of the player's own. */
  noteAnswerSeen(identity: string): void {
    this.answers.add(identity, true);
  }

  /** Notes an answer that the player made up. Nothing told them that it is also a daily's or their own game's, so it spoils neither. */
  noteAnswerMade(identity: string): void {
    if (this.unfinishedOn(identity).length === 0) this.answers.add(identity, []);
  }

  /** The results that friends have sent for a game's puzzle. The player's own messages are not among them. */
  friendsOf(record: GameRecord, identity: string): FriendResult[] {
    const results = this.friends.on(contestOn(record)) ?? [];
    if (results.length === 0) return [];
    const ownTags = this.copiesOf(identity).map((copy) => tagOf(copy.record));
    return results.filter(({ tag }) => tag === null || !ownTags.includes(tag));
  }

  /** What this device knows of a puzzle that `record` does not hold. */
  exposureOf(record: GameRecord, identity: string): Exposure {
    const others = this.#copiesThatTell(record, identity).filter(([id]) => id !== record.id);
    if (others.some(([, isShown]) => isShown) || this.#wasToldAnswer(record, identity))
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
  annotate(id: string, notes: Partial<Pick<GameRecord, "par">>): void {
    const stored = this.load(id);
    if (stored.ok)
      this.storage.swap(
        gameKey(id),
        stored.value.expected,
        JSON.stringify({ ...stored.value.record, ...notes }),
      );
  }

  /** Every record as it is stored, the latest first. Null if they cannot be listed. */
  *readingAll(): Steps<AllGames | null> {
    const ids = this.storage.list(GAMES);
    if (ids === null) return null;
    const all = yield* this.#readingThose(ids);
    const isNoted = (game: SavedGame): boolean =>
      [game.identity, answerOf(game)].some((each) => spoils(this.answers.on(each), game.record.daily));
    const spoiled = new Set(wronglySpoiled(all.games, isNoted));
    return { ...all, games: all.games.map((game) => (spoiled.has(game) ? this.#giveBack(game) : game)) };
  }

  readAll(): AllGames | null {
    return finish(this.readingAll());
  }

  /** Every game once, with the standing that it has now. */
  collect(): Collection {
    return finish(this.collecting());
  }

  *collecting(): Steps<Collection> {
    const { games, problems } = (yield* this.readingAll()) ?? {
      ...(yield* this.#readingThose(this.storage.listUnsaved(GAMES))),
      problems: [CANNOT_LIST],
    };
    const judged = withoutRepeats(games).map((saved) =>
      saved.view.isOver
        ? saved
        : { ...saved, standing: this.standingNow(saved.record, saved.identity, saved.isAssisted) },
    );
    return { games: judged.sort(latestFirst), problems };
  }

  /** Chance can deal a daily's puzzle on another day or in another game. That is no fault of the player's. */
  #copiesThatTell({ game, daily }: GameRecord, identity: string): [string, boolean][] {
    const copies = Object.entries(this.index.copiesOf(identity));
    if (daily === null) return copies;
    const attempts = this.index.attemptsAt(game, daily);
    const wasNotDealt = ([id]: [string, boolean]): boolean => {
      const copy = id in attempts ? null : this.load(id);
      return copy?.ok === true && (isToldAnswer(copy.value.record) || copy.value.standing === "shared-moves");
    };
    return [...Object.entries(attempts), ...copies.filter(wasNotDealt)];
  }

  /** Whether a link, the editor, a tutorial or a typed layout has shown it. */
  #wasToldAnswer({ game, puzzle, daily }: GameRecord, identity: string): boolean {
    if (spoils(this.answers.on(identity), daily)) return true;
    const { answer } = this.#identitiesOf(game, puzzle);
    if (answer === undefined) return false;
    return (
      spoils(this.answers.on(answer), daily) ||
      this.copiesOf(answer).some(({ record }) => isToldAnswer(record))
    );
  }

  #identitiesOf(game: string, puzzle: string): { own?: string; answer?: string } {
    const notation = this.definitions.find(({ name }) => name === game)?.notation;
    const read = notation?.readPuzzle(puzzle);
    if (notation === undefined || !read?.ok) return {};
    return { own: notation.identify(read.value), answer: notation.identifyAnswer?.(read.value) };
  }

  /** Stores a daily as one that counts. */
  #giveBack(game: StoredGame): StoredGame {
    const standing = judge("counted", game.isAssisted, NO_EXPOSURE);
    const record = { ...game.record, standing };
    const text = JSON.stringify(record);
    const isWritten = this.storage.swap(gameKey(record.id), game.expected, text) === true;
    return { ...game, record, standing, expected: isWritten ? text : game.expected };
  }

  *#readingThose(ids: readonly string[]): Steps<AllGames> {
    const all: AllGames = { games: [], unreadable: [], problems: [] };
    for (const [id, step] of stepsOver("Reading the saved games", ids)) {
      yield step;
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
