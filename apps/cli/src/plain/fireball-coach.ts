// The coach's answers as lines of text.

import {
  BITS_EXPLAINED,
  cellsOf,
  describeShot,
  describeStep,
  describeTelltale,
  type FireballView,
  type Hint,
  markedField,
  type Odds,
  percentOf,
  type Review,
  summariseReview,
} from "@tinderbox/engine/play";
import { describeFlight, drawField, drawShares } from "./board.ts";

const LIKELIEST = 8;

export function hintLines({ text, posts, empties, kind }: Hint, { marks }: FireballView): string[] {
  const isDone = posts.every((cell) => marks.post.includes(cell)) && (kind === "answer" || kind === "guess");
  const orders = [
    ...(posts.length > 0 ? [`mark ${posts.join(" ")}`] : []),
    ...(empties.length > 0 ? [`empty ${empties.join(" ")}`] : []),
  ];
  return [text, ...(isDone ? [] : [`Type apply to ${orders.join(" and ") || "fire it"}.`])];
}

/** The drawing, and then its highest figures in words for a screen reader. */
export function oddsLines({ text, cells, layouts }: Odds, { size, shots }: FireballView): string[] {
  const likeliest = cellsOf(size)
    .map((cell) => ({ cell, count: cells[cell] ?? 0 }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .slice(0, LIKELIEST);
  return [
    text,
    ...drawShares(size, shots, cells, layouts),
    `Highest: ${likeliest.map(({ cell, count }) => `${cell} ${percentOf(count, layouts)}%`).join(", ")}.`,
  ];
}

export function reviewLines(review: Review, view: FireballView): string[] {
  const { steps, telltale } = review;
  const lines = [
    ...summariseReview(review, view),
    BITS_EXPLAINED,
    ...steps.map(
      (step, index) => `Shot ${index + 1}, ${describeShot(step.shot, "->")}: ${describeStep(step)}`,
    ),
  ];
  if (telltale === null || view.revealed === null) return lines;
  return [
    ...lines,
    describeTelltale(telltale),
    `The truth: ${describeFlight(telltale.truth)}`,
    ...drawField(view.revealed, [telltale.truth]),
    `Your answer: ${describeFlight(telltale.answer)}`,
    ...drawField(markedField(view), [telltale.answer]),
  ];
}
