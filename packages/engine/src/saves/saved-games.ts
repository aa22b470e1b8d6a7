import { groupBy } from "../core/collections.ts";
import { finish, type Steps } from "../core/steps.ts";
import { savesWords } from "../words/saves.ts";
import type { Archive } from "./archive.ts";
import type { GameDefinition } from "./definition.ts";
import type { Entries } from "./entry-cache.ts";
import { exposureOf, type SeenAnswer, SeenAnswerSchema, uniteSeen } from "./exposure.ts";
import { contestOn, type FriendResult, FriendResultsSchema, tagOf, uniteFriends } from "./friends.ts";
import { entryOf, type GameEntry } from "./game-entry.ts";
import { GameIndex, type UnfinishedEntry } from "./game-index.ts";
import { GAMES, GameRecords, gameKey, latestFirst, type StoredGame } from "./game-records.ts";
import { withoutRepeats } from "./merge.ts";
import { migrateStorage } from "./migrate-storage.ts";
import { Notes } from "./notes.ts";
import { compareCopies } from "./ranking.ts";
import type { GameRecord } from "./record.ts";
import type { SafeStore } from "./safe-store.ts";
import type { SavedGame } from "./saved-game.ts";
import { judge, kindOf, type Standing } from "./standing.ts";

export type { StoredGame };

export interface Collection {
  /** The latest first. */
  readonly games: readonly SavedGame[];
  /** A sentence for each thing that could not be read. */
  readonly problems: readonly string[];
}

/** Finds the games on one device by their index, and keeps what is known of their puzzles. */
export class SavedGames extends GameRecords {
  readonly index: GameIndex;
  /** By identity. */
  readonly answers: Notes<SeenAnswer>;
  /** By `contestOn`. Replies are here too. */
  readonly friends: Notes<FriendResult[]>;

  constructor(storage: SafeStore, definitions: readonly GameDefinition[], archive?: Archive) {
    super(storage, definitions, archive);
    this.index = new GameIndex(this);
    this.answers = new Notes(storage, "answers", SeenAnswerSchema, uniteSeen);
    this.friends = new Notes<FriendResult[]>(storage, "friends", FriendResultsSchema, uniteFriends);
    if (!this.index.isComplete) migrateStorage(this, storage.list(GAMES) ?? []);
  }

  /** The latest first, and those with moves before any without. Each is read only when it is taken. */
  *unfinished(isWanted: (entry: UnfinishedEntry) => boolean): Generator<StoredGame> {
    for (const entry of this.index.unfinished())
      if (isWanted(entry)) yield* this.#loadThose([entry.id]).filter(({ view }) => !view.isOver);
  }

  /** The unfinished games on a puzzle, or on one to which it is the answer. */
  unfinishedOn(identity: string): StoredGame[] {
    const ids = this.index.unfinished().flatMap(({ id, game, puzzle }) => {
      const { own, answer } = this.identitiesOf(game, puzzle);
      return own === identity || answer === identity ? id : [];
    });
    return this.#loadThose([...new Set([...Object.keys(this.index.copiesOf(identity)), ...ids])])
      .filter(({ view }) => !view.isOver)
      .sort(compareCopies);
  }

  /** The player's best attempt at a day's puzzle. */
  findDaily(game: string, day: string): StoredGame | null {
    return this.#loadThose(Object.keys(this.index.attemptsAt(game, day))).sort(compareCopies)[0] ?? null;
  }

  /** The games on a puzzle, the player's best attempt first. */
  copiesOf(identity: string): StoredGame[] {
    return this.#loadThose(Object.keys(this.index.copiesOf(identity))).sort(compareCopies);
  }

  /** The results that friends have sent for a game's puzzle. The player's own messages are not among them. */
  friendsOf(record: GameRecord, identity: string): FriendResult[] {
    const results = this.friends.on(contestOn(record)) ?? [];
    if (results.length === 0) return [];
    const ownTags = this.copiesOf(identity).map((copy) => tagOf(copy.record));
    return results.filter(({ tag }) => tag === null || !ownTags.includes(tag));
  }

  /** The standing that a game would have if it ended now. */
  standingNow(record: GameRecord, identity: string, isAssisted: boolean): Standing {
    const isSettled = kindOf(record.standing) === "practice";
    return judge(record.standing, isAssisted, isSettled ? null : exposureOf(this, record, identity));
  }

  /** Changes what is not part of a record's play. */
  annotate(id: string, notes: Partial<Pick<GameRecord, "par" | "standing">>): void {
    const stored = this.load(id);
    if (!stored.ok) return;
    const { expected, record } = stored.value;
    this.storage.swap(gameKey(id), expected, JSON.stringify({ ...record, ...notes }));
    this.index.noteChange(id);
  }

  /** Every game once, or every one of a kind, in no order. A daily that can be gone on with has the standing that it has now. */
  entries(game?: string): Entries {
    const { entries, problems } = this.index.entries(game);
    const dailies = new Set(this.index.unfinished().flatMap(({ id, isDaily }) => (isDaily ? id : [])));
    const once: GameEntry[] = [];
    for (const copies of groupBy(entries, ({ lineage }) => lineage).values()) {
      if (copies.length === 1 && !dailies.has(copies[0].id)) once.push(copies[0]);
      else
        for (const saved of withoutRepeats(this.#loadThose(copies.map(({ id }) => id))))
          once.push(entryOf(this.#judged(saved)));
    }
    return { entries: once, problems };
  }

  /** The same as whole games, which takes far longer. */
  collect(): Collection {
    return finish(this.collecting());
  }

  *collecting(): Steps<Collection> {
    const { games, problems } = (yield* this.readingAll()) ?? {
      ...(yield* this.readingThose(this.storage.listUnsaved(GAMES))),
      problems: [savesWords.cannotList()],
    };
    // Until room is next made, a copy that an earlier release wrote can stand before an archived result.
    const hidden = games.flatMap(({ record, expected }) => {
      if (expected === null || !this.clashesWithArchive(record)) return [];
      const archived = this.loadArchived(record.id);
      return archived.ok ? archived.value : [];
    });
    return {
      games: withoutRepeats([...games, ...hidden])
        .map((saved) => this.#judged(saved))
        .sort(latestFirst),
      problems: this.isArchiveMissing ? [savesWords.archiveMissing(), ...problems] : problems,
    };
  }

  #judged(saved: SavedGame): SavedGame {
    const { record, identity, isAssisted, view } = saved;
    return view.isOver ? saved : { ...saved, standing: this.standingNow(record, identity, isAssisted) };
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
