// The coach's answers as lines of text.

import type { BoardScene, FireballMatch, HintPage, ReviewPage, ReviewPart } from "@tinderbox/engine/play";
import { NOT_OVER, ReviewController, stopAll } from "@tinderbox/engine/play";
import { drawOdds } from "./board.ts";
import type { PlainContext } from "./converse.ts";
import { ascii, untilAnswered } from "./converse.ts";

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

function pageLines({ title, text, details }: ReviewPage): string[] {
  return [ascii(`${title}. ${text}`), ...(details === null ? [] : [`  Details: ${details}`])];
}

/** Prints each page as soon as it is ready, the takeaway last. At a terminal, the player's next line stops it. */
export async function giveReview(
  { prompter, coach }: PlainContext,
  match: FireballMatch,
  part: ReviewPart,
): Promise<void> {
  if (!match.isOver) return prompter.say(NOT_OVER.message);
  const review = new ReviewController(match, coach, part);
  const pagesInOrder = (): ReviewPage[] => {
    const { pages, shots } = review.getSnapshot().scene;
    const first = shots[0]?.page ?? 0;
    return [...pages.slice(first), ...pages.slice(0, first)];
  };
  let told = 0;
  function tell(): void {
    for (const page of pagesInOrder().slice(told)) {
      if (page.isThinking) return;
      prompter.say(...pageLines(page));
      told++;
    }
  }
  const stop = stopAll(review.subscribe(tell), review.connect());
  tell();
  await untilAnswered(prompter, review);
  if (told < pagesInOrder().length) prompter.say("The review was stopped.");
  stop();
}
