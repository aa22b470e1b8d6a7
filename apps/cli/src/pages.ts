// Pages of text that commands, plain mode and the full-screen app all show.

import type { Contest } from "@tinderbox/engine/play";
import {
  ABOUT,
  counted,
  dailyFiguresOf,
  describeGame,
  describeMedals,
  describeTrend,
  historyOf,
  messageFor,
  type SavedGame,
  type Sharing,
  STATISTICS_EXPLAINED,
  type Statistics,
  signed,
} from "@tinderbox/engine/play";
import { version } from "../../../package.json";
import type { AppContext } from "./app-context.ts";
import { inColumns } from "./plain/columns.ts";

const LONGEST_BAR = 40;

export const NO_GAMES = "No games yet. Each one you play is kept here.";

export function historyLines(
  games: readonly SavedGame[],
  labelOf: (saved: SavedGame, index: number) => string,
): string[] {
  const rows = historyOf(games).map((saved, index) => {
    const { title, outcome, tags } = describeGame(saved);
    return [labelOf(saved, index), saved.record.day, title, [outcome, ...tags].join(", ")];
  });
  return rows.length > 0 ? inColumns(rows) : [NO_GAMES];
}

function figureLines(figures: Readonly<Record<string, string>>): string[] {
  const pairs = Object.entries(figures).map(([name, value]) => `${name} ${value}`);
  return [pairs.slice(0, 4), pairs.slice(4)]
    .filter((line) => line.length > 0)
    .map((line) => `  ${line.join(" · ")}`);
}

/** Bars are drawn with `block`. Headings start at the margin, and all else is indented. */
export function statisticsLines(statistics: Statistics, block: string): string[] {
  if (statistics.games === 0) return ["No finished games yet."];
  const groups = statistics.groups.flatMap((group) => {
    const most = Math.max(...group.histogram.map(({ games }) => games));
    const medals = describeMedals(group);
    const trend = group.trend.map(({ overPar }) => signed(overPar, 1));
    const bars = group.histogram.map(
      ({ label, games }) =>
        `  ${label.padStart(6)} ${block.repeat(Math.ceil((LONGEST_BAR * games) / most))} ${games}`,
    );
    return [
      "",
      group.name,
      ...figureLines(group.figures),
      ...(medals === null ? [] : [`  Medals: ${medals}`]),
      ...(trend.length > 0 ? [`  ${describeTrend(group)}:`, `    ${trend.join("  ")}`] : []),
      ...(bars.length > 0 ? [`  Games by ${group.measure}:`] : []),
      ...bars,
    ];
  });
  const daily = statistics.dailies.flatMap((each) =>
    each.played > 0 ? ["", each.name, ...figureLines(dailyFiguresOf(each))] : [],
  );
  return [`${counted(statistics.games, "game")} finished`, `  ${STATISTICS_EXPLAINED}`, ...daily, ...groups];
}

export function sharingLines(sharing: Sharing, site: string | null): string[] {
  const { puzzleCode, gameCode, note } = sharing;
  return [
    ...messageFor(sharing, site),
    ...(site === null ? [] : ["", `Puzzle code: ${puzzleCode}`]),
    ...(gameCode === null ? [] : ["", `Game code, a spoiler with your moves: ${gameCode}`]),
    ...(note === null ? [] : [note]),
  ];
}

export function aboutLines({ dataFolder }: AppContext): string[] {
  return [
    `Tinderbox ${version}`,
    ...ABOUT.flatMap((paragraph) => ["", paragraph]),
    "",
    `Games are kept in ${dataFolder}`,
  ];
}

export function contestLines(contest: Contest | null): string[] {
  if (contest === null) return [];
  return contest.own
    ? [`You: ${contest.own.text}. Your friend: ${contest.friend.text}. ${contest.text}`]
    : [contest.text];
}
