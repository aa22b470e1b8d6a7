import type { AnyMatch, Opening, Question } from "@tinderbox/engine/play";

/** Where a command or a menu item leads, in either mode. */
export type Destination =
  | { readonly screen: "menu" | "rules" | "history" | "statistics" | "settings" | "about" }
  | { readonly screen: "question"; readonly question: Question; readonly opening: Opening }
  | { readonly screen: "game"; readonly match: AnyMatch; readonly opensReview?: boolean };

export function toGame(match: AnyMatch): Destination {
  return { screen: "game", match };
}

export function toOpening(opening: Opening): Destination {
  const { question } = opening;
  return question === null ? toGame(opening.open()) : { screen: "question", question, opening };
}

/** A past game opens in its review, and an unfinished one where it was left. */
export function toPastGame(match: AnyMatch): Destination {
  return { screen: "game", match, opensReview: match.store.view.isOver };
}
