// A twist is a kind of clue, or a mirror on the board. Which twists a riddle has is read off those.
import type { Position } from "../solver/count.ts";

/** What the player is shown. */
export type Shown = Pick<Position, "mirrors" | "shots">;

const IS_IN = {
  mirrors: ({ mirrors }) => mirrors !== undefined,
  turns: ({ shots }) => shots.some(({ turns }) => turns !== undefined),
  tangle: ({ shots }) => shots.some(({ among }) => among !== undefined),
  embers: ({ shots }) => shots.some(({ ember }) => ember !== undefined),
} as const satisfies Record<string, (shown: Shown) => boolean>;

export type Twist = keyof typeof IS_IN;

/** In the order in which a pair is named. */
export const TWISTS = Object.keys(IS_IN) as Twist[];

/** What can be dealt, in the order of the daily twist's week, from Monday. */
export const TWIST_KINDS: readonly (readonly Twist[])[] = [
  ["embers"],
  ["mirrors"],
  ["turns"],
  ["tangle"],
  ["mirrors", "embers"],
  ["turns", "embers"],
  ["mirrors", "tangle"],
];

export function twistsOf(shown: Shown): Twist[] {
  return TWISTS.filter((twist) => IS_IN[twist](shown));
}

/** If so, the solver, the odds and the proofs must not be asked about it. */
export function hasTwist(shown: Shown): boolean {
  return twistsOf(shown).length > 0;
}
