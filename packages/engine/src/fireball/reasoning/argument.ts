// The part of a reading that some of its facts rest on: which cases have to be ruled out, and why.

import type { Cell } from "../geometry.ts";
import type { BallReading } from "./deduce.ts";
import type { Case, ShotBall } from "./follow-ball.ts";
import { followBall, isRuledOut } from "./follow-ball.ts";
import type { Fact, PointIndex } from "./knowledge.ts";
import { cellOfIndex, EMPTY, indexOfCell, POST, ROW } from "./knowledge.ts";

/** A case, kept. */
export interface Trial extends Pick<Case, "verdict" | "usesCount" | "moves"> {
  readonly supposed: readonly Cell[];
  /** The settled posts that the ball meets in it. */
  readonly met: readonly Cell[];
}

export interface Argument {
  readonly ball: ShotBall;
  /** What it shows. With nothing, it shows that the shot cannot be explained. */
  readonly facts: readonly Fact[];
  /** Whether all the facts lie on the ball's way up to its first possible post. */
  readonly isDirect: boolean;
  /** How many posts could still be found. */
  readonly postsLeft: number;
  readonly ruledOut: readonly Trial[];
  readonly remaining: readonly Trial[];
  /** The settled cells that it relies on. */
  readonly premises: readonly Fact[];
}

/** Whether an empty cell is across the ball's lane from its first possible post, so that the ball surely looks at it. */
function facesFirstPost(
  { index, hasPost }: Fact,
  ruledOut: readonly Trial[],
  remaining: readonly Trial[],
): boolean {
  const cell = cellOfIndex(index);
  const own = ruledOut.find(({ supposed }) => supposed.length === 1 && supposed[0] === cell);
  const first = remaining[0]?.supposed[0];
  const isAcross = first !== undefined && [2, 2 * ROW].includes(Math.abs(indexOfCell(first) - index));
  const meetings = ruledOut.filter(({ supposed }) => supposed.length > 1 && supposed.at(-1) === cell);
  return !hasPost && own !== undefined && isAcross && meetings.every(({ supposed }) => supposed[0] === first);
}

/** `isNeeded` picks the facts to argue for. A run of empty cells is kept whole, up to the last that is needed. */
export function argumentFor(
  { before, ball, depth, facts: all, leading }: BallReading,
  isNeeded: (fact: Fact) => boolean,
): Argument {
  const lastLeading = all.slice(0, leading).findLastIndex(isNeeded);
  const findsPost = all[lastLeading]?.hasPost ?? false;
  const facts = all.filter((fact, at) => isNeeded(fact) || (at < lastLeading && !findsPost));
  const [ruledOut, remaining]: [Trial[], Trial[]] = [[], []];
  const relied = new Set<PointIndex>();

  followBall(before, ball, depth, (found) => {
    const { verdict, usesCount, moves, decided, supposed } = found;
    const settled = found.relied.filter((index) => !decided.includes(index));
    const met = [...new Set(settled.filter((index) => before.cells[index] === POST))].map(cellOfIndex);
    const trial = { verdict, usesCount, moves, met, supposed: supposed.map(cellOfIndex) };
    const agrees =
      facts.length > 0 &&
      facts.every(({ index, hasPost }) => before.cells[index] === (hasPost ? POST : EMPTY));
    if (!isRuledOut(found)) remaining.push(trial);
    if (!isRuledOut(found) || agrees) return false;
    ruledOut.push(trial);
    for (const index of settled) relied.add(index);
    return false;
  });

  if (ruledOut.some(({ usesCount }) => usesCount))
    for (const index of before.indexesWith(POST)) relied.add(index);
  const later = facts.filter((fact) => all.indexOf(fact) >= leading);
  const isDirect = later.every((fact) => facesFirstPost(fact, ruledOut, remaining));
  return {
    ball,
    facts,
    isDirect,
    postsLeft: before.postsLeft,
    ruledOut,
    remaining,
    premises: [...relied].map((index) => before.factAt(index)),
  };
}

/** The first posts after which a second has to be tried. */
export function sweptAgainIn({ ruledOut }: Argument): Cell[] {
  const twice = ruledOut.filter(({ supposed, verdict }) => verdict === "wrong" && supposed.length === 2);
  return [...new Set(twice.flatMap(({ supposed }) => supposed.slice(0, 1)))];
}
