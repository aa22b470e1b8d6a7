import { savesWords } from "../words/saves.ts";
import { localDay } from "./days.ts";
import type { Indexed } from "./game-index.ts";
import { gameKey, type StoredGame } from "./game-records.ts";
import type { GameRecord } from "./record.ts";
import { continues, longerTime, MOST_SECONDS } from "./record.ts";
import type { SavedGames } from "./saved-games.ts";
import type { Standing } from "./standing.ts";

/** A game left untouched for longer than this begins at its first move, not when it was dealt. */
const LONGEST_PAUSE_MILLISECONDS = 3_600_000;

export interface IdsAndTime {
  freshId(): string;
  now(): Date;
}

/** One open game's place among the saved ones. It never writes over moves that it has not seen. */
export class SaveFile {
  readonly #saves: SavedGames;
  readonly #source: IdsAndTime;
  readonly #identity: string;
  #record: GameRecord;
  /** What the game's key held when this file last read or wrote it. */
  #expected: string | null;

  constructor(
    saves: SavedGames,
    source: IdsAndTime,
    { record, identity, expected }: Omit<StoredGame, "text">,
  ) {
    this.#saves = saves;
    this.#source = source;
    this.#record = record;
    this.#identity = identity;
    this.#expected = expected;
  }

  get record(): GameRecord {
    return this.#record;
  }

  standingNow(isAssisted: boolean): Standing {
    return this.#saves.standingNow(this.#record, this.#identity, isAssisted);
  }

  append(entry: string, isOver: boolean, isAssisted: boolean): void {
    const { log, started } = this.#record;
    const now = this.#source.now();
    const beginsNow = log.length === 0 && now.getTime() - Date.parse(started) > LONGEST_PAUSE_MILLISECONDS;
    this.#record = {
      ...this.#record,
      log: [...log, entry],
      ...(beginsNow && { started: now.toISOString(), day: localDay(now) }),
    };
    if (isOver)
      this.#record = { ...this.#record, standing: this.standingNow(isAssisted), ended: now.toISOString() };
    this.save(isOver, isAssisted);
  }

  save(isOver = false, isAssisted = false): void {
    if (!this.#write(isOver) && !this.#catchUp(isOver)) this.#fork(isOver, isAssisted);
    if (isOver) this.#saves.index.noteEnd(this.#indexed(true));
  }

  /** A game whose earlier time is not known stays untimed, so that it sets no false best. */
  addTime(seconds: number): void {
    if (this.#record.seconds === null) return;
    this.#record = { ...this.#record, seconds: Math.min(this.#record.seconds + seconds, MOST_SECONDS) };
    this.save();
  }

  annotate(notes: Partial<Pick<GameRecord, "par">>): void {
    this.#record = { ...this.#record, ...notes };
    this.#saves.annotate(this.#record.id, notes);
  }

  /** Takes over what another window or an import has added to this game. Null if there is nothing new. */
  follow(): StoredGame | null {
    const later = this.#findLater();
    if (later === null) return null;
    const hasNewMoves = later.record.log.length > this.#record.log.length;
    this.#record = later.record;
    this.#expected = later.expected;
    return hasNewMoves ? later : null;
  }

  #findLater(): StoredGame | null {
    const { id, game, daily, log, standing } = this.#record;
    // An untouched daily has no record yet, so each window has an id of its own for it.
    if (daily !== null && log.length === 0 && standing === "counted")
      return this.#saves.findDaily(game, daily);
    if (this.#saves.storage.readStored(gameKey(id)) === this.#expected && !this.#isOvertaken()) return null;
    // An untouched game's start moves to its first move, so it is known by its id alone.
    const own = this.#saves.load(id);
    if (own.ok && log.length === 0) return own.value;
    return this.#saves.copiesOf(this.#identity).find(({ record }) => continues(record, this.#record)) ?? null;
  }

  /** An empty key does not show that another window has played on, if it has then archived the game. */
  #isOvertaken(): boolean {
    return (
      this.#expected === null &&
      this.#saves.storage.read(gameKey(this.#record.id)) === null &&
      this.#saves.clashesWithArchive(this.#record)
    );
  }

  #indexed(isOver: boolean): Indexed {
    return { record: this.#record, identity: this.#identity, view: { isOver } };
  }

  /** False if the record has changed under it. */
  #write(isOver: boolean): boolean {
    if (this.#isOvertaken()) return false;
    const text = JSON.stringify(this.#record);
    this.#saves.index.note(this.#indexed(isOver));
    const outcome = this.#saves.storage.swap(gameKey(this.#record.id), this.#expected, text);
    if (outcome === true) this.#expected = text;
    return outcome !== false;
  }

  /** Writes after all if the stored game has nothing that this one lacks, under whatever id, or is gone. */
  #catchUp(isOver: boolean): boolean {
    const own = this.#saves.load(this.#record.id);
    const earlier = [...(own.ok ? [own.value] : []), ...this.#saves.copiesOf(this.#identity)].find(
      ({ record }) =>
        (record.id === this.#record.id && record.log.length === 0) || continues(this.#record, record),
    );
    if (earlier === undefined && (own.ok || own.reason !== "no-game")) return false;
    if (earlier !== undefined) {
      const { id, origin } = earlier.record;
      // A game that has ended stays as it ended.
      this.#record = earlier.view.isOver
        ? earlier.record
        : { ...this.#record, id, origin, seconds: longerTime(this.#record, earlier.record) };
    }
    this.#expected = earlier?.expected ?? null;
    return this.#write(isOver);
  }

  #fork(isOver: boolean, isAssisted: boolean): void {
    this.#record = { ...this.#record, id: this.#source.freshId(), origin: null };
    // Under its own id it now sees the other copy, which it was judged without.
    if (isOver) this.#record = { ...this.#record, standing: this.standingNow(isAssisted) };
    this.#expected = null;
    this.#write(isOver);
    this.#saves.storage.notify(savesWords.forked());
  }
}
