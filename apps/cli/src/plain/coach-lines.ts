// The coach's answers as lines of text.

import type { BoardScene, HintEvent, PlayScene } from "@tinderbox/engine/play";
import { punctuationWords } from "@tinderbox/engine/play";
import { TYPED } from "../typed.ts";
import { plainFireballWords } from "../words/plain-fireball.ts";
import { drawOdds } from "./board.ts";
import { ascii } from "./converse.ts";

const LIKELIEST = 8;

const STAGE_OFFERS = {
  look: plainFireballWords.offerWhere,
  way: plainFireballWords.offerWay,
  why: plainFireballWords.offerWhy,
  do: plainFireballWords.offerWhat,
};

/** A hint is only words, so that it works through a screen reader. */
export function hintLines({ pages, nextStage }: HintEvent, { hint, can }: PlayScene): string[] {
  const texts = pages.map((page, at) => {
    const isReason = !("stage" in page) || page.stage === "why";
    const text = page.plainText ?? page.text;
    return isReason && page.title !== pages[at - 1]?.title
      ? punctuationWords.titled({ title: page.title, text })
      : text;
  });
  const offers = [
    nextStage && STAGE_OFFERS[nextStage](TYPED),
    hint?.canProve && plainFireballWords.offerProof(TYPED),
    hint?.details && plainFireballWords.offerDetails(TYPED),
    can.apply &&
      (nextStage === null && !hint?.isProof
        ? plainFireballWords.offerToDoThat(TYPED)
        : plainFireballWords.offerToHaveDone(TYPED)),
  ].filter(Boolean);
  return [...texts.map(ascii), ...(offers.length > 0 ? [offers.join(" ")] : [])];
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
    plainFireballWords.highestOdds({
      figures: likeliest.map(({ cell, percent }) => `${cell} ${percent}%`).join(", "),
    }),
  ];
}
