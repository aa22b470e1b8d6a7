// The history and the statistics as lines of text.

import type { ProgressScene, Trend } from "@tinderbox/engine/play";
import { punctuationWords } from "@tinderbox/engine/play";
import { inColumns } from "./plain/columns.ts";
import { padStart } from "./width.ts";
import { terminalPagesWords } from "./words/terminal-pages.ts";

const LONGEST_BAR = 40;

type HistoryRow = ProgressScene["history"]["rows"][number];

function cellsOf({ day, title, outcome, tags }: HistoryRow): string[] {
  return [day, title, [outcome, ...tags].join(punctuationWords.comma())];
}

export function historyLines(
  { rows, whenEmpty }: Pick<ProgressScene["history"], "rows" | "whenEmpty">,
  labelOf: (row: HistoryRow, index: number) => string,
): string[] {
  return rows.length > 0
    ? inColumns(rows.map((row, index) => [labelOf(row, index), ...cellsOf(row)]))
    : [whenEmpty];
}

function figureLines(figures: ProgressScene["statistics"]["cards"][number]["figures"]): string[] {
  const pairs = figures.map(({ label, text }) => `${label} ${text}`);
  return [pairs.slice(0, 4), pairs.slice(4)]
    .filter((line) => line.length > 0)
    .map((line) => `  ${line.join(" · ")}`);
}

function trendLines({ caption, points }: Trend): string[] {
  return [
    `  ${punctuationWords.heading({ title: caption })}`,
    `    ${points.map(({ text }) => text).join("  ")}`,
  ];
}

/** Bars are drawn with `block`. Headings start at the margin, and all else is indented. */
export function cardLines(
  { name, figures, medals, trend, histogram }: ProgressScene["statistics"]["cards"][number],
  block: string,
): string[] {
  return [
    "",
    name,
    ...figureLines(figures),
    ...(medals.length > 0
      ? [
          `  ${terminalPagesWords.medals({ counts: medals.map(({ text }) => text).join(punctuationWords.comma()) })}`,
        ]
      : []),
    ...(trend ? trendLines(trend) : []),
    ...(histogram ? [`  ${punctuationWords.heading({ title: histogram.caption })}`] : []),
    ...(histogram?.bars ?? []).map(
      ({ label, share, text }) =>
        `  ${padStart(label, 6)} ${block.repeat(Math.ceil(LONGEST_BAR * share))} ${text}`,
    ),
  ];
}

export function playerLines(players: ProgressScene["statistics"]["players"]): string[] {
  return players.flatMap(({ title, rows }) => ["", title, ...rows.map(({ line }) => `  ${line}`)]);
}

export function statisticsLines(
  { count, note, cards, players }: ProgressScene["statistics"],
  block: string,
): string[] {
  if (count === null) return [terminalPagesWords.noGames()];
  const played = cards.filter(({ isPlayed }) => isPlayed);
  return [count, `  ${note}`, ...playerLines(players), ...played.flatMap((card) => cardLines(card, block))];
}
