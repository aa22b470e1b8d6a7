// The daily streak: which games add to it, and how long it is.

import { groupBy } from "../core/collections.ts";
import { dayAfter, dayBefore } from "../saves/days.ts";
import type { Streak } from "../saves/definition.ts";
import type { Entries } from "../saves/entry-cache.ts";
import { entryOf, type GameEntry } from "../saves/game-entry.ts";
import { thoseThatStand } from "../saves/ranking.ts";
import type { GameRecord } from "../saves/record.ts";
import type { SavedGame } from "../saves/saved-game.ts";
import type { SavedGames } from "../saves/saved-games.ts";
import { kindOf } from "../saves/standing.ts";
import { dayReached } from "./day-reached.ts";

/** Whether a daily was begun in time for its streak: on its day, or before it. */
export function isInTime({ daily, day }: Pick<GameRecord, "daily" | "day">): boolean {
  return daily !== null && day <= daily;
}

/** Whether it is solved or still can be, in time and not as practice. Help does no harm. */
function keepsStreak(entry: GameEntry): boolean {
  const isLost = entry.isOver && !entry.isWin;
  return isInTime(entry) && kindOf(entry.standing) !== "practice" && !isLost;
}

/** `games` are of one game. `reached` is the latest date that the player has lived, which is after `today` once they fly west. */
export function dailyStreakOf(games: readonly GameEntry[], today: string, reached: string): Streak {
  const byDay = groupBy(
    games.filter((entry) => isInTime(entry) && entry.logLength > 0),
    ({ daily }) => daily ?? "",
  );
  const lengthTo = new Map<string, number>();
  for (const day of [...byDay.keys()].sort()) {
    if (day <= reached && byDay.get(day)?.some((entry) => entry.isOver && keepsStreak(entry)))
      lengthTo.set(day, (lengthTo.get(dayBefore(day)) ?? 0) + 1);
  }

  /** It is alive while that day's puzzle can be solved, and while the one before is half done. */
  function lengthOn(day: string): number {
    const yesterday = dayBefore(day);
    if (byDay.get(day)?.some(keepsStreak) === false) return 0;
    const isHalfDone = byDay.get(yesterday)?.some(keepsStreak);
    return (
      lengthTo.get(day) ??
      lengthTo.get(yesterday) ??
      (isHalfDone ? lengthTo.get(dayBefore(yesterday)) : 0) ??
      0
    );
  }

  let current = lengthOn(reached);
  for (let day = today; day < reached; day = dayAfter(day)) current = Math.max(current, lengthOn(day));
  return { current, best: [...lengthTo.values()].reduce((a, b) => Math.max(a, b), 0) };
}

export function attemptsAt(saves: SavedGames, game: string, day: string): SavedGame[] {
  return Object.keys(saves.index.attemptsAt(game, day))
    .map((id) => saves.load(id))
    .flatMap((saved) => (saved.ok ? [saved.value] : []));
}

/** Most questions are settled within this many days, whose records are quicker to read than every entry. */
const MOST_DAYS_TO_LOAD = 14;

/** The attempts at one game's dailies, read as they are asked for. */
class Dailies {
  readonly #saves: SavedGames;
  readonly #game: string;
  readonly #loaded = new Map<string, GameEntry[]>();
  #all: ReadonlyMap<string, GameEntry[]> | null = null;

  readonly #readEntries: () => Entries;

  constructor(saves: SavedGames, game: string, readEntries = (): Entries => saves.entries(game)) {
    this.#readEntries = readEntries;
    this.#saves = saves;
    this.#game = game;
  }

  on(day: string): GameEntry[] {
    if (!this.#loaded.has(day) && this.#loaded.size < MOST_DAYS_TO_LOAD)
      this.#loaded.set(
        day,
        attemptsAt(this.#saves, this.#game, day).map((saved) => entryOf(saved)),
      );
    const loaded = this.#loaded.get(day);
    if (loaded !== undefined) return loaded;
    this.#all ??= groupBy(
      this.#readEntries().entries.filter(
        ({ game, daily, logLength, seconds }) => daily && game === this.#game && (logLength || seconds),
      ),
      ({ daily }) => daily ?? "",
    );
    return this.#all.get(day) ?? [];
  }

  bestOn(day: string): GameEntry | undefined {
    return thoseThatStand(this.on(day), () => day)[0];
  }

  /** It reads no further back than the streak goes. */
  streakOn(today: string): number {
    const games: GameEntry[] = [];
    // After a flight west, up to two later days have come.
    for (let day = dayAfter(dayAfter(today)); ; day = dayBefore(day)) {
      const attempts = this.on(day);
      games.push(...attempts);
      if (day < today && !attempts.some(keepsStreak)) break;
    }
    return dailyStreakOf(games, today, dayReached(games, today, this.#saves.storage)).current;
  }

  /** Whether no day since this one has been missed or lost. */
  isUnbrokenSince(since: string, today: string): boolean {
    for (let day = dayAfter(since); day <= today; day = dayAfter(day)) {
      const later = this.bestOn(day);
      if (later === undefined ? day < today : !keepsStreak(later)) return false;
    }
    return true;
  }
}

/** Gives each game's running streak. They share one reading of the entries. */
export function currentStreaksOf(saves: SavedGames, today: string): (game: string) => number {
  let entries: Entries | undefined;
  return (game) => new Dailies(saves, game, () => (entries ??= saves.entries())).streakOn(today);
}

/** Whether solving this unfinished game would lengthen the streak that is running, now or on its day. */
export function canAddToStreak(saves: SavedGames, saved: SavedGame, today: string): boolean {
  const { record, identity, isAssisted } = saved;
  if (record.daily === null || saves.findDaily(record.game, record.daily)?.view.isOver) return false;
  // With no move yet, it would begin today.
  if (record.log.length === 0 && record.daily < today) return false;
  return (
    keepsStreak({ ...entryOf(saved), standing: saves.standingNow(record, identity, isAssisted) }) &&
    new Dailies(saves, record.game).isUnbrokenSince(record.daily, today)
  );
}

/** The length of the running streak, if this finished game is part of it. "early" until its day comes. */
export function streakWith(saves: SavedGames, saved: SavedGame, today: string): number | "early" | null {
  const { game, daily } = saved.record;
  if (daily === null || !keepsStreak(entryOf(saved))) return null;
  if (daily > dayReached([saved.record], today, saves.storage)) return "early";
  const dailies = new Dailies(saves, game);
  if (!dailies.isUnbrokenSince(daily, today)) return null;
  const isSolved = (day: string): boolean => dailies.bestOn(day)?.isOver === true;
  // A half-done day between this one and a solved one keeps them apart.
  for (let day = dayAfter(daily); day < today; day = dayAfter(day))
    if (!isSolved(day) && (isSolved(dayAfter(day)) || dayAfter(day) < today)) return null;
  return dailies.streakOn(today);
}
