import type { Words } from "../../core/words.ts";
import { courseRecapsWords } from "../../words/course-recaps.ts";
import type { Lesson } from "./lessons.ts";
import type { ChapterOverview } from "./outline.ts";

/** In the order of the chapters. */
const LEARNT: Readonly<Record<ChapterOverview["id"], Words>> = {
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
  embers: courseRecapsWords.embers,
  mirrors: courseRecapsWords.mirrors,
  turns: courseRecapsWords.turns,
  tangle: courseRecapsWords.tangle,
  pairs: courseRecapsWords.pairs,
};

/** What a chapter taught and what comes next. Null unless the lesson is its last. */
export function recapAfter({ chapter }: Lesson, following: Lesson | undefined): string | null {
  if (following?.chapter === chapter) return null;
  const all = Object.values(LEARNT);
  const learnt = all[chapter - 1]?.();
  const next = following
    ? courseRecapsWords.next({ title: following.chapterTitle() })
    : courseRecapsWords.last({ isLastPart: chapter === all.length });
  return `${learnt} ${next}`;
}
