import { MEDALS, type Medal } from "../../core/medal.ts";
import { counted } from "../../core/phrases.ts";
import type { PlayerStatistics } from "../../progress/players.ts";
import type { GroupStatistics, Statistics } from "../../progress/statistics.ts";
import type { Measure } from "../../saves/definition.ts";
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
  readonly figures: Readonly<Record<string, string>>;
  /** Those that were won, such as "3 gold". */
  readonly medals: readonly { readonly medal: Medal; readonly text: string }[];
  readonly trend: Trend | null;
  readonly histogram: Chart | null;
}

/** Matches and rounds won, by name. */
interface PlayerTable {
  readonly title: string;
  readonly headings: readonly string[];
  /** `line` is the whole row in words. */
  readonly rows: readonly (PlayerStatistics & { readonly line: string })[];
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
  /** Null until a match has been played. */
  readonly players: PlayerTable | null;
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
    figures,
    medals: MEDALS.filter((medal) => medals[medal] > 0).map((medal) => ({
      medal,
      text: `${medals[medal]} ${medal}`,
    })),
    trend: trendOf(group),
    histogram: histogramOf(group),
  };
}

function playerTableOf(players: readonly PlayerStatistics[]): PlayerTable | null {
  if (players.length === 0) return null;
  return {
    title: "Who has won",
    headings: ["Player", "Matches played", "Matches won", "Rounds won"],
    rows: players.map((player) => {
      const { name, matches, matchesWon, roundsWon } = player;
      const played = `${matches} ${matches === 1 ? "match" : "matches"}`;
      return {
        ...player,
        line: `${name} has won ${matchesWon} of ${played}, and ${counted(roundsWon, "round")}.`,
      };
    }),
  };
}

/** One card with each name's wins, or none before the first duel. */
function duelistCards(duelists: readonly PlayerStatistics[]): StatisticsCard[] {
  if (duelists.length === 0) return [];
  const wins = duelists.map(({ name, matches, matchesWon }) => [name, `${matchesWon} of ${matches}`]);
  return [
    {
      key: "duelists",
      name: "Duels won",
      isDaily: false,
      isPlayed: true,
      line: counted(duelists.length, "player"),
      figures: Object.fromEntries(wins),
      medals: [],
      trend: null,
      histogram: null,
    },
  ];
}

export function statisticsSceneOf({
  games,
  dailies,
  groups,
  players,
  duelists,
}: Statistics): StatisticsScene {
  const dailyCards = dailies.map(({ game, name, played, wins, current, best }) => ({
    key: `daily ${game}`,
    name,
    isDaily: true,
    isPlayed: played > 0,
    line: counted(played, "game"),
    figures: { Played: `${played}`, Solved: `${wins}`, Streak: `${current}`, "Best streak": `${best}` },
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
    cards: [...dailyCards, ...groups.map(cardOf), ...duelistCards(duelists)],
    players: playerTableOf(players),
  };
}
