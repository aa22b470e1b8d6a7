// The value of every board under best play, by working up from the empty one: a board is worth the
// average, over every roll, of its best move. What "best" means is given by what each final score is worth.

import { groupBy } from "../core/collections.ts";
import { range } from "../core/numbers.ts";
import { Board } from "./board.ts";
import type { Roll } from "./dice.ts";
import { FACES } from "./dice.ts";
import { legalRemovals, mayThrowOneDie } from "./moves.ts";
import type { DiceRules } from "./rule-sets.ts";
import { scoreOf } from "./rule-sets.ts";

const SIDES = range(FACES.min, FACES.max);

export const ROLLS: Readonly<Record<1 | 2, readonly Roll[]>> = {
  1: SIDES.map((face) => [face]),
  2: SIDES.flatMap((first) => SIDES.map((second): Roll => [first, second])),
};

/** Rolls that allow the same moves. Each move is the key of the board that holds just its tiles. */
interface RollKind {
  readonly ways: number;
  readonly moves: readonly number[];
}

function rollKinds(rules: DiceRules, full: Board, dice: 1 | 2): RollKind[] {
  const movesOf = (roll: Roll): number[] =>
    legalRemovals(rules, full, roll).map((tiles) => full.key - full.without(tiles).key);
  return [...groupBy(ROLLS[dice], (roll) => movesOf(roll).join()).values()].map((rolls) => ({
    ways: rolls.length,
    moves: movesOf(rolls[0]),
  }));
}

export class BestPlay {
  /** By a board's key, which is always even. */
  readonly scores: Float64Array;
  readonly #mayThrowOne: Uint8Array;
  readonly #oneDie: readonly RollKind[];
  readonly #twoDice: readonly RollKind[];

  constructor(rules: DiceRules) {
    const full = Board.full(rules.tileCount);
    this.scores = new Float64Array(full.key + 1);
    this.#mayThrowOne = new Uint8Array(full.key + 1);
    for (const board of Board.every(rules.tileCount)) {
      this.scores[board.key] = scoreOf(rules, board);
      this.#mayThrowOne[board.key] = Number(mayThrowOneDie(rules, board));
    }
    this.#oneDie = rollKinds(rules, full, 1);
    this.#twoDice = rollKinds(rules, full, 2);
  }

  /** Each board's worth before the roll, by its key. Higher is better, and a lower score is never worth less. */
  worths(worthOf: (score: number) => number): Float64Array {
    const { scores } = this;
    const worths = new Float64Array(scores.length);
    const most = worthOf(0);
    for (let key = 0; key < scores.length; key += 2) {
      const ifStuck = worthOf(scores[key] as number);
      if (ifStuck === most) worths[key] = most;
      else {
        const withTwo = totalOver(this.#twoDice, key, worths, ifStuck) / ROLLS[2].length;
        worths[key] = this.#mayThrowOne[key]
          ? Math.max(withTwo, totalOver(this.#oneDie, key, worths, ifStuck) / ROLLS[1].length)
          : withTwo;
      }
    }
    return worths;
  }
}

function totalOver(kinds: readonly RollKind[], key: number, worths: Float64Array, ifStuck: number): number {
  let total = 0;
  for (let kind = 0; kind < kinds.length; kind++) {
    const { ways, moves } = kinds[kind] as RollKind;
    // Any move is at least as good as none.
    let best = ifStuck;
    for (let at = 0; at < moves.length; at++) {
      const move = moves[at] as number;
      if ((key & move) === move && (worths[key - move] as number) > best) best = worths[key - move] as number;
    }
    total += ways * best;
  }
  return total;
}
