// Everything here is worked out from the stored games; nothing is stored for it.

import { groupBy } from "../core/collections.ts";
import type { Medal } from "../core/medal.ts";
import { range, sum } from "../core/numbers.ts";
import type { Figures, GameDefinition, GroupTotals, Streak, Summary } from "../saves/definition.ts";
import { thoseThatCount, thoseThatStand } from "../saves/ranking.ts";
import { compareTimes } from "../saves/record.ts";
import { resultLineOf, winningTimeOf } from "../saves/results.ts";
import type { SavedGame } from "../saves/saved-game.ts";
import { summaryOf } from "../saves/saved-game.ts";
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

/** `counting` holds the games that set records, of every group. */
function groupStatistics(
  games: readonly [Finished, ...Finished[]],
  counting: readonly Finished[],
): GroupStatistics {
  const [{ group, title, measure, worst, saved: first }] = games;
  const { definition } = first;
  const counted = counting.filter((each) => each.group === group);
  const standing = counted.map(({ saved }) => saved);
  const figures = counted.flatMap(({ figure }) => figure ?? []).sort((a, b) => a - b);
  const overPars = counted.flatMap(({ overPar }) => overPar ?? []);
  const medals = { gold: 0, silver: 0, bronze: 0 };
  for (const { medal } of standing.map(resultLineOf)) if (medal !== null) medals[medal]++;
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
    times: standing.flatMap((saved) => winningTimeOf(saved) ?? []),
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
function dailyTotals(games: readonly SavedGame[], reached: string): Pick<DailyStatistics, "played" | "wins"> {
  const come = games.filter(
    ({ record: { daily, log } }) => daily !== null && daily <= reached && log.length > 0,
  );
  const finished = thoseThatStand(come, ({ record }) => record.daily ?? "").filter(({ view }) => view.isOver);
  return { played: finished.length, wins: finished.filter((saved) => summaryOf(saved).isWin).length };
}

export function statisticsOf(
  definitions: readonly GameDefinition[],
  games: readonly SavedGame[],
  today: string,
  reached: string = dayReached(games, today),
): Statistics {
  const inOrder = (some: SavedGame[]): Finished[] =>
    some.sort((a, b) => compareTimes(a.record, b.record)).map((saved) => ({ ...summaryOf(saved), saved }));
  const copies = games.filter(({ view }) => view.isOver);
  const [finished, counting] = [inOrder(thoseThatStand(copies)), inOrder(thoseThatCount(copies))];
  return {
    games: finished.length,
    dailies: definitions.flatMap(({ name: game, daily }) => {
      if (daily === undefined) return [];
      const own = games.filter(({ record }) => record.game === game);
      return {
        game,
        name: daily.name(),
        ...dailyTotals(own, reached),
        ...dailyStreakOf(own, today, reached),
      };
    }),
    groups: [...groupBy(finished, ({ group }) => group).values()]
      .map((group) => groupStatistics(group, counting))
      .sort((a, b) => b.games - a.games),
    tallies: definitions.flatMap(({ name: game, tallyTitle }) => {
      const own = finished.filter(({ saved }) => saved.record.game === game);
      const players = playerStatisticsOf(own.map(({ players = [] }) => players));
      return players.length > 0 ? { game, title: tallyTitle?.() ?? game, players } : [];
    }),
  };
}
