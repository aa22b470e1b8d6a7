// The stored form of one game, in either app and in exports. docs/formats.md describes it.

import * as v from "valibot";
import { LONGEST_LOG } from "../core/log.ts";
import { compareText, printable } from "../core/phrases.ts";
import { tidy } from "../core/reading.ts";
import type { Result } from "../core/result.ts";
import { ok, refuse, unwrap } from "../core/result.ts";
import { savesWords } from "../words/saves.ts";
import { parseDay } from "./days.ts";
import { upgradeRecord } from "./migrations.ts";
import { STANDING_NAMES } from "./standing.ts";

export const RECORD_VERSION = 3;

/** What a code has room for: over six months. */
export const MOST_SECONDS = 2 ** 24 - 1;

export const ID_PATTERN = /^[a-z0-9]{6,32}$/;

const word = v.pipe(v.string(), v.transform(tidy));
const id = v.pipe(word, v.regex(ID_PATTERN));
export const wholeUpTo = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
export const DaySchema = v.pipe(
  v.string(),
  v.check((text) => parseDay(text).ok),
  v.transform((text) => unwrap(parseDay(text))),
);
const moment = v.pipe(
  v.string(),
  v.trim(),
  v.isoTimestamp(),
  v.transform((text) => new Date(text)),
  v.date(),
  v.transform((date) => date.toISOString()),
  // An offset can carry a time into a year that is not written in four digits, and could not be read back.
  v.isoTimestamp(),
);

const RecordSchema = v.object({
  version: v.literal(RECORD_VERSION),
  id,
  /** The id that it had before it clashed with another copy's. */
  origin: v.nullable(id),
  game: word,
  puzzle: v.string(),
  log: v.pipe(v.array(v.string()), v.maxLength(LONGEST_LOG)),
  standing: v.pipe(word, v.picklist(STANDING_NAMES)),
  started: moment,
  ended: v.nullable(moment),
  /** The local date on which it was started. */
  day: DaySchema,
  /** The date whose daily puzzle this is. */
  daily: v.nullable(DaySchema),
  par: v.nullable(wholeUpTo(48)),
  /** The time played. Null for a game that began before version 3, whose time is not known. */
  seconds: v.nullable(wholeUpTo(MOST_SECONDS)),
});

/** How a game went, as a friend is told it. */
export interface GameResult {
  readonly isWin: boolean;
  readonly figure: number | null;
  readonly hints: number;
  readonly isCounted: boolean;
  /** How each shot or turn went, as a digit whose meaning is the game's own. */
  readonly story: string;
  /** Null if the game was not timed. */
  readonly seconds: number | null;
}

export type GameRecord = Readonly<v.InferOutput<typeof RecordSchema>>;

export function isFromNewerVersion(json: unknown, version: number): boolean {
  return v.is(v.object({ version: v.pipe(v.number(), v.gtValue(version)) }), json);
}

export const NEWER_VERSION = refuse("newer-version", savesWords.newerVersion);

/** A record of any released version, as today's. It has not been played through the rules yet. */
export function parseRecord(json: unknown): Result<GameRecord> {
  if (isFromNewerVersion(json, RECORD_VERSION)) return NEWER_VERSION;
  const parsed = v.safeParse(RecordSchema, upgradeRecord(json), { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const field = v.getDotPath(parsed.issues[0]);
  return refuse(
    "bad-record",
    field === null ? savesWords.notAGame() : savesWords.badField({ field: printable(field) }),
  );
}

/** The time of two copies of one game. They share most of it, so it is the longer and not the sum. */
export function longerTime(a: GameRecord, b: GameRecord): number | null {
  return a.seconds === null || b.seconds === null ? null : Math.max(a.seconds, b.seconds);
}

/** Equal for all copies of one game. */
export function lineageOf({ game, started, puzzle }: GameRecord): string {
  return `${game} ${started} ${puzzle}`;
}

/** How many entries two copies of one game have in common; 0 for two different games. */
export function sharedLength(a: GameRecord, b: GameRecord): number {
  if (lineageOf(a) !== lineageOf(b)) return 0;
  const parting = a.log.findIndex((entry, at) => entry !== b.log[at]);
  return parting < 0 ? a.log.length : parting;
}

/** Whether `later` is the same game as `earlier`, and has everything that happened in it. */
export function continues(later: GameRecord, earlier: GameRecord): boolean {
  return lineageOf(later) === lineageOf(earlier) && sharedLength(earlier, later) === earlier.log.length;
}

/** Below 0 if `a` is the earlier: by the end, or else by the start, and then by the log. */
export function compareTimes(a: GameRecord, b: GameRecord): number {
  return (
    compareText(a.ended ?? a.started, b.ended ?? b.started) ||
    compareText(lineageOf(a), lineageOf(b)) ||
    compareText(a.log.join(), b.log.join())
  );
}
