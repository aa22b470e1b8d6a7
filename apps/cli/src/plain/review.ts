// A game's review and a riddle's solution as lines of text.

import type { ReviewedGame, ReviewPage, ReviewPart } from "@tinderbox/engine/play";
import { NOT_OVER, punctuationWords, ReviewController, stopAll } from "@tinderbox/engine/play";
import { plainWords } from "../words/plain.ts";
import type { PlainContext } from "./converse.ts";
import { ascii, untilAnswered } from "./converse.ts";

function pageLines({ title, text, plainText = text, details }: ReviewPage): string[] {
  return [
    ascii(punctuationWords.titled({ title, text: plainText })),
    ...(details === null ? [] : [`  ${plainWords.detailsLine({ text: details })}`]),
  ];
}

/** Prints each page as soon as it is ready, the takeaway last. At a terminal, the player's next line stops it. */
export async function giveReview(
  { prompter, coach }: PlainContext,
  match: ReviewedGame,
  part: ReviewPart,
): Promise<void> {
  if (!match.store.view.isOver) return prompter.say(NOT_OVER.message);
  const review = new ReviewController(match, coach, { part, page: 0 });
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
  if (told < pagesInOrder().length) prompter.say(plainWords.reviewStopped());
  stop();
}
