import { MEDALS, type Medal } from "../../core/medal.ts";
import { counted, signed } from "../../core/phrases.ts";
import type { GroupStatistics, Statistics } from "../../progress/statistics.ts";
import type { Measure } from "../../saves/definition.ts";
import { describeTime } from "../../saves/results.ts";

export interface Chart {
  readonly caption: string;
  /** `share` is a bar's length, from 0 to 1. */
  readonly bars: readonly { readonly label: string; readonly text: string; readonly share: number }[];
}

export interface StatisticsCard {
  readonly key: string;
  readonly name: string;
  /** Whether the calendar shows the same games. */
  readonly isDaily: boolean;
  readonly isPlayed: boolean;
  readonly figures: Readonly<Record<string, string>>;
  /** Those that were won, such as "3 gold". */
  readonly medals: readonly { readonly medal: Medal; readonly text: string }[];
  readonly trend: Chart | null;
  readonly histogram: Chart | null;
}

export interface StatisticsScene {
  /** Such as "12 games finished"; null if none is. */
  readonly count: string | null;
  readonly note: string;
  readonly cards: readonly StatisticsCard[];
}

const CAPTIONS: Readonly<Partial<Record<Measure, { trend: string; histogram: string }>>> = {
  shots: { trend: "Shots over par, from your first win to your latest", histogram: "Games by shots" },
  score: { trend: "Points over par, from your first win to your latest", histogram: "Games by score" },
};

function chartOf(
  caption: string | undefined,
  values: readonly (readonly [label: string, value: number, text: string])[],
): Chart | null {
  if (caption === undefined || values.length === 0) return null;
  const most = Math.max(...values.map(([, value]) => value));
  return {
    caption,
    bars: values.map(([label, value, text]) => ({ label, text, share: value > 0 ? value / most : 0 })),
  };
}

const MOST_TIMES = 8;

function timesChartOf(times: readonly number[]): Chart | null {
  if (times.length < 2) return null;
  return chartOf(
    "The times of your latest wins, oldest first",
    times.map((seconds, at) => [`${at + 1}`, seconds, describeTime(seconds)] as const).slice(-MOST_TIMES),
  );
}

function cardOf({
  key,
  name,
  figures,
  medals,
  measure,
  trend,
  histogram,
  times,
}: GroupStatistics): StatisticsCard {
  return {
    key,
    name,
    isDaily: false,
    isPlayed: true,
    figures,
    medals: MEDALS.filter((medal) => medals[medal] > 0).map((medal) => ({
      medal,
      text: `${medals[medal]} ${medal}`,
    })),
    trend:
      timesChartOf(times) ??
      chartOf(
        CAPTIONS[measure]?.trend,
        trend.map(({ label, overPar }) => [label, overPar, signed(overPar, 1)]),
      ),
    histogram: chartOf(
      CAPTIONS[measure]?.histogram,
      histogram.map(({ label, games }) => [label, games, `${games}`]),
    ),
  };
}

export function statisticsSceneOf({ games, dailies, groups }: Statistics): StatisticsScene {
  const dailyCards = dailies.map(({ game, name, played, wins, current, best }) => ({
    key: `daily ${game}`,
    name,
    isDaily: true,
    isPlayed: played > 0,
    figures: { Played: `${played}`, Solved: `${wins}`, Streak: `${current}`, "Best streak": `${best}` },
    medals: [],
    trend: null,
    histogram: null,
  }));
  return {
    count: games === 0 ? null : `${counted(games, "game")} finished`,
    note: "Games with help, and practice games, count as played and won. They set no records, but help does not break a daily streak.",
    cards: [...dailyCards, ...groups.map(cardOf)],
  };
}
