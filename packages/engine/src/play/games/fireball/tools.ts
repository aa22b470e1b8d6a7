import type { Cannon } from "../../../fireball/geometry.ts";
import type { Mark } from "../../../fireball/state.ts";

/** What pointing at a cannon does while each kind of mark is in hand. */
export const CANNON_ACTIONS = { post: "fire", maybe: "try", empty: "lane" } as const satisfies Record<
  Mark,
  string
>;

/** What each tool does, in a line. */
export const TOOL_TIPS = {
  maybe: "Maybe: choose a cell that may hold a post. Choose a cannon to try it without firing.",
  empty: "Empty: choose or drag over cells with no post. Choose a cannon to empty its whole lane.",
  paths: "Paths: see where your shots would go through your own marks.",
  hint: "Hint: ask the coach. The game then sets no record.",
} as const;

/** A cannon's name for a screen reader, which says what choosing it does with each mark in hand. */
export function labelsOfCannon(cannon: Cannon): Record<Mark, string> {
  return { post: `Fire ${cannon}`, maybe: `Try ${cannon}`, empty: `Mark the lane of ${cannon} empty` };
}

/** The same where there are no cannons, and a lane can only be tried on the marks. */
export function labelsOfLane(cannon: Cannon): Record<Mark, string> {
  const labels = labelsOfCannon(cannon);
  return { ...labels, post: labels.maybe };
}
