import type { Field } from "./flight.ts";
import type { Cannon, Cell } from "./geometry.ts";

/** One way that a ball can fly, on a board small enough to take in at a glance. */
export interface Bounce {
  /** Its lesson is stored under this, so it never changes. */
  readonly id: string;
  readonly title: string;
  readonly explanation: string;
  readonly field: Field;
  readonly cannon: Cannon;
}

function bounce(id: string, title: string, posts: Cell[], cannon: Cannon, explanation: string): Bounce {
  return { id, title, explanation, cannon, field: { rules: "fireball", size: 5, posts } };
}

export const BOUNCES: readonly Bounce[] = [
  bounce(
    "straight-through",
    "Straight through",
    ["C5"],
    "left-2",
    "With no post in its lane or beside it, the ball flies straight on.",
  ),
  bounce(
    "a-deflection",
    "A deflection",
    ["D4"],
    "left-3",
    "A post diagonally ahead turns the ball away, one cell before it.",
  ),
  bounce(
    "head-on",
    "Head-on",
    ["D3"],
    "left-3",
    "A post straight ahead sends the ball back the way it came.",
  ),
  bounce(
    "between-two-posts",
    "Between two posts",
    ["D2", "D4"],
    "left-3",
    "Posts on both diagonals send the ball back too.",
  ),
  bounce(
    "a-post-at-the-edge",
    "A post at the edge",
    ["A2"],
    "left-3",
    "A ball that would turn before it is on the board comes straight back.",
  ),
  bounce(
    "several-bounces",
    "Several bounces",
    ["D1", "D5"],
    "left-2",
    "Each post turns the ball again, so it can come out on any side.",
  ),
];
