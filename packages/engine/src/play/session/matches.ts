import type { GameTypes } from "../../core/game.ts";
import { Random } from "../../core/random.ts";
import { unwrap } from "../../core/result.ts";
import { LowestFigures } from "../../progress/lowest-figures.ts";
import { localDay } from "../../saves/days.ts";
import { exposureOf } from "../../saves/exposure.ts";
import type { StoredGame } from "../../saves/game-records.ts";
import { hashOf } from "../../saves/hash.ts";
import type { GameRecord } from "../../saves/record.ts";
import { RECORD_VERSION } from "../../saves/record.ts";
import { noteDealt, repliesWith } from "../../saves/replies.ts";
import { SafeStore } from "../../saves/safe-store.ts";
import type { IdsAndTime } from "../../saves/save-file.ts";
import { SaveFile } from "../../saves/save-file.ts";
import type { SavedGame } from "../../saves/saved-game.ts";
import { replayRecord } from "../../saves/saved-game.ts";
import type { SavedGames } from "../../saves/saved-games.ts";
import type { Standing } from "../../saves/standing.ts";
import type { LateParts } from "../late-parts.ts";
import type { Deal, Dealt, SlowWork } from "./dealer.ts";
import type { DealsAhead } from "./deals-ahead.ts";
import type { PlayDefinition } from "./definition.ts";
import type { Job, JobAnswer, JobName, Work } from "./jobs.ts";
import { Match } from "./match.ts";
import { type Opening, refused } from "./opening.ts";
import type { World } from "./world.ts";

/** What a new record may start with, besides its puzzle. */
type Beginning = Partial<Pick<GameRecord, "log" | "standing" | "daily">>;

/** Begins and reopens games, whatever game they are. */
export class Matches implements IdsAndTime {
  readonly saves: SavedGames;
  readonly definitions: readonly PlayDefinition[];
  readonly lowest: LowestFigures;
  dealsAhead: DealsAhead | null = null;
  readonly #world: World;

  constructor(saves: SavedGames, definitions: readonly PlayDefinition[], world: World) {
    this.definitions = definitions;
    this.saves = saves;
    this.#world = world;
    this.lowest = new LowestFigures(world.runShelf && new SafeStore(world.runShelf));
  }

  definitionOf({ record }: SavedGame): PlayDefinition {
    const definition = this.definitions.find(({ name }) => name === record.game);
    if (definition === undefined) throw new Error(`There is no game called ${record.game}.`);
    return definition;
  }

  get late(): LateParts {
    if (this.#world.late === undefined) throw new Error("The late parts have not been loaded.");
    return this.#world.late;
  }

  now(): Date {
    return this.#world.now();
  }

  freshSeed(): string {
    return this.#world.freshSeed();
  }

  freshId(): string {
    const random = new Random(this.freshSeed());
    return Array.from({ length: 12 }, () => random.integer(0, 35).toString(36)).join("");
  }

  /** Goes on with the value of some work: at once if it is at hand, or else when a worker has made it. */
  afterWork<Value>(work: SlowWork<Value>, then: (value: Value) => Opening): Opening {
    const begun = this.dealsAhead?.take(work);
    const finish: SlowWork<Opening>["finish"] = (value) => then(work.finish(value));
    const answer = this.#lookUp(work.job) ?? begun?.getSnapshot()?.answer;
    return answer?.ok ? finish(answer.value) : { ...work, kind: "dealing", finish, begun };
  }

  afterDealing<Types extends GameTypes>(dealt: Dealt<Types>, then: (deal: Deal<Types>) => Opening): Opening {
    if ("job" in dealt) return this.afterWork(dealt, then);
    return dealt.ok ? then(dealt.value) : refused(dealt);
  }

  #lookUp<Name extends JobName>({ name, view }: Job<Name>): JobAnswer<Name> | undefined {
    const book: Partial<Work> = this.#world.book ?? {};
    return book[name]?.(view);
  }

  newRecord(game: string, puzzle: string, beginning: Beginning = {}): GameRecord {
    const now = this.now();
    const { log = [], standing = "counted", daily = null } = beginning;
    const [started, day] = [now.toISOString(), localDay(now)];
    return {
      version: RECORD_VERSION,
      id: this.freshId(),
      origin: null,
      game,
      puzzle,
      log,
      standing,
      started,
      ended: null,
      day,
      daily,
      par: null,
      seconds: 0,
    };
  }

