// Who plays when, what they play for, and who has won.

import { range, sum } from "../../core/numbers.ts";
import type { Seat } from "../../core/seats.ts";
import type { Box } from "../box.ts";
import type { Aim } from "../odds.ts";
import { scoreOf } from "../rule-sets.ts";
import type { TableView } from "./game.ts";

/** A box's place in a match. */
export interface BoxPlace {
  /** From 0, as is `seat`. */
  readonly round: number;
  readonly seat: number;
  /** The lowest score of the round before it, and whose it is; null for the first to play. */
  readonly toBeat: { readonly score: number; readonly seat: number } | null;
  readonly aim: Aim;
}

export function scoreOfBox({ rules, board }: Box): number {
  return scoreOf(rules, board);
}

/** The first seat moves on by one each round. */
function seatAt({ seats }: TableView, box: number): number {
  return (Math.floor(box / seats.length) + box) % seats.length;
}

/** The place of the box with this number; by default the one in play. */
export function placeOfBox(view: TableView, box: number = view.played.length): BoxPlace {
  const { seats, played } = view;
  const [round, turn] = [Math.floor(box / seats.length), box % seats.length];
  const earlier = played
    .slice(box - turn, box)
    .map((each, at) => ({ score: scoreOfBox(each), seat: seatAt(view, box - turn + at) }));
  const [toBeat = null] = earlier.sort((a, b) => a.score - b.score);
  const aim = { beat: toBeat?.score, after: seats.length - 1 - turn };
  return { round, seat: seatAt(view, box), toBeat, aim };
}

export interface SeatScores extends Seat {
  /** One for each round that the seat has played. */
  readonly scores: readonly number[];
  /** The finished rounds that it won or tied, from 0. */
  readonly roundsWon: readonly number[];
  readonly total: number;
}

export function scoresOf(view: TableView): SeatScores[] {
  const { seats, played } = view;
  const all = seats.map((_, seat) => played.filter((_, box) => seatAt(view, box) === seat).map(scoreOfBox));
  const finished = range(0, Math.floor(played.length / seats.length) - 1);
  return seats.map((seat, at) => {
    const scores = all[at] ?? [];
    const roundsWon = finished.filter((round) =>
      all.every((others) => (scores[round] ?? 0) <= (others[round] ?? 0)),
    );
    return { ...seat, scores, roundsWon, total: sum(scores) };
  });
}

/** The most rounds won, and then the lowest total. A tie on both is shared. */
export function leadersOf(all: readonly SeatScores[]): SeatScores[] {
  const isAhead = (a: SeatScores, b: SeatScores): boolean =>
    (a.roundsWon.length - b.roundsWon.length || b.total - a.total) > 0;
  return all.filter((seat) => !all.some((other) => isAhead(other, seat)));
}

/** Nobody, unless the match was played to its end. */
export function winnersOf(view: TableView): SeatScores[] {
  return view.isOver && !view.isEndedEarly ? leadersOf(scoresOf(view)) : [];
}
