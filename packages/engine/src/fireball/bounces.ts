import type { Words } from "../core/words.ts";
import { bouncesWords } from "../words/bounces.ts";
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

function bounce(id: string, title: Words, posts: Cell[], cannon: Cannon, explanation: Words): Bounce {
  return {
    id,
    get title(): string {
      return title();
    },
    get explanation(): string {
      return explanation();
    },
    cannon,
    field: { rules: "fireball", size: 5, posts },
  };
}

export const BOUNCES: readonly Bounce[] = [
  bounce("straight-through", bouncesWords.straightTitle, ["C5"], "left-2", bouncesWords.straight),
  bounce("a-deflection", bouncesWords.deflectionTitle, ["D4"], "left-3", bouncesWords.deflection),
  bounce("head-on", bouncesWords.headOnTitle, ["D3"], "left-3", bouncesWords.headOn),
  bounce("between-two-posts", bouncesWords.betweenTitle, ["D2", "D4"], "left-3", bouncesWords.between),
  bounce("a-post-at-the-edge", bouncesWords.edgeTitle, ["A2"], "left-3", bouncesWords.edge),
  bounce("several-bounces", bouncesWords.severalTitle, ["D1", "D5"], "left-2", bouncesWords.several),
];
