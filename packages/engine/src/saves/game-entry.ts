// A game's line in the index: all that statistics, streaks and records need of it, in no language.

import type { Medal } from "../core/medal.ts";
import { compareText } from "../core/phrases.ts";
import { companyOf, seatKeysOf } from "../core/seats.ts";
import type { PlayerResult, Summary } from "./definition.ts";
import { tagOf } from "./friends.ts";
import { hashOf } from "./hash.ts";
import { type GameRecord, lineageOf } from "./record.ts";
import { sentKey } from "./replies.ts";
import { resultLineOf } from "./results.ts";
import { type SavedGame, summaryOf } from "./saved-game.ts";
import type { Standing } from "./standing.ts";

export interface GameEntry
  extends Pick<GameRecord, "id" | "game" | "started" | "ended" | "day" | "daily" | "seconds" | "par">,
    Pick<Summary, "group" | "isWin" | "figure" | "overPar"> {
  /** Hashes of `lineageOf`, the puzzle's identity and, if it has one, its answer's. */
  readonly lineage: string;
  readonly puzzle: string;
  readonly answer: string | null;
  readonly tag: number;
  /** As the record has it. `standing` also takes help into account. */
  readonly recordedStanding: Standing;
  readonly standing: Standing;
  readonly logLength: number;
  readonly hints: number;
  readonly isOver: boolean;
  readonly isGivenUp: boolean;
  readonly isDraw: boolean;
  readonly isEndedEarly: boolean;
  readonly kind: NonNullable<Summary["kind"]> | null;
  readonly winningTime: number | null;
  readonly medal: Medal | null;
  readonly players: readonly PlayerResult[] | null;
  /** For a match that was played to its end: the hash of `companyOf`, and the keys of whoever came first. */
  readonly company: string | null;
  readonly leaders: readonly string[] | null;
  /** For a game with no move: the name of the note that there is if a friend has sent its puzzle. */
  readonly sentNote: string | null;
  /** The length of the stored text, by which the index sees that an unfinished game has moved on. */
  readonly size: number;
}

/** The moves that end a game before it is played out, as records spell them. */
const GIVING_UP = ["give-up", "quit"];

export function entryOf(saved: SavedGame, size = 0): GameEntry {
  const { record, definition, identity, standing, hints, view } = saved;
  const { id, game, started, ended, day, daily, seconds, par, log } = record;
  const summary = summaryOf(saved);
  const result = view.isOver ? summary : null;
  const placing = result?.placing?.leaders.length ? result.placing : null;
  const answer = definition.notation.identifyAnswer?.(saved.puzzle);
  return {
    id,
    game,
    started,
    ended,
    day,
    daily,
    seconds,
    par,
    lineage: hashOf(lineageOf(record)),
    puzzle: hashOf(identity),
    answer: answer === undefined ? null : hashOf(answer),
    tag: tagOf(record),
    recordedStanding: record.standing,
    standing,
    logLength: log.length,
    hints,
    isOver: view.isOver,
    isGivenUp: GIVING_UP.includes(log.at(-1) ?? ""),
    group: summary.group,
    kind: summary.kind ?? null,
    isWin: result?.isWin ?? false,
    isDraw: result?.isDraw ?? false,
    isEndedEarly: result?.isEndedEarly ?? false,
    figure: result?.figure ?? null,
    overPar: result?.overPar ?? null,
    winningTime: (result?.isWin && definition.isTimed && seconds) || null,
    medal: result && resultLineOf(saved).medal,
    players: result?.players ?? null,
    company: placing && hashOf(companyOf(placing.seats)),
    leaders: placing?.leaders.map(seatKeysOf(placing.seats)) ?? null,
    sentNote: log.length === 0 ? hashOf(sentKey(record)) : null,
    size,
  };
}

/** Below 0 if `a` is the earlier: by the end, or else by the start. */
export function compareEntries(a: GameEntry, b: GameEntry): number {
  return (
    compareText(a.ended ?? a.started, b.ended ?? b.started) ||
    compareText(a.game, b.game) ||
    compareText(a.started, b.started) ||
    compareText(a.lineage, b.lineage) ||
    a.tag - b.tag
  );
}

/** Change it when an entry's fields or their meaning change, so that stored entries are made again. */
const ENTRY_VERSION = 2;

/** The fields are named once, and not in every entry. */
export function writeEntries(entries: readonly GameEntry[]): string {
  return JSON.stringify([ENTRY_VERSION, Object.keys(entries[0] ?? {}), ...entries.map(Object.values)]);
}

/** None if the text is damaged, or another version wrote it. */
export function readEntries(text: string): GameEntry[] {
  try {
    const [version, fields, ...rows]: [number, string[], ...unknown[][]] = JSON.parse(text);
    if (version !== ENTRY_VERSION) return [];
    // Copies of one object share their shape, which makes them several times quicker to fill and to read.
    const blank = Object.fromEntries(fields.map((field): [string, unknown] => [field, null]));
    return rows.map((row) => {
      const entry = { ...blank };
      for (let at = 0; at < fields.length; at++) entry[fields[at] as string] = row[at];
      return entry as unknown as GameEntry;
    });
  } catch {
    return [];
  }
}
