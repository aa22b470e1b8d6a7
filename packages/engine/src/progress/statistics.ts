// Everything here is worked out from the stored games; nothing is stored for it.

import { groupBy } from "../core/collections.ts";
import type { Medal } from "../core/medal.ts";
import { MEDALS } from "../core/medal.ts";
import { range, sum } from "../core/numbers.ts";
import { dayBefore } from "../saves/days.ts";
import type { GameDefinition, GroupTotals, Streak, Summary } from "../saves/definition.ts";
import { compareTimes, isOnItsDay } from "../saves/record.ts";
import { resultLineOf } from "../saves/results.ts";
import type { SavedGame } from "../saves/saved-game.ts";
import { summaryOf } from "../saves/saved-game.ts";
import { kindOf } from "../saves/standing.ts";

export interface GroupStatistics extends GroupTotals {
  readonly name: string;
  readonly game: string;
  /** The headline figures by name, as both apps show them. */
  readonly figures: Readonly<Record<string, string>>;
  readonly histogram: readonly { readonly label: string; readonly games: number }[];
  readonly medals: Readonly<Record<Medal, number>>;
  /** The wins in a few runs, oldest first, each with its average over par. Empty until there are two. */
  readonly trend: readonly { readonly label: string; readonly overPar: number }[];
}

export interface DailyStatistics extends Streak {
  readonly game: string;
  readonly name: string;
  readonly played: number;
  readonly wins: number;
}

export interface Statistics {
  /** Every finished game. */
  readonly games: number;
  /** One for each game that has a puzzle of the day. */
  readonly dailies: readonly DailyStatistics[];
  readonly groups: readonly GroupStatistics[];
}

export const STATISTICS_EXPLAINED =
  "Games with help, and practice games, count as played and won. They set no records, but help does not break a daily streak.";

const MOST_BARS = 10;
const MOST_RUNS = 6;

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

function trendOf(overPars: readonly number[]): GroupStatistics["trend"] {
  if (overPars.length < 2) return [];
  const length = Math.ceil(overPars.length / MOST_RUNS);
  return range(0, Math.ceil(overPars.length / length) - 1).map((run) => {
    const some = overPars.slice(run * length, (run + 1) * length);
    const [first, last] = [run * length + 1, run * length + some.length];
    return { label: first === last ? `${first}` : `${first}–${last}`, overPar: sum(some) / some.length };
  });
}

/** A puzzle's best medal counts once. */
function medalsIn(byPuzzle: readonly (readonly Finished[])[]): Record<Medal, number> {
  const medals = { gold: 0, silver: 0, bronze: 0 };
  for (const copies of byPuzzle) {
    const won = copies.map(({ saved }) => resultLineOf(saved).medal);
    const best = MEDALS.find((medal) => won.includes(medal));
    if (best !== undefined) medals[best]++;
  }
  return medals;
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
    draws: games.filter(({ isDraw }) => isDraw).length,
    counted: earliest.length,
    countedWins: byPuzzle.filter((copies) => copies.some(({ isWin }) => isWin)).length,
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
    medals: medalsIn(byPuzzle),
    trend: trendOf(earliest.flatMap(({ overPar }) => overPar ?? [])),
  };
}

/** A day adds to the streak if its puzzle was begun in time and solved, with help or without, but not as practice. */
function dailyStatistics(
  finished: readonly Finished[],
  today: string,
): Omit<DailyStatistics, "game" | "name"> {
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

export function statisticsOf(
  definitions: readonly GameDefinition[],
  games: readonly SavedGame[],
  today: string,
): Statistics {
  const finished = games
    .filter(({ view }) => view.isOver)
    .sort((a, b) => compareTimes(a.record, b.record))
    .map((saved) => ({ ...summaryOf(saved), saved }));
  return {
    games: finished.length,
    dailies: definitions.flatMap(({ name: game, daily }) =>
      daily
        ? {
            game,
            name: daily.name,
            ...dailyStatistics(
              finished.filter(({ saved }) => saved.record.game === game),
              today,
            ),
          }
        : [],
    ),
    groups: [...groupBy(finished, ({ title }) => title).values()]
      .map(groupStatistics)
      .sort((a, b) => b.games - a.games),
  };
}

/** Such as "3 gold, 1 silver"; null if there are none. */
export function describeMedals({ medals }: GroupStatistics): string | null {
  return (
    MEDALS.filter((medal) => medals[medal] > 0)
      .map((medal) => `${medals[medal]} ${medal}`)
      .join(", ") || null
  );
}

export function describeTrend({ measure }: GroupStatistics): string {
  return `${measure === "shots" ? "Shots" : "Points"} over par, from your first win to your latest`;
}

export function dailyFiguresOf({ played, wins, current, best }: DailyStatistics): Record<string, string> {
  return { Played: `${played}`, Solved: `${wins}`, Streak: `${current}`, "Best streak": `${best}` };
}
