// Everything here is worked out from the stored games; nothing is stored for it.

import { groupBy } from "../core/collections.ts";
import { range, sum } from "../core/numbers.ts";
import { dayBefore } from "./days.ts";
import type { GroupTotals, Streak, Summary } from "./definition.ts";
import { compareTimes, isOnItsDay } from "./record.ts";
import type { SavedGame } from "./saved-game.ts";
import { summaryOf } from "./saved-game.ts";
import { kindOf } from "./standing.ts";

export interface GroupStatistics extends GroupTotals {
  readonly name: string;
  readonly game: string;
  /** The headline figures by name, as both apps show them. */
  readonly figures: Readonly<Record<string, string>>;
  readonly histogram: readonly { readonly label: string; readonly games: number }[];
}

export interface DailyStatistics extends Streak {
  readonly played: number;
  readonly wins: number;
}

export interface Statistics {
  /** Every finished game. */
  readonly games: number;
  readonly daily: DailyStatistics;
  readonly groups: readonly GroupStatistics[];
}

export const STATISTICS_EXPLAINED =
  "Games with help, and practice games, count as played and won. They set no records.";

const MOST_BARS = 10;

interface Finished extends Summary {
  readonly saved: SavedGame;
}

function average(values: readonly number[]): number | null {
  return values.length === 0 ? null : sum(values) / values.length;
}

function streakOf(wins: readonly boolean[]): Streak {
  let [current, best] = [0, 0];
  for (const isWon of wins) {
    current = isWon ? current + 1 : 0;
    best = Math.max(best, current);
  }
  return { current, best };
}

/** It spans every possible figure if there is a `worst`, and otherwise those that were made. */
function histogramOf(ascending: readonly number[], worst: number | null): GroupStatistics["histogram"] {
  if (ascending.length === 0) return [];
  const [lowest = 0, highest = 0] = worst === null ? [ascending[0], ascending.at(-1)] : [0, worst];
  const width = Math.ceil((highest - lowest + 1) / MOST_BARS);
  return range(0, Math.floor((highest - lowest) / width)).map((bar) => {
    const from = lowest + bar * width;
    const to = Math.min(highest, from + width - 1);
    return {
      label: from === to ? `${from}` : `${from}–${to}`,
      games: ascending.filter((value) => value >= from && value <= to).length,
    };
  });
}

function figuresIn(games: readonly Finished[]): number[] {
  return games.flatMap(({ figure }) => figure ?? []).sort((a, b) => a - b);
}

/** Bests and streaks take any counted win on a puzzle. Averages take its earliest counted game. */
function groupStatistics(games: readonly [Finished, ...Finished[]]): GroupStatistics {
  const [
    {
      title,
      measure,
      worst,
      saved: { definition },
    },
  ] = games;
  const counted = games.filter(({ saved }) => saved.standing === "counted");
  const byPuzzle = [...groupBy(counted, ({ saved }) => saved.identity).values()];
  const earliest = byPuzzle.map(([first]) => first);
  const totals: GroupTotals = {
    games: games.length,
    wins: games.filter(({ isWin }) => isWin).length,
    counted: earliest.length,
    measure,
    lowest: figuresIn(counted)[0] ?? null,
    average: average(figuresIn(earliest)),
    overPar: average(earliest.flatMap(({ overPar }) => overPar ?? [])),
    streak: streakOf(byPuzzle.map((copies) => copies.some(({ isWin }) => isWin))),
  };
  return {
    name: title,
    game: definition.name,
    ...totals,
    figures: definition.figuresOf(totals),
    histogram: histogramOf(figuresIn(earliest), worst),
  };
}

/** A day adds to the streak if its puzzle was begun in time and solved, with help or without, but not as practice. */
function dailyStatistics(finished: readonly Finished[], today: string): DailyStatistics {
  const byDay = groupBy(
    finished.filter(({ saved }) => isOnItsDay(saved.record)),
    ({ saved }) => saved.record.daily ?? "",
  );
  const addsToStreak = ({ isWin, saved }: Finished): boolean =>
    isWin && kindOf(saved.standing) !== "practice";
  const streakTo = new Map<string, number>();
  for (const day of [...byDay.keys()].sort()) {
    if (byDay.get(day)?.some(addsToStreak)) streakTo.set(day, (streakTo.get(dayBefore(day)) ?? 0) + 1);
  }
  // Until today's is played, yesterday's streak is alive.
  const current = streakTo.get(byDay.has(today) ? today : dayBefore(today)) ?? 0;
  return { played: byDay.size, wins: streakTo.size, current, best: Math.max(0, ...streakTo.values()) };
}

export function statisticsOf(games: readonly SavedGame[], today: string): Statistics {
  const finished = games
    .filter(({ view }) => view.isOver)
    .sort((a, b) => compareTimes(a.record, b.record))
    .map((saved) => ({ ...summaryOf(saved), saved }));
  return {
    games: finished.length,
    daily: dailyStatistics(finished, today),
    groups: [...groupBy(finished, ({ title }) => title).values()]
      .map(groupStatistics)
      .sort((a, b) => b.games - a.games),
  };
}

export function dailyFiguresOf({ played, wins, current, best }: DailyStatistics): Record<string, string> {
  return { Played: `${played}`, Solved: `${wins}`, Streak: `${current}`, "Best streak": `${best}` };
}
