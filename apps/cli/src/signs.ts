// The signs for balls and twists that the full screen and plain mode share.

import type { BoardScene, Marker } from "@tinderbox/engine/play";
import { screensWords } from "./words/screens.ts";

export const TWIST_SIGNS = { barred: "~", ember: "^", count: "#" } as const;

/** One character each, to fit a lane. There is no "b", which is a ball that came back. */
const LETTERS = "acdefghjkmnpqrs";

/** A ball's sign, by the number of its pair of markers. */
export type BallSign = (pair: number) => string;

/** Where digits count turns, the balls go by letters. */
export function ballSignsOf(
  ends: Iterable<{ readonly marker: Marker | null }>,
  usual: BallSign = (pair) => `123456789${LETTERS}`.charAt(pair - 1),
): BallSign {
  return [...ends].some(({ marker }) => marker?.kind === "counted")
    ? (pair) => LETTERS.charAt(pair - 1)
    : usual;
}

/** A twist's rule, and on a second line what its signs mean. Empty for any other puzzle. */
export function ruleLines(rule: string | null, { cells, cannons }: BoardScene): string[] {
  if (rule === null) return [];
  const { barred, ember, count } = TWIST_SIGNS;
  const [pair] = [...cells.values()].flatMap(({ embers }) => embers);
  const ball = pair && ballSignsOf(cannons.values())(pair);
  const [turns] = [...cannons.values()].flatMap(({ marker }) =>
    marker?.kind === "counted" ? marker.turns : [],
  );
  const key = [
    [...cells.values()].some(({ isBarred }) => isBarred) && screensWords.barredKey({ sign: barred }),
    turns !== undefined && screensWords.countKey({ sign: count + turns, turns }),
    ball && screensWords.emberKey({ sign: ember + ball, ball }),
  ].filter(Boolean);
  return key.length > 0 ? [rule, key.join(" ")] : [rule];
}
