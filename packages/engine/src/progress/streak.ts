// The daily streak: which games add to it, and how long it is.

import { groupBy } from "../core/collections.ts";
import { dayAfter, dayBefore } from "../saves/days.ts";
import type { Streak } from "../saves/definition.ts";
import type { GameRecord } from "../saves/record.ts";
import type { SavedGame } from "../saves/saved-game.ts";
import { summaryOf } from "../saves/saved-game.ts";
import type { SavedGames } from "../saves/saved-games.ts";
import { kindOf } from "../saves/standing.ts";
import { dayReached } from "./day-reached.ts";

/** Whether a daily was begun in time for its streak: on its day, or before it. */
export function isInTime({ daily, day }: GameRecord): boolean {
  return daily !== null && day <= daily;
}

/** Whether it is solved or still can be, in time and not as practice. Help does no harm. */
function keepsStreak(saved: SavedGame): boolean {
  const isLost = saved.view.isOver && !summaryOf(saved).isWin;
  return isInTime(saved.record) && kindOf(saved.standing) !== "practice" && !isLost;
}

/** `games` are of one game. `reached` is the latest date that the player has lived, which is after `today` once they fly west. */
export function dailyStreakOf(games: readonly SavedGame[], today: string, reached: string): Streak {
  const byDay = groupBy(
    games.filter(({ record }) => isInTime(record) && record.log.length > 0),
    ({ record }) => record.daily ?? "",
  );
  const lengthTo = new Map<string, number>();
  for (const day of [...byDay.keys()].sort()) {
    if (day <= reached && byDay.get(day)?.some((saved) => saved.view.isOver && keepsStreak(saved)))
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
  return { current, best: Math.max(0, ...lengthTo.values()) };
}

export function attemptsAt(saves: SavedGames, game: string, day: string): SavedGame[] {
  return Object.keys(saves.index.attemptsAt(game, day))
    .map((id) => saves.load(id))
    .flatMap((saved) => (saved.ok ? [saved.value] : []));
}

/** It reads no further back than the streak goes. */
export function currentStreakOf(saves: SavedGames, game: string, today: string): number {
  const games: SavedGame[] = [];
  // After a flight west, up to two later days have come.
  for (let day = dayAfter(dayAfter(today)); ; day = dayBefore(day)) {
    const attempts = attemptsAt(saves, game, day);
    games.push(...attempts);
    if (day < today && !attempts.some(keepsStreak)) break;
  }
  return dailyStreakOf(games, today, dayReached(games, today, saves.storage)).current;
}

/** Whether no day since this one has been missed or lost. */
function isUnbrokenSince(saves: SavedGames, game: string, since: string, today: string): boolean {
  for (let day = dayAfter(since); day <= today; day = dayAfter(day)) {
    const later = saves.findDaily(game, day);
    if (later === null ? day < today : !keepsStreak(later)) return false;
  }
  return true;
}

/** Whether solving this unfinished game would lengthen the streak that is running, now or on its day. */
export function canAddToStreak(saves: SavedGames, saved: SavedGame, today: string): boolean {
  const { record, identity, isAssisted } = saved;
  if (record.daily === null || saves.findDaily(record.game, record.daily)?.view.isOver) return false;
  // With no move yet, it would begin today.
  if (record.log.length === 0 && record.daily < today) return false;
  return (
    keepsStreak({ ...saved, standing: saves.standingNow(record, identity, isAssisted) }) &&
    isUnbrokenSince(saves, record.game, record.daily, today)
  );
}

/** The length of the running streak, if this finished game is part of it. "early" until its day comes. */
export function streakWith(saves: SavedGames, saved: SavedGame, today: string): number | "early" | null {
  const { game, daily } = saved.record;
  if (daily === null || !keepsStreak(saved)) return null;
  if (daily > dayReached([saved], today, saves.storage)) return "early";
  if (!isUnbrokenSince(saves, game, daily, today)) return null;
  const length = currentStreakOf(saves, game, today);
  const isSolved = (day: string): boolean => saves.findDaily(game, day)?.view.isOver === true;
  // A half-done day between this one and a solved one keeps them apart.
  for (let day = dayAfter(daily); day < today; day = dayAfter(day))
    if (!isSolved(day) && (isSolved(dayAfter(day)) || dayAfter(day) < today)) return null;
  return length;
}
