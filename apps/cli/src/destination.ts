import type { AnyMatch, Dealing, Lesson } from "@tinderbox/engine/play";
import {
  type AnyOpening,
  findLesson,
  type GameRequest,
  type Run,
  type SpoilerQuestion,
} from "@tinderbox/engine/play";

/** Where a command or a menu item leads, in either mode. */
export type Destination =
  | { readonly screen: "menu" }
  | {
      readonly screen:
        | "rules"
        | "history"
        | "statistics"
        | "settings"
        | "about"
        | "learn"
        | "calendar"
        | "table-setup"
        | "open-code";
    }
  | { readonly screen: "lesson"; readonly lesson: Lesson }
  | { readonly screen: "dealing"; readonly dealing: Dealing<AnyMatch> }
  | { readonly screen: "question"; readonly opening: SpoilerQuestion<AnyMatch> }
  | { readonly screen: "refusal"; readonly message: string }
  | {
      readonly screen: "game";
      readonly match: AnyMatch;
      readonly opensReview?: boolean;
      readonly isLesson?: boolean;
    };

export function toGame(match: AnyMatch): Destination {
  return { screen: "game", match };
}

/** After the last lesson comes the list of chapters. */
export function toLesson(id: string | null): Destination {
  const lesson = findLesson(id ?? "");
  return lesson.ok ? { screen: "lesson", lesson: lesson.value } : { screen: "learn" };
}

export function toOpening(opening: AnyOpening): Destination {
  switch (opening.kind) {
    case "game":
      return toGame(opening.match);
    case "dealing":
      return { screen: "dealing", dealing: opening };
    case "question":
      return { screen: "question", opening };
    case "refusal":
      return { screen: "refusal", message: opening.message };
  }
}

/** A day's puzzle of the named game, as the player left it. */
export function toDaily(run: Run, game: string, date: string): Destination {
  return toOpening(run.open({ game, date } as GameRequest));
}

/** A past game opens in its review, and an unfinished one where it was left. */
export function toPastGame(run: Run, id: string): Destination {
  const opening = run.open({ id });
  return opening.kind === "game"
    ? { screen: "game", match: opening.match, opensReview: opening.match.store.view.isOver }
    : toOpening(opening);
}
