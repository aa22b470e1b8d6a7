// The course's shape and a player's place in it. It needs none of the boards, so the home page stays light.

import { range } from "../../core/numbers.ts";
import type { Words } from "../../core/words.ts";
import { courseOutlineWords } from "../../words/course-outline.ts";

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
  "one-turn": courseOutlineWords.oneTurn,
  "from-the-edge": courseOutlineWords.fromTheEdge,
  bounces: courseOutlineWords.bounces,
  "two-turns": courseOutlineWords.twoTurns,
  "long-way": courseOutlineWords.longWay,
  "two-jobs": courseOutlineWords.twoJobs,
  "too-simple": courseOutlineWords.tooSimple,
  choosing: courseOutlineWords.choosing,
  "what-if": courseOutlineWords.whatIf,
  master: courseOutlineWords.master,
} satisfies Record<string, Words>;

export type ChapterId = keyof typeof CHAPTER_TITLES;

/** A released chapter never gains a board, so that one which was finished stays finished. */
const BOARD_COUNTS: Readonly<Record<ChapterId, number>> = {
  "one-turn": 6,
  "from-the-edge": 6,
  bounces: 6,
  "two-turns": 6,
  "long-way": 3,
  "two-jobs": 6,
  "too-simple": 3,
  choosing: 6,
  "what-if": 6,
  master: 6,
};

export const TWIST_CHAPTER_TITLES = {
  embers: courseOutlineWords.embers,
  mirrors: courseOutlineWords.mirrors,
  turns: courseOutlineWords.turns,
  tangle: courseOutlineWords.tangle,
  pairs: courseOutlineWords.pairs,
} satisfies Record<string, Words>;

export type TwistChapterId = keyof typeof TWIST_CHAPTER_TITLES;

const BOARDS_A_TWIST_CHAPTER = 8;

/** Each part is counted and finished on its own. */
export const COURSE_PARTS = ["ideas", "twists"] as const;

export type CoursePart = (typeof COURSE_PARTS)[number];

const boardIds = (chapter: string, count: number): string[] =>
  range(1, count).map((board) => `${chapter}-${board}`);

const OUTLINE = [
  {
    part: "ideas",
    id: "flight" as const,
    title: courseOutlineWords.flight,
    example: null,
    boards: FIRST_LESSONS,
  },
  ...Object.entries(CHAPTER_TITLES).map(([id, title]) => ({
    part: "ideas",
    id: id as ChapterId,
    title,
    example: `${id}-example`,
    boards: boardIds(id, BOARD_COUNTS[id as ChapterId]),
  })),
  ...Object.entries(TWIST_CHAPTER_TITLES).map(([id, title]) => ({
    part: "twists",
    id: id as TwistChapterId,
    title,
    example: null,
    boards: boardIds(id, BOARDS_A_TWIST_CHAPTER),
  })),
].map((chapter, at) => ({ ...chapter, number: at + 1 }));

export interface ChapterOverview {
  readonly id: ChapterId | TwistChapterId | "flight";
  /** From 1, through both parts. */
  readonly number: number;
  readonly title: string;
  /** The ids of its worked example, if it has one, and of its boards. */
  readonly example: string | null;
  readonly boards: readonly string[];
  /** Such as "2 of 6". */
  readonly progress: string;
  readonly isDone: boolean;
  /** Where to go on, or its start if it is done. */
  readonly nextId: string;
}

/** One part of the course. */
export interface CourseOverview {
  readonly part: CoursePart;
  readonly title: string;
  readonly progress: string;
  /** How much of it is done, from 0 to 1. */
  readonly share: number;
  /** Where the player stands, in whole sentences. */
  readonly summary: string;
  readonly isBegun: boolean;
  /** The chapter to go on with; null if all are done. */
  readonly next: ChapterOverview | null;
  readonly chapters: readonly ChapterOverview[];
}

/** The items from `first` to the end, and then those before it. */
function startingAt<Item>(items: readonly Item[], first: number): Item[] {
  return first < 0 ? [...items] : [...items.slice(first), ...items.slice(0, first)];
}

/** It goes on from `place`, the lesson that the player has come to. Any that they skipped come after the rest. */
export function courseOverview(
  done: readonly string[],
  place: string | null = null,
  part: CoursePart = "ideas",
): CourseOverview {
  const isDone = (id: string | null): boolean => id !== null && done.includes(id);
  const countsOf = (boards: readonly string[]): Record<"done" | "total", number> => ({
    done: boards.filter(isDone).length,
    total: boards.length,
  });
  const outline = OUTLINE.filter((chapter) => chapter.part === part);
  const lessons = outline.flatMap(({ example, boards }, chapter) => [
    // An example is offered only to someone who has not begun its chapter.
    ...(example === null ? [] : [{ id: example, chapter, isToDo: ![example, ...boards].some(isDone) }]),
    ...boards.map((id) => ({ id, chapter, isToDo: !isDone(id) })),
  ]);
  const toDo = startingAt(
    lessons,
    lessons.findIndex(({ id }) => id === place),
  ).filter(({ isToDo }) => isToDo);
  const chapters = outline.map(({ id, number, title, example, boards }, at) => ({
    id,
    number,
    title: title(),
    example,
    boards,
    progress: courseOutlineWords.chapterProgress(countsOf(boards)),
    isDone: boards.every(isDone),
    nextId: toDo.find(({ chapter }) => chapter === at)?.id ?? example ?? boards[0] ?? "",
  }));
  const all = outline.flatMap(({ boards }) => boards);
  const isTwists = part === "twists";
  return {
    part,
    title: courseOutlineWords.part({ isTwists }),
    progress: courseOutlineWords.progress(countsOf(all)),
    share: all.filter(isDone).length / all.length,
    summary: all.every(isDone)
      ? courseOutlineWords.finished({ isTwists, total: all.length })
      : courseOutlineWords.summary(countsOf(all)),
    isBegun: all.some(isDone),
    next: chapters.find((_, at) => at === toDo[0]?.chapter) ?? null,
    chapters,
  };
}
