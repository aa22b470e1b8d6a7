// What a player most likely wants now. The home page and the terminal's menu both open with it.

import { gradeOfDay } from "../fireball/riddles/grades.ts";
import type { DayMark } from "../progress/day-marks.ts";
import { DAY_MARK_WORDS, markOfDay } from "../progress/day-marks.ts";
import type { GameLine } from "../progress/history.ts";
import { describeGame } from "../progress/history.ts";
import type { Run } from "./run.ts";

export interface DailyOffer {
  readonly game: string;
  readonly title: string;
  readonly mark: DayMark;
  /** A sentence about it, and the same in a few words. */
  readonly text: string;
  readonly note: string;
}

export interface Home {
  /** The latest game that was left half way, apart from daily puzzles. */
  readonly unfinished: (GameLine & { readonly id: string }) | null;
  readonly dailies: readonly DailyOffer[];
}

export function homeOf({ saves, today }: Run): Home {
  const offer = (game: string, title: string, kind: string, text: string): DailyOffer => {
    const saved = saves.findDaily(game, today);
    const mark = markOfDay(saved);
    return {
      game,
      title,
      mark,
      text: saved ? `${describeGame(saved).outcome}.` : text,
      note: saved ? DAY_MARK_WORDS[mark] : kind,
    };
  };
  const grade = gradeOfDay(today);
  const latest = saves.latestUnfinished();
  return {
    unfinished: latest && { ...describeGame(latest), id: latest.record.id },
    dailies: [
      offer("fireball", "Today's Fireball", "classic", "One puzzle, the same for everyone."),
      offer("riddle", "Today's riddle", grade, `Today's is ${grade}. They get harder from Monday to Sunday.`),
    ],
  };
}

/** Whether this device has seen no game and no lesson, so that learning is the thing to do. */
export function isNewcomer({ saves, course }: Run): boolean {
  return course.getSnapshot().length === 0 && saves.isEmpty;
}
