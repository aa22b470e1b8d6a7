// What a player most likely wants now. The home page and the terminal's menu both open with it.

import { MEDALS } from "../core/medal.ts";
import { capitalised } from "../core/phrases.ts";
import { gradeOfDay } from "../fireball/riddles/grades.ts";
import type { DayMark } from "../progress/day-marks.ts";
import { DAY_MARK_WORDS, markOfDay } from "../progress/day-marks.ts";
import { describeGame } from "../progress/history.ts";
import { canAddToStreak } from "../progress/streak.ts";
import { summaryOf } from "../saves/saved-game.ts";
import { SettingsStore } from "../saves/settings.ts";
import type { CourseOverview } from "./course/outline.ts";
import { courseOf } from "./course/place.ts";
import { describeLastSetup } from "./games/table/setup-memory.ts";
import type { OpenRequest } from "./open.ts";
import { dailyRequest } from "./progress/requests.ts";
import { MONDAY, nameDay, type Week, weekOf } from "./progress/week.ts";
import type { Run } from "./run.ts";
import { SCREENS } from "./screens.ts";

interface Card {
  readonly title: string;
  /** A sentence or two about it, and the same in a few words. */
  readonly text: string;
  readonly note: string;
  /** For under its title. */
  readonly line: string;
  /** The words on its button. */
  readonly action: string;
  /** How it went, once it is over. */
  readonly result: DayMark | null;
}

export interface GameOffer extends Card {
  readonly request: OpenRequest;
}

export interface DailyOffer extends GameOffer {
  readonly game: "fireball" | "riddle";
  readonly week: Week;
}

export interface LessonOffer extends Card {
  readonly lesson: string;
}

export type Offer = GameOffer | DailyOffer | LessonOffer;

/** A way to play. Each app knows where its `id` leads. */
export interface Way {
  readonly id: "fireball" | "riddle" | "duel" | "dice";
  readonly title: string;
  readonly text: string;
}

function waysOf({ storage }: Run): Way[] {
  const lastDice = describeLastSetup(new SettingsStore(storage).getSnapshot());
  return (["fireball", "riddle", "duel", "dice"] as const).map((id) => ({
    id,
    title: SCREENS[id].title,
    text: (id === "dice" ? lastDice : null) ?? SCREENS[id].summary,
  }));
}

export interface Home {
  /** Such as "Sunday 14 March". */
  readonly date: string;
  /** The latest game that was left half way, apart from today's puzzles. */
  readonly unfinished: GameOffer | null;
  readonly dailies: readonly DailyOffer[];
  readonly course: CourseOverview;
  /** Null once the course is done. */
  readonly learning: LessonOffer | null;
  /** Whether this device has seen no game and no lesson, so that learning is the thing to do. */
  readonly isNewcomer: boolean;
  /** All of those in the order to show them, and the one to put forward. */
  readonly offers: readonly Offer[];
  readonly main: Offer | null;
  readonly ways: readonly Way[];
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
  const text = canAddToStreak(saves, saved, today) ? `${outcome}. ${promise}` : `${outcome}.`;
  return {
    title,
    text,
    line: text,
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

function learningOffer({ next, progress, isBegun }: CourseOverview): LessonOffer | null {
  return (
    next && {
      title: isBegun ? "Learn" : "Learn to play",
      text: isBegun ? `${progress}.` : "New here? The first chapter takes two minutes.",
      note: `${next.title} · ${progress}`,
      line: isBegun ? `Next: ${next.title}` : "New here? The first chapter takes two minutes.",
      action: isBegun ? "Next board" : "Start",
      result: null,
      lesson: next.nextId,
    }
  );
}

function dailyOffer(
  run: Run,
  firstWeekday: number,
  unplayed: Pick<DailyOffer, "game" | "title" | "text" | "note" | "line">,
): DailyOffer {
  const { game } = unplayed;
  const offer = { ...unplayed, request: dailyRequest(game, "today"), week: weekOf(run, game, firstWeekday) };
  const saved = run.saves.findDaily(game, run.today);
  if (saved === null) return { ...offer, action: "Play", result: null };
  const [mark, { outcome }, { isOver }] = [markOfDay(saved), describeGame(saved), saved.view];
  return {
    ...offer,
    text: `${outcome}.`,
    note: DAY_MARK_WORDS[mark],
    // A medal shows in the week below.
    line: MEDALS.some((medal) => medal === mark) ? summaryOf(saved).outcome : outcome,
    action: isOver ? "See it" : "Go on",
    result: isOver ? mark : null,
  };
}

function isBegunToday({ week }: DailyOffer): boolean {
  return week.days.some(({ isToday, mark }) => isToday && mark === "begun");
}

/** It reads this week's dailies and the latest unfinished game, however long the history is. */
export function homeOf(run: Run, firstWeekday: number = MONDAY): Home {
  const grade = gradeOfDay(run.today);
  const dailies = [
    dailyOffer(run, firstWeekday, {
      game: "fireball",
      title: "Today's Fireball",
      text: "One puzzle, the same for everyone.",
      note: "classic",
      line: "The same for everyone",
    }),
    dailyOffer(run, firstWeekday, {
      game: "riddle",
      title: "Today's riddle",
      text: `Today's is ${grade}. They get harder from Monday to Sunday.`,
      note: grade,
      line: capitalised(grade),
    }),
  ];
  const course = courseOf(run);
  const [unfinished, learning] = [unfinishedOffer(run), learningOffer(course)];
  const isNewcomer = run.course.getSnapshot().length === 0 && run.saves.isEmpty;
  const offers = (isNewcomer ? [learning, ...dailies] : [unfinished, ...dailies, learning]).filter(
    (offer) => offer !== null,
  );
  const main =
    unfinished ?? dailies.find(isBegunToday) ?? offers.find(({ result }) => result === null) ?? null;
  return {
    date: nameDay(run.today),
    unfinished,
    dailies,
    course,
    learning,
    isNewcomer,
    offers,
    main,
    ways: waysOf(run),
  };
}
