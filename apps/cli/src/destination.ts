import type { AnyMatch, Dealing, Lesson, Opening, Question, RiddleStart } from "@tinderbox/engine/play";
import { findLesson, type Run } from "@tinderbox/engine/play";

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
  | { readonly screen: "dealing"; readonly dealing: Dealing }
  | { readonly screen: "question"; readonly question: Question; readonly opening: Opening }
  | {
      readonly screen: "game";
      readonly match: AnyMatch;
      readonly opensReview?: boolean;
      readonly isLesson?: boolean;
    };

export function toGame(match: AnyMatch): Destination {
  return { screen: "game", match };
}

export function toRiddle(start: RiddleStart): Destination {
  return "match" in start ? toGame(start.match) : { screen: "dealing", dealing: start.dealing };
}

/** A day's puzzle of the named game, as the player left it. */
export function toDaily(run: Run, game: string, day: string): Destination {
  return game === "riddle"
    ? toRiddle(run.startRiddle({ kind: "daily", day }, "matching"))
    : toGame(run.openDaily(day));
}

/** After the last lesson comes the list of chapters. */
export function toLesson(id: string | null): Destination {
  const lesson = findLesson(id ?? "");
  return lesson.ok ? { screen: "lesson", lesson: lesson.value } : { screen: "learn" };
}

export function toOpening(opening: Opening): Destination {
  const { question } = opening;
  return question === null ? toGame(opening.open()) : { screen: "question", question, opening };
}

/** A past game opens in its review, and an unfinished one where it was left. */
export function toPastGame(match: AnyMatch): Destination {
  return { screen: "game", match, opensReview: match.store.view.isOver };
}
