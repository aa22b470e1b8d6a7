import type { GameTypes } from "../../core/game.ts";
import type { Log } from "../../core/log.ts";
import { statesOf } from "../../core/log.ts";
import { unwrap } from "../../core/result.ts";
import { Signal } from "../../core/signal.ts";
import { tagsOf } from "../../progress/history.ts";
import { isInTime, streakWith } from "../../progress/streak.ts";
import { localDay } from "../../saves/days.ts";
import type { Summary } from "../../saves/definition.ts";
import { contestOn, type FriendResult } from "../../saves/friends.ts";
import type { GameEntry } from "../../saves/game-entry.ts";
import { type GameRecord, type GameResult, lineageOf } from "../../saves/record.ts";
import { repliesWith } from "../../saves/replies.ts";
import { resultOf, sharedResultOf } from "../../saves/results.ts";
import type { SaveFile } from "../../saves/save-file.ts";
import { replayRecord, type SavedGame, writeEntry } from "../../saves/saved-game.ts";
import type { SavedGames } from "../../saves/saved-games.ts";
import { explainStanding, judge, type Standing } from "../../saves/standing.ts";
import { type Contest, contestOf } from "../../sharing/contest.ts";
import { exchangeOf } from "../../sharing/exchange.ts";
import type { Sharing } from "../../sharing/sharing.ts";
import { sessionWords } from "../../words/session.ts";
import type { LateParts } from "../late-parts.ts";
import { PlayClock } from "./clock.ts";
import type { Dealt } from "./dealer.ts";
import type { PlayDefinition } from "./definition.ts";
import { GameStore } from "./store.ts";

/** What a match needs from the run that opened it. */
export interface MatchContext<Types extends GameTypes> {
  /** Null for a game that is not the player's own, and is never stored. */
  readonly file: SaveFile | null;
  readonly saves: SavedGames;
  now(): Date;
  late(): LateParts | undefined;
  share(saved: SavedGame): Sharing;
  dealNext(log: Log<Types>): Dealt<Types>;
  /** Is told when the game ends here, and says whether that is the run's lowest figure yet. */
  noteEnd(summary: Summary): boolean;
}

export type { Contest };

/** A live game that saves itself. Its record holds the answer, so only what is safe to show comes out. */
export class Match<Types extends GameTypes = GameTypes, Name extends string = string> {
  readonly game: Name;
  readonly definition: PlayDefinition<Types, Name>;
  readonly store: GameStore<Types>;
  /** Null unless it is the player's own, of a kind that is timed, and has been timed from its start. */
  readonly clock: PlayClock | null;
  /** Whether it had moves when it was opened. */
  readonly isResumed: boolean;
  /** Goes up when something other than a move changes, such as par or the standing. */
  readonly revision: Signal<number> = new Signal(0);
  /** Whether it ended below every earlier game of its kind in this run. */
  isNewLow = false;
  readonly #context: MatchContext<Types>;
  readonly #identity: string;
  #opened: GameRecord;
  #finishedGames: readonly GameEntry[] | null = null;
  /** Null until it is asked for, since that reads the other copies. */
  #standing: Standing | null = null;
  /** Likewise. */
  #friends: readonly FriendResult[] | null = null;
  /** Likewise. */
  #streak: { readonly length: Match["streak"] } | null = null;
  /** Likewise. `replies` is null unless a friend sent the puzzle. */
  #sent: { readonly replies: readonly FriendResult[] | null } | null = null;

  constructor(
    definition: PlayDefinition<Types, Name>,
    { record, puzzle, log, identity }: SavedGame<Types>,
    context: MatchContext<Types>,
  ) {
    this.game = definition.name;
    this.definition = definition;
    this.isResumed = log.length > 0;
    this.#context = context;
    this.#identity = identity;
    this.#opened = record;
    this.store = new GameStore(definition.rules, puzzle, log, {
      prepare: () => {
        this.clock?.settle();
        if (definition.canJoinLate && this.#record.log.length === 0) this.follow();
      },
      keep: (entry, { view, isAssisted, hints }) => {
        const words = writeEntry(definition, entry);
        if (context.file === null) this.#opened = { ...this.#opened, log: [...this.#opened.log, words] };
        else context.file.append(words, view.isOver, isAssisted);
        this.#standing = null;
        if (view.isOver) this.isNewLow = context.noteEnd(definition.summarise({ view, hints, par: null }));
      },
    });
    const isTimed = context.file && definition.isTimed && record.seconds !== null;
    this.clock = isTimed ? new PlayClock(this, context.now) : null;
  }

  get #record(): GameRecord {
    return this.#context.file?.record ?? this.#opened;
  }

  /** Undefined until the app has loaded them. */
  get late(): LateParts | undefined {
    return this.#context.late();
  }

  /** For what is kept beside the game, such as a draft. */
  get storage(): SavedGames["storage"] {
    return this.#context.saves.storage;
  }

  get id(): string {
    return this.#record.id;
  }

