import { capitalised, grouped, listOf } from "../core/phrases.ts";
import type { DiceMove } from "./game.ts";
import type { Prospects } from "./odds.ts";
import type { MoveOdds } from "./ranking.ts";

const FEWEST_POINTS = 0.05;
const RARE = 0.01;
const ALMOST_CERTAIN = 0.999;

export function describeDiceMove(move: DiceMove | null): string {
  if (move === null) return "no move";
  if (move.kind === "throw") return move.dice === 1 ? "throw one die" : "throw two dice";
  return move.kind === "remove" ? `remove ${listOf(move.tiles)}` : "quit";
}

/** "9.8%" or "1 in 2,868". It never rounds the possible to nothing, or the likely to certain. */
export function describeChance(chance: number): string {
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  if (chance > ALMOST_CERTAIN) return "over 99.9%";
  return chance < RARE ? `1 in ${grouped(Math.round(1 / chance))}` : `${(100 * chance).toFixed(1)}%`;
}

/** The figure that a move is judged by. */
export function describeProspects({ winChance, expectedScore }: Prospects): string {
  return winChance === undefined ? expectedScore.toFixed(2) : describeChance(winChance);
}

/** That figure, as finely as it is shown. A player can see no difference between moves for which it is equal. */
export function shownFigure({ winChance, expectedScore }: Prospects): number {
  if (winChance === undefined) return Number(expectedScore.toFixed(2));
  if (winChance === 0 || winChance === 1) return winChance;
  if (winChance > ALMOST_CERTAIN) return (ALMOST_CERTAIN + 1) / 2;
  return winChance < RARE ? 1 / Math.round(1 / winChance) : Number((100 * winChance).toFixed(1)) / 100;
}

/** How many more points `other` leaves than `best`, on average, such as "about 3 more points". Null if too few to tell. */
export function describeExtraPoints(best: Prospects, other: Prospects): string | null {
  const extra = other.expectedScore - best.expectedScore;
  if (extra < FEWEST_POINTS) return null;
  if (extra < 1) return "a slightly higher score";
  const points = Math.round(extra);
  return `about ${points} more ${points === 1 ? "point" : "points"}`;
}

export function describeDiceHint([best, next]: readonly MoveOdds[]): string {
  if (best === undefined) return "There is no move.";
  const move = describeDiceMove(best.move);
  const figure = `${best.winChance === undefined ? "expected score" : "chance of winning the round"} ${describeProspects(best)}`;
  if (next === undefined) return `The only move is to ${move}: ${figure}.`;
  const rival = describeDiceMove(next.move);
  if (shownFigure(best) !== shownFigure(next))
    return `It is best to ${move}: ${figure}, against ${describeProspects(next)} if you ${rival}.`;
  const extra = describeExtraPoints(best, next);
  return extra === null
    ? `You can ${move}, or ${rival}: ${figure} either way.`
    : `It is best to ${move}. If you ${rival}, your chance in this round is as good, but expect ${extra}.`;
}

/** A hint's moves as rows, under a row of headings. */
export function moveRows(moves: readonly MoveOdds[]): string[][] {
  const hasAim = moves[0]?.winChance !== undefined;
  return [
    ["Move", "Expected", hasAim ? "To win" : "To clear"],
    ...moves.map(({ move, expectedScore, clearChance, winChance }) => [
      capitalised(describeDiceMove(move)),
      expectedScore.toFixed(2),
      describeChance(winChance ?? clearChance),
    ]),
  ];
}

export const TIE_EXPLAINED = "A tie counts as half a win.";
