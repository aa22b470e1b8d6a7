// The course's shape and a player's place in it. It needs none of the boards, so the home page stays light.
import { range } from "../../core/numbers.ts";

export const FIRST_CHAPTER = "How a ball flies";

const FIRST_LESSONS = [
  "straight-through",
  "a-deflection",
  "head-on",
  "between-two-posts",
  "a-post-at-the-edge",
  "several-bounces",
  "deduction",
];

export const CHAPTER_TITLES = {
  "one-turn": "One turn",
  "from-the-edge": "From the edge inwards",
  bounces: "Reading a bounce",
  "two-turns": "Two turns",
  "what-if": "What if",
  choosing: "Choosing a shot",
  master: "Master boards",
} as const;

export type ChapterId = keyof typeof CHAPTER_TITLES;

const BOARDS_A_CHAPTER = 6;

export interface ChapterOverview {
  /** From 1. */
  readonly number: number;
  readonly title: string;
  /** The ids of its worked example, if it has one, and of its boards. */
  readonly example: string | null;
  readonly boards: readonly string[];
  /** Such as "2 of 6". */
  readonly progress: string;
  /** Where to go on, or its start if it is done. */
  readonly nextId: string;
}

export interface CourseOverview {
  readonly progress: string;
  readonly isBegun: boolean;
  /** The first chapter that is not done; null if all are. */
  readonly next: ChapterOverview | null;
  readonly chapters: readonly ChapterOverview[];
}

export function courseOverview(done: readonly string[]): CourseOverview {
  const isDone = (id: string | null): boolean => id !== null && done.includes(id);
  const progressIn = (boards: readonly string[]): string =>
    `${boards.filter(isDone).length} of ${boards.length}`;
  const chapters = [
    { title: FIRST_CHAPTER, example: null, boards: FIRST_LESSONS },
    ...Object.entries(CHAPTER_TITLES).map(([id, title]) => ({
      title,
      example: `${id}-example`,
      boards: range(1, BOARDS_A_CHAPTER).map((board) => `${id}-${board}`),
    })),
  ].map((chapter, at) => {
    const { example, boards } = chapter;
    const start = example ?? boards[0] ?? "";
    const nextId = [example, ...boards].some(isDone) ? (boards.find((id) => !isDone(id)) ?? start) : start;
    return { ...chapter, number: at + 1, progress: progressIn(boards), nextId };
  });
  const all = chapters.flatMap(({ boards }) => boards);
  return {
    progress: `${progressIn(all)} boards done`,
    isBegun: all.some(isDone),
    next: chapters.find(({ boards }) => !boards.every(isDone)) ?? null,
    chapters,
  };
}
