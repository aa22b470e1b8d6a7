// The coach's answers as lines of text.

import type { BoardScene, HintPage } from "@tinderbox/engine/play";
import { drawOdds } from "./board.ts";
import { ascii } from "./converse.ts";

const LIKELIEST = 8;

/** A hint is only words, so that it works through a screen reader. */
export function hintLines(pages: readonly HintPage[], isWhole: boolean, canApply: boolean): string[] {
  const more = pages.at(-1)?.stage === "look" ? "why" : "what to do";
  const offer = isWhole ? "Type apply to do that." : `Type hint to hear ${more}, or apply to have it done.`;
  const texts = pages.map(({ stage, title, text }, at) =>
    stage === "why" && title !== pages[at - 1]?.title ? `${title}. ${text}` : text,
  );
  return [...texts.map(ascii), ...(canApply ? [offer] : [])];
}

/** The drawing, and then its highest figures in words for a screen reader. */
export function oddsLines(text: string, board: BoardScene): string[] {
  const likeliest = [...board.cells.values()]
    .flatMap(({ cell, odds }) => (odds === null ? [] : [{ cell, ...odds }]))
    .sort((a, b) => b.share - a.share)
    .slice(0, LIKELIEST);
  return [
    text,
    ...drawOdds(board),
    `Highest: ${likeliest.map(({ cell, percent }) => `${cell} ${percent}%`).join(", ")}.`,
  ];
}
