// The course as one list of lessons. Their ids are stored with a player's progress, so they never change.

import { quote } from "../../core/phrases.ts";
import { tidy } from "../../core/reading.ts";
import type { Result } from "../../core/result.ts";
import { ok, refuse, unwrap } from "../../core/result.ts";
import type { Words } from "../../core/words.ts";
import type { Bounce } from "../../fireball/bounces.ts";
import { BOUNCES } from "../../fireball/bounces.ts";
import type { Cannon } from "../../fireball/geometry.ts";
import { riddleNotation } from "../../fireball/riddles/notation.ts";
import { positionOfRiddle } from "../../fireball/riddles/riddle.ts";
import type { RiddlePuzzle } from "../../fireball/state.ts";
import { twistNotation } from "../../fireball/twists/notation.ts";
import { describeRule } from "../../fireball/wording.ts";
import { courseLessonsWords } from "../../words/course-lessons.ts";
import { courseOutlineWords } from "../../words/course-outline.ts";
import type { GameRequest } from "../open.ts";
import { BOARDS, REPLACED_BOARDS } from "./boards.ts";
import { BOARDS_A_TOPIC, CHAPTERS, type Chapter, TOPICS, type Topic, WATCHING_TASKS } from "./chapters.ts";
import { CHAPTER_TITLES, type ChapterId, TWIST_CHAPTER_TITLES, type TwistChapterId } from "./outline.ts";
import { TWIST_BOARDS } from "./twist-boards.ts";

/** A board of the course. */
export type Lesson = {
  readonly id: string;
  /** From 1. */
  readonly chapter: number;
  readonly chapterTitle: Words;
  readonly title: Words;
  readonly text: Words;
  /** A real game that the player is ready for once it is done. */
  readonly offer?: { readonly text: Words; readonly request: GameRequest };
} & (
  | {
      readonly kind: "watch";
      readonly bounce: Pick<Bounce, "field" | "cannon" | "explanation">;
    }
  | { readonly kind: "example"; readonly riddle: RiddlePuzzle; readonly chapterId: ChapterId }
  | { readonly kind: "mark"; readonly riddle: RiddlePuzzle; readonly topic?: Topic; readonly marksId: string }
  | { readonly kind: "choose"; readonly riddle: RiddlePuzzle; readonly topic: Topic }
);

/** A board as boards.ts writes it: size, posts, and the cannons that have been fired. */
export function readBoard(text: string): RiddlePuzzle {
  // Not prose: a puzzle as it is stored.
  return unwrap(riddleNotation.readPuzzle(`fireball ${text.replace(" ", " easy ")}`));
}

function firstChapter(): Lesson[] {
  const common = { chapter: 1, chapterTitle: courseOutlineWords.flight };
  return [
    ...BOUNCES.map(
      (bounce, at): Lesson => ({
        ...common,
        kind: "watch",
        id: bounce.id,
        title: () => bounce.title,
        text: () =>
          `${WATCHING_TASKS[at]?.()} ${courseLessonsWords.whereWillItGo({ cannon: bounce.cannon })}`,
        bounce,
      }),
    ),
    {
      ...common,
      kind: "mark",
      id: "deduction",
      marksId: "deduction",
      topic: "corner",
      title: courseLessonsWords.firstDeduction,
      text: () => courseLessonsWords.firstDeductionTask({ cannon: "left-3", exitCannon: "bottom-B" }),
      offer: { text: courseLessonsWords.playEasy, request: { game: "fireball", level: "easy" } },
      riddle: readBoard("5 C2 left-3"),
    },
  ];
}

function boardLesson(
  common: Pick<Lesson, "id" | "chapter" | "chapterTitle" | "title">,
  topic: Topic,
  riddle: RiddlePuzzle,
): Lesson {
  const text = TOPICS[topic];
  if (topic === "following") {
    const { rules, size, posts, given } = riddle;
    const [cannon] = given as [Cannon];
    const bounce = {
      field: { rules, size, posts },
      cannon,
      get explanation(): string {
        return courseLessonsWords.turnedAtEachCorner();
      },
    };
    return {
      ...common,
      kind: "watch",
      text: () => `${text()} ${courseLessonsWords.whereWillItGo({ cannon })}`,
      bounce,
    };
  }
  if (topic === "last-shot" || topic === "early-shot")
    return { ...common, kind: "choose", text, topic, riddle };
  const marksId = REPLACED_BOARDS.includes(common.id) ? `${common.id}-second` : common.id;
  return { ...common, kind: "mark", text, topic, riddle, marksId };
}

function laterChapter({ id, idea, topics }: Chapter, at: number): Lesson[] {
  const common = { chapter: at + 2, chapterTitle: CHAPTER_TITLES[id] };
  const { example, boards } = BOARDS[id];
  return [
    {
      ...common,
      kind: "example",
      chapterId: id,
      id: `${id}-example`,
      title: courseLessonsWords.example,
      text: idea,
      riddle: readBoard(example),
    },
    ...boards.map((board, index) =>
      boardLesson(
        { ...common, id: `${id}-${index + 1}`, title: () => courseLessonsWords.board({ number: index + 1 }) },
        topics[Math.floor(index / BOARDS_A_TOPIC)] as Topic,
        readBoard(board),
      ),
    ),
  ];
}

function twistChapter(chapterId: TwistChapterId, at: number): Lesson[] {
  const common = { chapter: CHAPTERS.length + at + 2, chapterTitle: TWIST_CHAPTER_TITLES[chapterId] };
  const { names, boards } = TWIST_BOARDS[chapterId];
  const lines = boards.trim().split("\n");
  return names.map((title, index) => {
    const id = `${chapterId}-${index + 1}`;
    const riddle = unwrap(twistNotation.readPuzzle(lines[index] ?? ""));
    const text = (): string => describeRule(positionOfRiddle(riddle)) ?? "";
    return { ...common, kind: "mark", id, marksId: id, title, text, riddle };
  });
}

let parts: readonly (readonly Lesson[])[] | undefined;

/** Made on first use, so that a command which has no need of the course starts no slower. */
function lessonsByPart(): readonly (readonly Lesson[])[] {
  parts ??= [
    [...firstChapter(), ...CHAPTERS.flatMap(laterChapter)],
    (Object.keys(TWIST_BOARDS) as TwistChapterId[]).flatMap(twistChapter),
  ];
  return parts;
}

export function allLessons(): readonly Lesson[] {
  return lessonsByPart().flat();
}

/** The lessons of the part that this one is in. */
export function partOf(lesson: Lesson): readonly Lesson[] {
  return lessonsByPart().find((part) => part.includes(lesson)) ?? [];
}

export function findLesson(id: string): Result<Lesson> {
  const lesson = allLessons().find((each) => each.id === tidy(id));
  return lesson ? ok(lesson) : refuse("no-lesson", courseLessonsWords.noSuchLesson({ typed: quote(id) }));
}