  begin<Types extends GameTypes, Name extends string>(
    definition: PlayDefinition<Types, Name>,
    deal: Deal<Types>,
    beginning: Beginning = {},
  ): Match<Types, Name> {
    const record = this.newRecord(definition.name, definition.notation.writePuzzle(deal.puzzle), {
      standing: deal.standing,
      ...beginning,
    });
    const standing =
      record.standing === "counted"
        ? this.#openingStanding(record, definition.notation.identify(deal.puzzle))
        : record.standing;
    const saved = unwrap(replayRecord(definition, { ...record, standing }));
    const file = new SaveFile(this.saves, this, { ...saved, expected: null });
    // A daily puzzle can be dealt again, so it needs no record until the first move.
    if (record.daily === null) file.save();
    return this.#match(definition, saved, file, deal.next);
  }

  reopen<Types extends GameTypes, Name extends string>(
    definition: PlayDefinition<Types, Name>,
    stored: StoredGame,
    next?: Deal<Types>["next"],
  ): Match<Types, Name> {
    return this.#match(definition, stored as StoredGame<Types>, new SaveFile(this.saves, this, stored), next);
  }

  /** A day's puzzle as the player left it. With `isFresh`, another attempt, which is practice. */
  daily<Types extends GameTypes, Name extends string>(
    definition: PlayDefinition<Types, Name>,
    day: string,
    puzzleOf: () => Types["puzzle"],
    isFresh = false,
  ): Match<Types, Name> {
    const stored = this.saves.findDaily(definition.name, day) as StoredGame<Types> | null;
    if (stored === null) return this.begin(definition, { puzzle: puzzleOf() }, { daily: day });
    return isFresh
      ? this.begin(definition, { puzzle: stored.puzzle, standing: "played-before" }, { daily: day })
      : this.reopen(definition, stored);
  }

  /** A game that is only for learning, and is never stored. It goes on from `log` if that can be played. */
  lesson<Types extends GameTypes, Name extends string>(
    definition: PlayDefinition<Types, Name>,
    puzzle: Types["puzzle"],
    log: readonly string[] = [],
  ): Match<Types, Name> {
    const fresh = this.newRecord(definition.name, definition.notation.writePuzzle(puzzle));
    const resumed = replayRecord(definition, { ...fresh, log: [...log] });
    return this.unsaved(definition, resumed.ok ? resumed.value.record : fresh);
  }

  /** A game that is never stored, such as someone else's. */
  unsaved<Types extends GameTypes, Name extends string>(
    definition: PlayDefinition<Types, Name>,
    record: GameRecord,
  ): Match<Types, Name> {
    return this.#match(definition, unwrap(replayRecord(definition, record)), null);
  }

  /** Starting a puzzle again is practice. A day's first attempt is not that, whatever else has been seen of it. */
  #openingStanding(record: GameRecord, identity: string): Standing {
    const exposure = exposureOf(this.saves, record, identity);
    if (exposure === "seen-answer") return exposure;
    return exposure === "other-copy" && record.daily === null ? "played-before" : "counted";
  }

  #match<Types extends GameTypes, Name extends string>(
    definition: PlayDefinition<Types, Name>,
    saved: SavedGame<Types>,
    file: SaveFile | null,
    next?: Deal<Types>["next"],
  ): Match<Types, Name> {
    if (file !== null && this.dealsAhead !== null && definition.dealer.dealsAhead) {
      const another = definition.dealer.dealLike(saved.puzzle, this.freshSeed());
      if ("job" in another) this.dealsAhead.begin(another);
    }
    return new Match(definition, saved, {
      file,
      saves: this.saves,
      now: () => this.now(),
      late: () => this.#world.late,
      share: (game) => {
        const { record, identity } = game;
        const replies = file && repliesWith(this.saves.friends, record);
        const awaitsReply = file && !replies && definition.measureOfReply && record.daily === null;
        if (awaitsReply && record.log.length === 0) noteDealt(this.saves.friends, hashOf(identity));
        return this.late.sharingOf(this.definitions, game, replies ?? []);
      },
      dealNext: (log) => next?.(log) ?? definition.dealer.dealLike(saved.puzzle, this.freshSeed()),
      noteEnd: (summary) => file !== null && this.lowest.note(summary),
    });
  }
}
