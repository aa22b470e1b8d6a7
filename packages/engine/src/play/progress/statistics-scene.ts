import { MEDALS, type Medal } from "../../core/medal.ts";
import { counted } from "../../core/phrases.ts";
import type { PlayerStatistics } from "../../progress/players.ts";
import type { GroupStatistics, Statistics, Tally } from "../../progress/statistics.ts";
import type { Measure } from "../../saves/definition.ts";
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
  readonly streaks: readonly {
    readonly name: string;
    readonly current: number;
    /** What follows the number, such as "days in a row". */
    readonly unit: string;
    readonly lines: readonly string[];
  }[];
  readonly cards: readonly StatisticsCard[];
  readonly players: readonly PlayerTable[];
}

const CAPTIONS: Readonly<Partial<Record<Measure, string>>> = {
  shots: "Games by shots",
  score: "Games by score",
};

function histogramOf({ measure, histogram }: GroupStatistics): Chart | null {
  const caption = CAPTIONS[measure];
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
    line: counted(games, "game"),
    figures: labelFigures(figures),
    medals: MEDALS.filter((medal) => medals[medal] > 0).map((medal) => ({
      medal,
      text: `${medals[medal]} ${medal}`,
    })),
    trend: trendOf(group),
    histogram: histogramOf(group),
  };
}

function playerTableOf({ title, players }: Tally): PlayerTable {
  const hasRounds = players.some(({ roundsWon }) => roundsWon > 0);
  return {
    title,
    headings: ["Player", "Matches played", "Matches won", ...(hasRounds ? ["Rounds won"] : [])],
    rows: players.map((player) => {
      const { name, isYou, matches, matchesWon, roundsWon } = player;
      const played = `${matches} ${matches === 1 ? "match" : "matches"}`;
      const rounds = hasRounds ? `, and ${counted(roundsWon, "round")}` : "";
      return {
        ...player,
        figures: [matches, matchesWon, ...(hasRounds ? [roundsWon] : [])],
        line: `${name} ${isYou ? "have" : "has"} won ${matchesWon} of ${played}${rounds}.`,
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
    line: counted(played, "game"),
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
    count: games === 0 ? null : `${counted(games, "game")} finished`,
    note: "Games with help, and practice games, count as played and won. They set no records, but help does not break a daily streak.",
    streaks: dailies.map(({ name, current, best, wins, played }) => ({
      name,
      current,
      unit: current === 1 ? "day in a row" : "days in a row",
      lines: played === 0 ? ["None finished yet"] : [`Best streak ${best}`, `Solved ${wins} of ${played}`],
    })),
    cards: [...dailyCards, ...groups.map(cardOf)],
    players: tallies.map(playerTableOf),
  };
}
