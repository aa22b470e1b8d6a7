// What the course says. Its boards are in boards.ts.

import type { Words } from "../../core/words.ts";
import { courseChaptersWords } from "../../words/course-chapters.ts";
import type { ChapterId } from "./outline.ts";

/** What up to three boards in a row ask, and the tip beside them. */
export const TOPICS = {
  corner: courseChaptersWords.taskCorner,
  following: courseChaptersWords.taskFollowing,
  "second-turn": courseChaptersWords.taskSecondTurn,
  "post-to-post": courseChaptersWords.taskPostToPost,
  "head-on": courseChaptersWords.taskHeadOn,
  "other-bounce": courseChaptersWords.taskOtherBounce,
  "u-turn": courseChaptersWords.taskUTurn,
  zigzag: courseChaptersWords.taskZigzag,
  "long-way": courseChaptersWords.taskLongWay,
  "two-jobs": courseChaptersWords.taskTwoJobs,
  "three-jobs": courseChaptersWords.taskThreeJobs,
  "too-simple": courseChaptersWords.taskTooSimple,
  "last-shot": courseChaptersWords.taskLastShot,
  "early-shot": courseChaptersWords.taskEarlyShot,
  "what-if": courseChaptersWords.taskWhatIf,
  chain: courseChaptersWords.taskChain,
  "joint-idea": courseChaptersWords.taskJointIdea,
  "joint-ideas": courseChaptersWords.taskJointIdeas,
} satisfies Record<string, Words>;

export type Topic = keyof typeof TOPICS;

export const BOARDS_A_TOPIC = 3;

export interface Chapter {
  readonly id: ChapterId;
  /** The first page of its example. */
  readonly idea: Words;
  readonly topics: readonly Topic[];
}

/** One for each kind of bounce, in the same order. */
export const WATCHING_TASKS: readonly Words[] = [
  courseChaptersWords.watchStraightThrough,
  courseChaptersWords.watchDeflection,
  courseChaptersWords.watchHeadOn,
  courseChaptersWords.watchBetweenPosts,
  courseChaptersWords.watchPostAtEdge,
  courseChaptersWords.watchSeveralBounces,
];

export const CHAPTERS: readonly Chapter[] = [
  {
    id: "one-turn",
    idea: courseChaptersWords.ideaOneTurn,
    topics: ["corner", "following"],
  },
  {
    id: "from-the-edge",
    idea: courseChaptersWords.ideaFromTheEdge,
    topics: ["second-turn", "post-to-post"],
  },
  {
    id: "bounces",
    idea: courseChaptersWords.ideaBounces,
    topics: ["head-on", "other-bounce"],
  },
  {
    id: "two-turns",
    idea: courseChaptersWords.ideaTwoTurns,
    topics: ["zigzag", "u-turn"],
  },
  {
    id: "long-way",
    idea: courseChaptersWords.ideaLongWay,
    topics: ["long-way"],
  },
  {
    id: "two-jobs",
    idea: courseChaptersWords.ideaTwoJobs,
    topics: ["two-jobs", "three-jobs"],
  },
  {
    id: "too-simple",
    idea: courseChaptersWords.ideaTooSimple,
    topics: ["too-simple"],
  },
  {
    id: "choosing",
    idea: courseChaptersWords.ideaChoosing,
    topics: ["last-shot", "early-shot"],
  },
  {
    id: "what-if",
    idea: courseChaptersWords.ideaWhatIf,
    topics: ["what-if", "chain"],
  },
  {
    id: "master",
    idea: courseChaptersWords.ideaMaster,
    topics: ["joint-idea", "joint-ideas"],
  },
];
