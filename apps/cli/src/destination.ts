import type { AnyMatch } from "@tinderbox/engine/play";

/** Where a command or a menu item leads, in either mode. */
export type Destination =
  | { readonly screen: "menu" | "rules" | "history" | "statistics" | "settings" | "about" }
  | { readonly screen: "game"; readonly match: AnyMatch; readonly opensReview?: boolean };

export function toGame(match: AnyMatch): Destination {
  return { screen: "game", match };
}

/** A past game opens in its review, and an unfinished one where it was left. */
export function toPastGame(match: AnyMatch): Destination {
  return { screen: "game", match, opensReview: match.store.view.isOver };
}
