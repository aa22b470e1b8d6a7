// The chance that a final score wins the round, when every later seat plays to win too. A tie counts as half.

import { BestPlay, type MoveGraph, type WorthOf } from "./best-play.ts";

/** For each score: the chances that all the later seats end above it, and that none ends below it. */
type Holds = ReadonlyMap<number, { readonly above: number; readonly notBelow: number }>;

const NO_LATER_SEAT = { above: 1, notBelow: 1 };

function winningBy(holds: Holds): WorthOf {
  return (score, beat) => {
    if (score > beat) return 0;
    const { above, notBelow } = holds.get(score) ?? NO_LATER_SEAT;
    return (score < beat ? above + notBelow : notBelow) / 2;
  };
}

/** A score holds if it holds against the next seat, and then against the rest, who face the same score. */
function withOneMoreSeat(graph: MoveGraph, rest: Holds): Holds {
  const next = new BestPlay(graph, winningBy(rest), -1);
  return new Map(
    [...graph.keysByScore.keys()].map((score) => {
      next.raiseBeat(score);
      const { above, notBelow } = next.beforeRoll(graph.fullKey);
      const others = rest.get(score) ?? NO_LATER_SEAT;
      return [score, { above: above * others.above, notBelow: notBelow * others.notBelow }];
    }),
  );
}

/** By the number of later seats. Every seat of a table shares them. */
const remembered = new WeakMap<MoveGraph, Holds[]>();

export function winning(graph: MoveGraph, after: number): WorthOf {
  const holds: Holds[] = remembered.get(graph) ?? [new Map()];
  remembered.set(graph, holds);
  while (holds.length <= after) holds.push(withOneMoreSeat(graph, holds.at(-1) as Holds));
  return winningBy(holds[after] as Holds);
}
