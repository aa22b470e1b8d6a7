// What the course says. Its boards are in boards.ts.
import type { ChapterId } from "./outline.ts";

export interface Chapter {
  readonly id: ChapterId;
  /** Whether its boards ask for the posts, or for the cannon that would find the last one. */
  readonly task: "mark" | "choose";
  /** What its worked picture shows, and every one of its boards needs. */
  readonly idea: string;
  /** What each board says, in order. The last line also serves the boards after it. */
  readonly tips: readonly string[];
}

/** One for each kind of bounce, in the same order. */
export const WATCHING_TASKS = [
  "A post stands on this board. In a real game it is hidden, and you find it by firing cannons.",
  "This ball will pass close to the post.",
  "Now aim straight at it.",
  "What if there is a post on each side?",
  "This post is right beside the cannon's mouth.",
  "One ball can meet more than one post.",
];

export const CHAPTERS = [
  {
    id: "one-turn",
    task: "mark",
    idea: "A ball turns away from a post. Find the corner of its path: the post is one cell past it, on the diagonal.",
    tips: [
      "Find the cell where the ball turned. Then mark the post that turned it.",
      "Each of these balls turned once. Find each corner, and mark the post just outside it.",
    ],
  },
  {
    id: "from-the-edge",
    task: "mark",
    idea: "Start with a ball near the edge, which has few ways to go. What it shows helps you to follow the next ball.",
    tips: [
      "One of these balls turned twice. Mark the post that you are sure of, and then use Paths to see where your posts send each ball.",
      "Begin with the ball that is nearest an edge. Use Paths to see which shots you have explained.",
    ],
  },
  {
    id: "bounces",
    task: "mark",
    idea: "A ball comes back from a post straight ahead, from between two posts, or from a post beside its cannon. Rule out all but one cause.",
    tips: [
      "One ball came back. The other shots rule out all but one of the cells that could have stopped it.",
      "Use Empty for the cells that other balls passed. What is left to send a ball back?",
    ],
  },
  {
    id: "two-turns",
    task: "mark",
    idea: "Try a first turn, and ask if any second turn could bring the ball to where it came out. If none could, that first turn is wrong.",
    tips: [
      "Use Maybe to mark a post that you are not sure of. Then use Paths to see where the balls would go if you were right.",
      "Try a first turn with Maybe, and look for a second turn that would finish the path.",
    ],
  },
  {
    id: "what-if",
    task: "mark",
    idea: "Suppose something about one cell. If some shot could not be explained then, the opposite is true.",
    tips: ["When you are stuck, put a Maybe on a likely cell. Can every shot still be explained?"],
  },
  {
    id: "choosing",
    task: "choose",
    idea: "A good shot has a different result for each answer that is still possible.",
    tips: ["You have one shot left. Choose a cannon that would show you which cell it is."],
  },
  {
    id: "master",
    task: "mark",
    idea: "Suppose something about one cell, and follow it from shot to shot. If it ends in a shot that nothing explains, the opposite is true.",
    tips: [
      "These take everything that you have learned. Start from the edges, and try out what is left with Maybe.",
    ],
  },
] as const satisfies readonly Chapter[];
