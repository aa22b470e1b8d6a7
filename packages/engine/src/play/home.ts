// What a player most likely wants now. The home page and the terminal's menu both open with it.

import { gradeOfDay } from "../fireball/riddles/grades.ts";
import type { DayMark } from "../progress/day-marks.ts";
import { DAY_MARK_WORDS, markOfDay } from "../progress/day-marks.ts";
import { describeGame } from "../progress/history.ts";
import { canAddToStreak } from "../progress/streak.ts";
import { courseOf } from "./course/place.ts";
import type { OpenRequest } from "./open.ts";
import { dailyRequest } from "./progress/requests.ts";
import type { Run } from "./run.ts";

interface Card {
  readonly title: string;
  /** A sentence or two about it, and the same in a few words. */
  readonly text: string;
  readonly note: string;
  /** The words on its button. */
  readonly action: string;
  /** How it went, once it is over. */
  readonly result: DayMark | null;
}

export interface GameOffer extends Card {
  readonly request: OpenRequest;
}

export interface LessonOffer extends Card {
  readonly lesson: string;
}

export type Offer = GameOffer | LessonOffer;

export interface Home {
  /** The latest game that was left half way, apart from today's puzzles. */
  readonly unfinished: GameOffer | null;
  readonly dailies: readonly GameOffer[];
  /** Null once the course is done. */
  readonly learning: LessonOffer | null;
  /** Whether this device has seen no game and no lesson, so that learning is the thing to do. */
  readonly isNewcomer: boolean;
  /** All of those in the order to show them, and the one to put forward. */
  readonly offers: readonly Offer[];
  readonly main: Offer | null;
}

function unfinishedOffer({ saves, today }: Run): GameOffer | null {
  const saved = saves.latestUnfinished(({ record }) => record.daily !== today);
  if (saved === null) return null;
  const { title, outcome } = describeGame(saved);
  const { id, daily } = saved.record;
  const promise =
    daily !== null && daily > today
      ? "It can add to your streak when its day comes."
      : "It can still add to your streak.";
  return {
    title,
    text: canAddToStreak(saves, saved, today) ? `${outcome}. ${promise}` : `${outcome}.`,
    note: title,
    action: "Go on",
    result: null,
    request: { id },
  };
}

/** Whether today's puzzle of this game is still to be finished. */
export function isDailyOpen({ saves, today }: Run, game: string): boolean {
  return !saves.findDaily(game, today)?.view.isOver;
}

function learningOffer(run: Run): LessonOffer | null {
  const { next, progress, isBegun } = courseOf(run);
  return (
    next && {
      title: isBegun ? `Learn: ${next.title}` : "Learn to play",
      text: isBegun ? `${progress}.` : "New here? The first chapter takes two minutes.",
      note: `${next.title} · ${progress}`,
      action: isBegun ? "Next board" : "Start",
      result: null,
      lesson: next.nextId,
    }
  );
}

export function homeOf(run: Run): Home {
  const { saves, course, today } = run;
  const begun: GameOffer[] = [];
  function dailyOffer(game: string, title: string, kind: string, text: string): GameOffer {
    const request = dailyRequest(game, "today");
    const saved = saves.findDaily(game, today);
    if (saved === null) return { title, text, note: kind, action: "Play", result: null, request };
    const [mark, { isOver }] = [markOfDay(saved), saved.view];
    const offer = {
      title,
      text: `${describeGame(saved).outcome}.`,
      note: DAY_MARK_WORDS[mark],
      action: isOver ? "See it" : "Go on",
      result: isOver ? mark : null,
      request,
    };
    if (!isOver) begun.push(offer);
    return offer;
  }
  const grade = gradeOfDay(today);
  const dailies = [
    dailyOffer("fireball", "Today's Fireball", "classic", "One puzzle, the same for everyone."),
    dailyOffer(
      "riddle",
      "Today's riddle",
      grade,
      `Today's is ${grade}. They get harder from Monday to Sunday.`,
    ),
  ];
  const [unfinished, learning] = [unfinishedOffer(run), learningOffer(run)];
  const isNewcomer = course.getSnapshot().length === 0 && saves.isEmpty;
  const offers = (isNewcomer ? [learning, ...dailies] : [unfinished, ...dailies, learning]).filter(
    (offer) => offer !== null,
  );
  const main = unfinished ?? begun[0] ?? offers.find(({ result }) => result === null) ?? null;
  return { unfinished, dailies, learning, isNewcomer, offers, main };
}
