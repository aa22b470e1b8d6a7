import { capitalised, grouped, listOf } from "../core/phrases.ts";
import type { DiceMove } from "./game.ts";
import type { Prospects } from "./odds.ts";
import type { MoveOdds } from "./ranking.ts";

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

export function describeDiceHint([best, next]: readonly MoveOdds[]): string {
  if (best === undefined) return "There is no move.";
  const figure = `${best.winChance === undefined ? "expected score" : "chance of winning the round"} ${describeProspects(best)}`;
  if (next === undefined) return `The only move is to ${describeDiceMove(best.move)}: ${figure}.`;
  return `It is best to ${describeDiceMove(best.move)}: ${figure}, against ${describeProspects(next)} if you ${describeDiceMove(next.move)}.`;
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
