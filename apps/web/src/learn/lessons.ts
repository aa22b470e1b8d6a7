import { BOUNCES, type Bounce } from "@tinderbox/engine/play";

export type Lesson = { readonly id: string; readonly title: string } & (
  | { readonly kind: "bounce"; readonly bounce: Bounce; readonly task: string }
  | { readonly kind: "deduction" | "dice" }
);

/** One for each kind of bounce, in the same order. */
const TASKS = [
  "A post stands on this board. In a real game it is hidden, and you find it by firing cannons. Fire the highlighted one.",
  "This ball will pass close to the post. Fire the highlighted cannon.",
  "Now aim straight at it.",
  "What if there is a post on each side?",
  "This post is right beside the cannon's mouth.",
  "One ball can meet more than one post.",
];

export const LESSONS: readonly Lesson[] = [
  ...BOUNCES.map(
    (bounce, index): Lesson => ({
      kind: "bounce",
      id: bounce.title.toLowerCase().replaceAll(" ", "-"),
      title: bounce.title,
      bounce,
      task: TASKS[index] ?? "",
    }),
  ),
  { kind: "deduction", id: "deduction", title: "Your first deduction" },
  { kind: "dice", id: "dice", title: "Two dice" },
];

export const FIREBALL_LESSONS = LESSONS.filter(({ kind }) => kind !== "dice");
