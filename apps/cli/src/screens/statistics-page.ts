// The full screen's statistics: the streaks, charts of progress and each kind of game, led by what is played.

import type { ProgressScene, Trend } from "@tinderbox/engine/play";
import { inColumns } from "../plain/columns.ts";
import { cardLines, playerLines } from "../progress-lines.ts";
import { padEnd, padStart, widthOf } from "../width.ts";
import { terminalPagesWords } from "../words/terminal-pages.ts";

const PLOT = { rows: 8, columns: 56 };

/** The points between their two axes. The ticks are evenly spaced, so each gets a row of its own. */
export function chartLines({ ticks, points, up, across }: Trend): string[] {
  const steps = ticks.length - 1;
  const top = steps * Math.max(1, Math.floor(PLOT.rows / steps));
  const gutter = Math.max(...ticks.map(({ text }) => widthOf(text))) + 2;
  const width = Math.floor(PLOT.columns / points.length);
  const centred = (text: string): string =>
    padEnd(padStart(text, Math.ceil((width + widthOf(text)) / 2)), width);
  const rows = Array.from({ length: top + 1 }, (_, fromTop) => {
    const isHere = ({ height }: { height: number }): boolean => Math.round(height * top) === top - fromTop;
    const tick = ticks.find(isHere);
    const dots = points.map((point) => centred(isHere(point) ? "●" : "")).join("");
    return `${padStart(tick?.text ?? "", gutter)} ${tick ? "┤" : "│"}${dots}`;
  });
  const margin = " ".repeat(gutter + 1);
  return [
    `  ${terminalPagesWords.lowerIsBetter({ measure: up })}`,
    ...rows,
    `${margin}╰${"─".repeat(width * points.length)}`,
    `${margin} ${points.map(({ label }) => centred(label)).join("")}`,
    `${margin} ${across}`,
  ].map((line) => line.trimEnd());
}

/** Headings start at the margin, and all else is indented. */
export function statisticsPage({
  count,
  note,
  leadsWithStreaks,
  streaks,
  cards,
  players,
}: ProgressScene["statistics"]): string[] {
  if (count === null) return [terminalPagesWords.noGames()];
  const groups = cards.filter(({ isDaily }) => !isDaily);
  const rows = inColumns(streaks.map(({ name, text, lines }) => [name, text, lines.join(" · ")]));
  const streakLines = rows.length > 0 ? ["", ...rows.map((line) => line.trim())] : [];
  const groupLines = groups.flatMap((card) => cardLines({ ...card, trend: null }, "█"));
  // Each part starts with an empty line, which the first does not need.
  return [
    ...(leadsWithStreaks ? streakLines : groupLines),
    ...playerLines(players),
    ...groups.flatMap(({ name, trend }) => (trend ? ["", name, ...chartLines(trend)] : [])),
    ...(leadsWithStreaks ? groupLines : streakLines),
    "",
    count,
    `  ${note}`,
  ].slice(1);
}
