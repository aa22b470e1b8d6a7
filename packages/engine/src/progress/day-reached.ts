// Flying west turns the date back, but a day that has come stays come.

import * as v from "valibot";
import { dayAfter } from "../saves/days.ts";
import type { GameRecord } from "../saves/record.ts";
import type { SafeStore } from "../saves/safe-store.ts";

const KEY = "day-reached";

type Dated = Pick<GameRecord, "day" | "daily">;

/** The world's dates are at most two apart, so one beyond that came from a wrong clock. */
function latestOf(days: readonly string[], today: string): string {
  const limit = dayAfter(dayAfter(today));
  return days.reduce((latest, day) => (day > latest && day <= limit ? day : latest), today);
}

/** The latest date that the player has lived, by these games and by what `storage` has noted. */
export function dayReached(games: readonly Dated[], today: string, storage?: SafeStore): string {
  const noted = storage?.readJson(KEY, v.pipe(v.string(), v.isoDate())) ?? today;
  return latestOf([noted, ...games.map(({ day }) => day)], today);
}

/** A daily that was played early counts on a day of which no game may bear the date, so that day is noted. */
export function noteDayReached(games: readonly Dated[], today: string, storage: SafeStore): void {
  const day = dayReached([], today, storage);
  if (games.some((game) => game.daily === day && game.day < day)) storage.write(KEY, JSON.stringify(day));
}
