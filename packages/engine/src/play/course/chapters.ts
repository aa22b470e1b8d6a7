// What the course says. Its boards are in boards.ts.
import type { ChapterId } from "./outline.ts";

/** What up to three boards in a row ask, and the tip beside them. */
export const TOPICS = {
  corner: "Each ball here turned once. Find the corner of its path, and mark the post one cell past it.",
  following: "These posts are showing. Follow the ball from corner to corner.",
  "second-turn":
    "One ball turned twice. Mark the post that you are sure of: it makes one of those turns. Paths shows where your posts send each ball.",
  "post-to-post": "Go from post to post. Each one that you find helps you to follow another ball.",
  "head-on":
    "A ball ran straight into a post. Use Empty for the cells that other balls passed. What is left?",
  "other-bounce":
    "A ball can also come back from beside its cannon, from between two posts, or after a turn. Which was it here?",
  "u-turn":
    "Look for a U-turn: a ball that came out on the side where it went in. How far in can it have gone?",
  zigzag:
    "Look for a zigzag: a ball that came out on the far side, in another lane. Where can it have crossed over?",
  "long-way":
    "Mark the easy posts first. Then follow the ball that is left: your posts send it the long way.",
  "two-jobs": "There are too few posts for each ball to have its own. Find one that serves two balls.",
  "three-jobs": "Here one post serves three balls. Try it with Maybe, and check it with Paths.",
  "too-simple": "One ball's simplest route would spoil another shot. Find another way for it.",
  "last-shot": "You have one shot left. Choose a cannon that would show you which cell it is.",
  "early-shot": "Choose the cannon whose lane, with those beside it, holds the most unseen cells.",
  "what-if":
    "Find the posts, and then doubt one: put a Maybe somewhere else, and see which shot fails. A hint's Prove it shows the steps.",
  chain:
    "To be sure here, follow a what-if from shot to shot, until one fails. A hint's Prove it shows the chain.",
  "joint-idea": "Take the easy shots first. Then look at the rest together.",
  "joint-ideas":
    "These take everything that you have learned. Twice, you will need to look at shots together.",
} as const;

export type Topic = keyof typeof TOPICS;

export const BOARDS_A_TOPIC = 3;

export interface Chapter {
  readonly id: ChapterId;
  /** The first page of its example. */
  readonly idea: string;
  readonly topics: readonly Topic[];
}

/** One for each kind of bounce, in the same order. */
export const WATCHING_TASKS = [
  "A post stands on this board. In a real game it is hidden, and you find it by firing cannons.",
  "This ball will pass close to the post, and balls turn away from posts.",
  "This cannon aims straight at the post.",
  "What if there is a post on each side?",
  "This post is right beside the cannon's mouth.",
  "One ball can meet more than one post.",
];

export const CHAPTERS: readonly Chapter[] = [
  {
    id: "one-turn",
    idea: "A ball turns away from a post. Find the corner of its path: the post is one cell past it, on the diagonal.",
    topics: ["corner", "following"],
  },
  {
    id: "from-the-edge",
    idea: "Start with the ball that has the fewest ways to go, often near an edge. The post that it shows helps you to follow the next ball.",
    topics: ["second-turn", "post-to-post"],
  },
  {
    id: "bounces",
    idea: "Many cells could send a ball back, so leave a bounce until last. The other balls rule most of them out.",
    topics: ["head-on", "other-bounce"],
  },
  {
    id: "two-turns",
    idea: "Two turns the same way make a U-turn. Two turns opposite ways make a zigzag. Either takes two posts, and the question is where they fit.",
    topics: ["zigzag", "u-turn"],
  },
  {
    id: "long-way",
    idea: "A shot can look simple and still be a long trip. Follow its ball through the posts that you have found, from both ends.",
    topics: ["long-way"],
  },
  {
    id: "two-jobs",
    idea: "Count the posts. When more balls need one than you have left, look for one post that does two jobs.",
    topics: ["two-jobs", "three-jobs"],
  },
  {
    id: "too-simple",
    idea: "Check a new post against the other shots. If a ball's simplest route would spoil one of them, it went another way.",
    topics: ["too-simple"],
  },
  {
    id: "choosing",
    idea: "Early in a game, fire where no ball has been. Late in a game, fire where the answers that are left would differ.",
    topics: ["last-shot", "early-shot"],
  },
  {
    id: "what-if",
    idea: "An idea finds a likely answer. A proof goes in steps, and shows that every other answer fails.",
    topics: ["what-if", "chain"],
  },
  {
    id: "master",
    idea: "A hard board is several ideas in a row. Take the easy shots first, and then look at the rest together.",
    topics: ["joint-idea", "joint-ideas"],
  },
];
