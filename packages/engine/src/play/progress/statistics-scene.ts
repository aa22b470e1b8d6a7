import { MEDALS, type Medal } from "../../core/medal.ts";
import { sum } from "../../core/numbers.ts";
import { shownPlayerName } from "../../core/seats.ts";
import type { Words } from "../../core/words.ts";
import type { PlayerStatistics } from "../../progress/players.ts";
import type { GroupStatistics, Statistics, Tally } from "../../progress/statistics.ts";
import type { Measure } from "../../saves/definition.ts";
import { statisticsWords } from "../../words/statistics.ts";
import { type LabelledFigure, labelFigures } from "./figures.ts";
import { type Trend, trendOf } from "./trend.ts";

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
  /** Such as "12 games". */
  readonly line: string;
  readonly figures: readonly LabelledFigure[];
  /** Those that were won, such as "3 gold". */
  readonly medals: readonly { readonly medal: Medal; readonly text: string }[];
  readonly trend: Trend | null;
  readonly histogram: Chart | null;
}

/** Matches and rounds won, by name. */
interface PlayerTable {
  readonly title: string;
  readonly headings: readonly string[];
  /** `figures` go under the headings after the first, and `line` is the whole row in words. */
  readonly rows: readonly (PlayerStatistics & {
    readonly figures: readonly number[];
    readonly line: string;
  })[];
}

export interface StatisticsScene {
  /** Such as "12 games finished"; null if none is. */
  readonly count: string | null;
  readonly note: string;
  /** Whether a streak is running, or dailies are most of what is played. Otherwise the game played most leads. */
  readonly leadsWithStreaks: boolean;
  /** Of the dailies that have been played. */
  readonly streaks: readonly {
    readonly name: string;
    readonly current: number;
    /** What follows the number, such as "days in a row". */
    readonly unit: string;
    /** The two together. */
    readonly text: string;
    readonly lines: readonly string[];
  }[];
  readonly cards: readonly StatisticsCard[];
  readonly players: readonly PlayerTable[];
}

const CAPTIONS: Readonly<Partial<Record<Measure, Words>>> = {
  shots: statisticsWords.gamesByShots,
  score: statisticsWords.gamesByScore,
};

function histogramOf({ measure, histogram }: GroupStatistics): Chart | null {
  const caption = CAPTIONS[measure]?.();
  if (caption === undefined || histogram.length === 0) return null;
  const most = Math.max(...histogram.map(({ games }) => games));
  return {
    caption,
    bars: histogram.map(({ label, games }) => ({ label, text: `${games}`, share: games / most })),
  };
}

function cardOf(group: GroupStatistics): StatisticsCard {
  const { key, name, games, figures, medals } = group;
  return {
    key,
    name,
    isDaily: false,
    isPlayed: true,
    line: statisticsWords.gameCount({ games }),
    figures: labelFigures(figures),
    medals: MEDALS.filter((medal) => medals[medal] > 0).map((medal) => ({
      medal,
      text: statisticsWords.medalCount({ medal, count: medals[medal] }),
    })),
    trend: trendOf(group),
    histogram: histogramOf(group),
  };
}

function playerTableOf({ title, players }: Tally): PlayerTable {
  const hasRounds = players.some(({ roundsWon }) => roundsWon > 0);
  return {
    title,
    headings: [
      statisticsWords.player(),
      statisticsWords.matchesPlayed(),
      statisticsWords.matchesWon(),
      ...(hasRounds ? [statisticsWords.roundsWon()] : []),
    ],
    rows: players.map((stored) => {
      const player = { ...stored, name: shownPlayerName(stored) };
      const { isYou, matches, matchesWon, roundsWon } = player;
      return {
        ...player,
        figures: [matches, matchesWon, ...(hasRounds ? [roundsWon] : [])],
        line: (hasRounds ? statisticsWords.playerMatchesAndRounds : statisticsWords.playerMatches)({
          ...player,
          isYou: isYou === true,
        }),
      };
    }),
  };
}

export function statisticsSceneOf({ games, dailies, groups, tallies }: Statistics): StatisticsScene {
  const dailyCards = dailies.map(({ game, name, played, wins, current, best }) => ({
    key: `daily ${game}`,
    name,
    isDaily: true,
    isPlayed: played > 0,
    line: statisticsWords.gameCount({ games: played }),
    figures: labelFigures({
      played: `${played}`,
      solved: `${wins}`,
      streak: `${current}`,
      bestStreak: `${best}`,
    }),
    medals: [],
    trend: null,
    histogram: null,
  }));
  return {
    count: games === 0 ? null : statisticsWords.gamesFinished({ games }),
    note: statisticsWords.whatCounts(),
    leadsWithStreaks:
      dailies.some(({ current }) => current > 0) || 2 * sum(dailies.map(({ played }) => played)) > games,
    streaks: dailies
      .filter(({ played }) => played > 0)
      .map(({ name, current, best, wins, played }) => ({
        name,
        current,
        unit: statisticsWords.daysInARow({ days: current }),
        text: statisticsWords.streakLength({ days: current }),
        lines: [statisticsWords.bestStreakIs({ days: best }), statisticsWords.solvedOf({ wins, played })],
      })),
    cards: [...dailyCards, ...groups.map(cardOf)],
    players: tallies.map(playerTableOf),
  };
}