  /** Names this game as it stands now. A lesson has no lasting id, and goes by its puzzle. */
  get position(): string {
    return [this.#context.file ? this.id : this.#identity, ...this.logWords].join();
  }

  /** Equal for all copies of this game. */
  get lineage(): string {
    return lineageOf(this.#record);
  }

  /** The date whose daily puzzle this is. */
  get daily(): string | null {
    return this.#record.daily;
  }

  get isTodays(): boolean {
    return this.daily === localDay(this.#context.now());
  }

  /** The local date on which it ended, if that is known. */
  get endedOn(): string | null {
    const { ended } = this.#record;
    return ended === null ? null : localDay(new Date(ended));
  }

  get par(): number | null {
    return this.#record.par;
  }

  /** The time played. Null if it is not known. */
  get seconds(): number | null {
    return this.#record.seconds;
  }

  /** What the player has done, as it is stored. */
  get logWords(): readonly string[] {
    return this.#record.log;
  }

  get friends(): readonly FriendResult[] {
    this.#friends ??= this.isOwn ? this.#context.saves.friendsOf(this.#record, this.#identity) : [];
    return this.#friends;
  }

  get #replies(): readonly FriendResult[] | null {
    this.#sent ??= { replies: this.isOwn ? repliesWith(this.#context.saves.friends, this.#record) : null };
    return this.#sent.replies;
  }

  /** Whether it is over, and was a friend's puzzle that can be answered with one of the player's. */
  get canHideBack(): boolean {
    return this.isOver && this.daily === null && !!this.definition.measureOfReply && this.#replies !== null;
  }

  /** Null while the game goes on. */
  get result(): GameResult | null {
    const { view, hints } = this.store.getSnapshot();
    return view.isOver
      ? resultOf(
          this.definition.summarise({ view, hints, par: this.par }),
          hints,
          this.standing,
          this.seconds,
        )
      : null;
  }

  /** The friends' results, with the player's beside them once there is one. */
  get contest(): Contest | null {
    const { definition, store, result } = this;
    const onThisPuzzle = contestOf(definition, store.view, result, this.friends);
    return exchangeOf(definition, store.view, result, this.#replies ?? [], onThisPuzzle);
  }

  /** The player's finished games of this kind, in no order. They are read once, so this one is there only if it was over by then. */
  get finishedGames(): readonly GameEntry[] {
    this.#finishedGames ??= this.isOwn
      ? this.#context.saves.entries(this.game).entries.filter(({ isOver }) => isOver)
      : [];
    return this.#finishedGames;
  }

  /** The length of the running streak, if this game has added to it. "early" if its day is still to come. */
  get streak(): number | "early" | null {
    if (!this.isOver || !this.isOwn) return null;
    this.#streak ??= {
      length: streakWith(this.#context.saves, this.#saved(), localDay(this.#context.now())),
    };
    return this.#streak.length;
  }

  get isOver(): boolean {
    return this.store.view.isOver;
  }

  /** Is told of every change to the game. Returns how to stop. */
  onMove(listener: () => void): () => void {
    return this.store.subscribe(listener);
  }

  get isOwn(): boolean {
    return this.#context.file !== null;
  }

  get standing(): Standing {
    const { view, isAssisted } = this.store.getSnapshot();
    const { file } = this.#context;
    this.#standing ??=
      file === null || view.isOver ? judge(this.#record.standing, isAssisted) : file.standingNow(isAssisted);
    return this.#standing;
  }

  /** Such as "practice" and "assisted". */
  get tags(): string[] {
    const tags = tagsOf(this.#record, this.standing, this.store.getSnapshot().isAssisted);
    return this.isOwn ? tags : [sessionWords.sharedTag(), ...tags];
  }

  /** Why the game sets no record or adds to no streak; null if it counts towards everything. */
  get whyNotCounted(): string | null {
    if (!this.isOwn) return sessionWords.notYours();
    if (this.standing !== "counted") return explainStanding(this.standing);
    return this.daily === null || isInTime(this.#record) ? null : sessionWords.begunLate();
  }

  /** Takes up whatever another window or an import has done to this game, or to its puzzle. */
  follow(): void {
    const later = this.#context.file?.follow();
    this.#standing = null;
    this.#friends = null;
    this.#sent = null;
    this.#streak = null;
    if (later) this.store.load(later.log);
    this.revision.set(this.revision.getSnapshot() + 1);
  }

  /** Adds to the time that any window has stored. The time is final once the game is over. */
  addTime(seconds: number): void {
    const whole = Math.round(seconds);
    if (!(whole > 0)) return;
    this.follow();
    if (!this.store.view.isOver) this.#context.file?.addTime(whole);
  }

  /** Keeps a friend's result with the puzzle, whether or not a move has been made. */
  addFriend(result: FriendResult): void {
    if (this.isOwn) this.#context.saves.friends.add(contestOn(this.#record), [result]);
    this.#friends = null;
    this.revision.set(this.revision.getSnapshot() + 1);
  }

  /** Keeps par with the game. */
  annotate(notes: Partial<Pick<GameRecord, "par">>): void {
    this.#opened = { ...this.#opened, ...notes };
    this.#context.file?.annotate(notes);
    this.revision.set(this.revision.getSnapshot() + 1);
  }

  /** Every view that the game has had, the present one last. */
  pastViews(): Types["view"][] {
    const { rules } = this.definition;
    const { puzzle, log } = this.#saved();
    return statesOf(rules, puzzle, log).map((state) => rules.view(state));
  }

  /** Null until the game is over, since it holds the answer. */
  get revealedPuzzle(): Types["puzzle"] | null {
    return this.isOver ? this.#saved().puzzle : null;
  }

  /** For `run.open({ after })`. */
  dealNext(): Dealt<Types> {
    return this.#context.dealNext(this.#saved().log);
  }

  share(): Sharing {
    return this.#context.share({ ...this.#saved(), standing: this.standing });
  }

  /** A finished game's result as a code carries it. */
  sharedResult(): FriendResult {
    return sharedResultOf({ ...this.#saved(), standing: this.standing });
  }

  #saved(): SavedGame<Types> {
    return unwrap(replayRecord(this.definition, this.#record));
  }
}
