import type { Words } from "../../core/words.ts";
import { courseRecapsWords } from "../../words/course-recaps.ts";
import { CHAPTERS } from "./chapters.ts";
import type { Lesson } from "./lessons.ts";
import type { ChapterId } from "./outline.ts";

const LEARNT: Readonly<Record<ChapterId | "flight", Words>> = {
  flight: courseRecapsWords.flight,
  "one-turn": courseRecapsWords.oneTurn,
  "from-the-edge": courseRecapsWords.fromTheEdge,
  bounces: courseRecapsWords.bounces,
  "two-turns": courseRecapsWords.twoTurns,
  "long-way": courseRecapsWords.longWay,
  "two-jobs": courseRecapsWords.twoJobs,
  "too-simple": courseRecapsWords.tooSimple,
  choosing: courseRecapsWords.choosing,
  "what-if": courseRecapsWords.whatIf,
  master: courseRecapsWords.master,
};

/** What a chapter taught and what comes next. Null unless the lesson is its last. */
export function recapAfter({ chapter }: Lesson, following: Lesson | undefined): string | null {
  if (following?.chapter === chapter) return null;
  // The first chapter is not in the list, and chapters count from 1.
  const learnt = LEARNT[CHAPTERS[chapter - 2]?.id ?? "flight"]();
  const next = following
    ? courseRecapsWords.next({ title: following.chapterTitle() })
    : courseRecapsWords.last();
  return `${learnt} ${next}`;
}
