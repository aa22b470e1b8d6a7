import { formatNumber } from "../core/language.ts";
import { diceOddsWords } from "../words/dice-odds.ts";
import type { DiceMove } from "./game.ts";
import type { Tiles } from "./moves.ts";
import type { Prospects } from "./odds.ts";
import type { MoveOdds } from "./ranking.ts";

const FEWEST_POINTS = 0.05;
const RARE = 0.01;
const ALMOST_CERTAIN = 0.999;

export function tilesIn(move: DiceMove): Tiles {
  return move.kind === "remove" ? move.tiles : [];
}

export function throwsOneDie(move: DiceMove): boolean {
  return move.kind === "throw" && move.dice === 1;
}

export function labelOfMove(move: DiceMove): string {
  if (move.kind === "throw") return diceOddsWords.throw({ isOneDie: throwsOneDie(move) });
  return diceOddsWords.remove({ tileList: tilesIn(move) });
}

/** An expected score, rounded as `shownFigure` rounds it. */
export function formatScore(score: number): string {
  return formatNumber(Number(score.toFixed(2)), 2);
}

/** "9.8%" or "1 in 2,868". It never rounds the possible to nothing, or the likely to certain. */
export function describeChance(chance: number): string {
  if (chance === 0 || chance === 1) return diceOddsWords.percent({ percent: `${100 * chance}` });
  if (chance > ALMOST_CERTAIN) return diceOddsWords.almostCertain();
  if (chance < RARE) return diceOddsWords.oneIn({ count: Math.round(1 / chance) });
  return diceOddsWords.percent({ percent: formatNumber(Number((100 * chance).toFixed(1)), 1) });
}

/** The figure that a move is judged by. */
export function describeProspects({ winChance, expectedScore }: Prospects): string {
  return winChance === undefined ? formatScore(expectedScore) : describeChance(winChance);
}

/** That figure, as finely as it is shown. A player can see no difference between moves for which it is equal. */
export function shownFigure({ winChance, expectedScore }: Prospects): number {
  if (winChance === undefined) return Number(expectedScore.toFixed(2));
  if (winChance === 0 || winChance === 1) return winChance;
  if (winChance > ALMOST_CERTAIN) return (ALMOST_CERTAIN + 1) / 2;
  return winChance < RARE ? 1 / Math.round(1 / winChance) : Number((100 * winChance).toFixed(1)) / 100;
}

/** How many more points `other` leaves than `best`, on average: 0 for less than one, and null if too few to tell. */
export function extraPoints(best: Prospects, other: Prospects): number | null {
  const extra = other.expectedScore - best.expectedScore;
  if (extra < FEWEST_POINTS) return null;
  return extra < 1 ? 0 : Math.round(extra);
}

export function describeDiceHint(moves: readonly MoveOdds[]): string {
  const advice = adviceOn(moves);
  return moves[0]?.winChance === undefined ? advice : `${advice} ${diceOddsWords.tieIsHalf()}`;
}

/** The moves of one position are all throws, or all removals. */
function adviceOn([best, next]: readonly MoveOdds[]): string {
  if (best === undefined) return diceOddsWords.noMove();
  const isThrow = best.move.kind === "throw";
  const move = {
    tileList: tilesIn(best.move),
    isOneDie: throwsOneDie(best.move),
    hasAim: best.winChance !== undefined,
    figure: describeProspects(best),
  };
  if (next === undefined) return isThrow ? diceOddsWords.onlyThrow(move) : diceOddsWords.onlyRemoval(move);
  const both = { ...move, nextList: tilesIn(next.move), nextFigure: describeProspects(next) };
  if (shownFigure(best) !== shownFigure(next))
    return isThrow ? diceOddsWords.bestThrow(both) : diceOddsWords.bestRemoval(both);
  const points = extraPoints(best, next);
  if (points === null) return isThrow ? diceOddsWords.equalThrows(both) : diceOddsWords.equalRemovals(both);
  return (isThrow ? diceOddsWords.throwSavesPoints : diceOddsWords.removalSavesPoints)({ ...both, points });
}

/** A hint's moves as rows, under a row of headings. */
export function moveRows(moves: readonly MoveOdds[]): string[][] {
  const hasAim = moves[0]?.winChance !== undefined;
  return [
    [
      diceOddsWords.moveHeading(),
      diceOddsWords.expectedHeading(),
      hasAim ? diceOddsWords.winHeading() : diceOddsWords.clearHeading(),
    ],
    ...moves.map(({ move, expectedScore, clearChance, winChance }) => [
      labelOfMove(move),
      formatScore(expectedScore),
      describeChance(winChance ?? clearChance),
    ]),
  ];
}
