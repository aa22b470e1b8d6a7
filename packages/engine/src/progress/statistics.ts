// Everything here is worked out from the stored games; nothing is stored for it.

import { groupBy } from "../core/collections.ts";
import type { Medal } from "../core/medal.ts";
import { range, sum } from "../core/numbers.ts";
import type { Figures, GroupTotals, Streak } from "../saves/definition.ts";
import { compareEntries, type GameEntry } from "../saves/game-entry.ts";
import { thoseThatCount, thoseThatStand } from "../saves/ranking.ts";
import { type SavedGame, summaryOf } from "../saves/saved-game.ts";
import type { SavedGames } from "../saves/saved-games.ts";
import { dayReached } from "./day-reached.ts";
import { type PlayerStatistics, playerStatisticsOf } from "./players.ts";
import { dailyStreakOf } from "./streak.ts";

export interface GroupStatistics extends GroupTotals {
  readonly key: string;
  readonly name: string;
  readonly game: string;
  readonly figures: Figures;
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

export interface Tally {
  readonly game: string;
  readonly title: string;
  readonly players: readonly PlayerStatistics[];
}

export interface Statistics {
  /** Every finished game, once however many copies it has. */
  readonly games: number;
  /** One for each game that has a puzzle of the day. */
  readonly dailies: readonly DailyStatistics[];
  readonly groups: readonly GroupStatistics[];
  /** One for each game that has been played under names, whatever its rules. */
  readonly tallies: readonly Tally[];
}

const MOST_BARS = 10;
const MOST_RUNS = 6;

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

/** A group's words come from the first of its games that can be read. */
function sampleOf(saves: SavedGames, games: readonly GameEntry[]): SavedGame | null {
  for (const { id } of games) {
    const saved = saves.load(id);
    if (saved.ok) return saved.value;
  }
  return null;
}

/** `counted` holds those that set records, the earliest first. */
function groupStatistics(
  sample: SavedGame,
  games: readonly GameEntry[],
  counted: readonly GameEntry[],
): GroupStatistics {
  const { definition } = sample;
  const { group, title, measure, worst } = summaryOf(sample);
  const [figures, overPars, times]: [number[], number[], number[]] = [[], [], []];
  const medals = { gold: 0, silver: 0, bronze: 0 };
  for (const { figure, overPar, winningTime, medal } of counted) {
    if (figure !== null) figures.push(figure);
    if (overPar !== null) overPars.push(overPar);
    if (winningTime !== null) times.push(winningTime);
    if (medal !== null) medals[medal]++;
  }
  figures.sort((a, b) => a - b);
  const totals: GroupTotals = {
    games: games.length,
    wins: games.filter(({ isWin }) => isWin).length,
    draws: games.filter(({ isDraw }) => isDraw).length,
    endedEarly: games.filter(({ isEndedEarly }) => isEndedEarly).length,
    counted: counted.length,
    countedWins: counted.filter(({ isWin }) => isWin).length,
    measure,
    lowest: figures[0] ?? null,
    average: average(figures),
    overPar: average(overPars),
    streak: streakOf(counted.map(({ isWin }) => isWin)),
    times,
  };
  return {
    key: group,
    name: title,
    game: definition.name,
    ...totals,
    figures: definition.figuresOf(totals),
    histogram: histogramOf(figures, worst),
    medals,
    trend: trendOf(overPars),
  };
}

/** Each day goes by the attempt that stands, as on the calendar. */
function dailyTotals(games: readonly GameEntry[], reached: string): Pick<DailyStatistics, "played" | "wins"> {
  const come = games.filter(({ daily, logLength }) => daily !== null && daily <= reached && logLength > 0);
  const finished = thoseThatStand(come, ({ daily }) => daily ?? "").filter(({ isOver }) => isOver);
  return { played: finished.length, wins: finished.filter(({ isWin }) => isWin).length };
}

export function statisticsOf(
  saves: SavedGames,
  today: string,
  games: readonly GameEntry[] = saves.entries().entries,
): Statistics {
  const reached = dayReached(games, today, saves.storage);
  const copies = games.filter(({ isOver }) => isOver).sort(compareEntries);
  const standing = thoseThatStand(copies);
  const byGroup = (some: readonly GameEntry[]): Map<string, GameEntry[]> =>
    groupBy(some, ({ group }) => group);
  // These are all but in order already, so sorting them again is quick.
  const finished = standing.sort(compareEntries);
  const counting = byGroup(thoseThatCount(copies, standing).sort(compareEntries));
  const dailies = games.filter(({ daily }) => daily !== null);
  const named = finished.filter(({ players }) => players !== null);
  return {
    games: finished.length,
    dailies: saves.definitions.flatMap(({ name: game, daily }) => {
      if (daily === undefined) return [];
      const own = dailies.filter((entry) => entry.game === game);
      return {
        game,
        name: daily.name(),
        ...dailyTotals(own, reached),
        ...dailyStreakOf(own, today, reached),
      };
    }),
    groups: [...byGroup(finished)]
      .flatMap(([group, own]) => {
        const sample = sampleOf(saves, own);
        return sample === null ? [] : groupStatistics(sample, own, counting.get(group) ?? []);
      })
      .sort((a, b) => b.games - a.games),
    tallies: saves.definitions.flatMap(({ name: game, tallyTitle }) => {
      const own = named.filter((entry) => entry.game === game);
      const players = playerStatisticsOf(own.map((entry) => entry.players ?? []));
      return players.length > 0 ? { game, title: tallyTitle?.() ?? game, players } : [];
    }),
  };
}
