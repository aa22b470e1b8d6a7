// A line chart of progress, with its axes worked out.

import { range } from "../../core/numbers.ts";
import { signed } from "../../core/phrases.ts";
import type { Words } from "../../core/words.ts";
import type { GroupStatistics } from "../../progress/statistics.ts";
import type { Measure } from "../../saves/definition.ts";
import { describeTime } from "../../saves/results.ts";
import { statisticsWords } from "../../words/statistics.ts";

/** Each `height` is from 0 at the foot of the chart to 1 at its top. Lower is always better. */
export interface Trend {
  readonly caption: string;
  /** The names of the two axes. */
  readonly across: string;
  readonly up: string;
  readonly ticks: readonly { readonly text: string; readonly height: number; readonly isZero: boolean }[];
  readonly points: readonly { readonly label: string; readonly text: string; readonly height: number }[];
  /** The points in words. */
  readonly description: string;
}

const MOST_TIMES = 8;
const MOST_STEPS = 4;
const PAR_STEPS = [1, 2, 5, 10];
const SECOND_STEPS = [5, 15, 30, 60, 120, 300, 600, 1800, 3600];

const OVER_PAR: Readonly<Partial<Record<Measure, { up: Words; caption: Words }>>> = {
  shots: { up: statisticsWords.shotsOverPar, caption: statisticsWords.shotsTrend },
  score: { up: statisticsWords.pointsOverPar, caption: statisticsWords.pointsTrend },
};

/** An axis of round numbers that takes in zero and every value. */
function axisOf(
  values: readonly number[],
  steps: readonly number[],
  name: (value: number) => string,
): { ticks: Trend["ticks"]; heightOf(value: number): number } {
  const [least, most] = [Math.min(0, ...values), Math.max(1, ...values)];
  const needed = (most - least) / MOST_STEPS;
  const largest = Math.max(...steps);
  const step = steps.find((each) => each >= needed) ?? Math.ceil(needed / largest) * largest;
  const [foot, top] = [Math.floor(least / step), Math.ceil(most / step)];
  const heightOf = (value: number): number => (value / step - foot) / (top - foot);
  return {
    heightOf,
    ticks: range(foot, top).map((at) => ({
      text: name(at * step),
      height: heightOf(at * step),
      isZero: at === 0,
    })),
  };
}

function described(trend: Omit<Trend, "description">): Trend {
  const points = trend.points.map(({ label, text }) => `${label}: ${text}`);
  return {
    ...trend,
    description: statisticsWords.chartInWords({ caption: trend.caption, points: points.join("; ") }),
  };
}

function trendOfTimes(times: readonly number[]): Trend {
  const latest = times.map((seconds, at) => ({ label: `${at + 1}`, seconds })).slice(-MOST_TIMES);
  const { ticks, heightOf } = axisOf(times.slice(-MOST_TIMES), SECOND_STEPS, describeTime);
  return described({
    caption: statisticsWords.timesTrend(),
    across: statisticsWords.latestWins(),
    up: statisticsWords.timeTaken(),
    ticks,
    points: latest.map(({ label, seconds }) => ({
      label,
      text: describeTime(seconds),
      height: heightOf(seconds),
    })),
  });
}

/** Null until there are two wins to compare. */
export function trendOf({
  times,
  trend,
  measure,
}: Pick<GroupStatistics, "times" | "trend" | "measure">): Trend | null {
  if (times.length >= 2) return trendOfTimes(times);
  const titles = OVER_PAR[measure];
  if (titles === undefined || trend.length === 0) return null;
  // The first run is named "1" if it is one win, and otherwise by a span such as "1–4".
  const isAveraged = trend[0]?.label !== "1";
  const { ticks, heightOf } = axisOf(
    trend.map(({ overPar }) => overPar),
    PAR_STEPS,
    (value) => (value === 0 ? statisticsWords.par() : signed(value, 0)),
  );
  return described({
    caption: titles.caption(),
    across: isAveraged ? statisticsWords.winsAveraged() : statisticsWords.winsInOrder(),
    up: titles.up(),
    ticks,
    points: trend.map(({ label, overPar }) => ({
      label,
      text: signed(overPar, 1),
      height: heightOf(overPar),
    })),
  });
}
