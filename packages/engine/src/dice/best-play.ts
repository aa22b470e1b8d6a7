// The outcome of every board under best play, by working up from the empty one: a board's outcome is the
// average, over every roll, of its best move's. What "best" means is given by what each final score is worth.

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

const WAYS = ROLLS[2].length;

/** Figures closer than this are equal but for rounding. */
export const ROUNDING = 1e-12;

/** An outcome's figures: its worth, its score, and whether that is above the score to beat, or not below it. */
const [SCORE, ABOVE, NOT_BELOW, FIGURES] = [1, 2, 3, 4];

/** A board's key is even, which leaves the next number for the same board with no move. */
const placeOf = (key: number): number => key * FIGURES;
const placeIfStuck = (key: number): number => placeOf(key + 1);

/** Rolls that allow the same moves. Each move is the key of the board that holds just its tiles. */
function rollKinds(rules: DiceRules, full: Board, dice: 1 | 2): { ways: number; moves: number[] }[] {
  const movesOf = (roll: Roll): number[] =>
    legalRemovals(rules, full, roll).map((tiles) => full.key - full.without(tiles).key);
  return [...groupBy(ROLLS[dice], (roll) => movesOf(roll).join()).values()].map((rolls) => ({
    ways: (rolls.length * WAYS) / ROLLS[dice].length,
    moves: movesOf(rolls[0]),
  }));
}

/** Where every roll can lead from every board. It is flat because a full table reads it millions of times. */
export class MoveGraph {
  readonly fullKey: number;
  /** The keys of the boards with each score, from the lowest score up. */
  readonly keysByScore: ReadonlyMap<number, readonly number[]>;
  /** By a board's key: where its rolls of two dice begin in `rolls`. Those of one die, if any, begin at the next. */
  readonly starts: Int32Array;
  /** For each kind of roll: its ways in 36, its number of moves, and the place of each move's outcome. */
  readonly rolls: Int32Array;

  constructor(rules: DiceRules) {
    const full = Board.full(rules.tileCount);
    const boards = Board.every(rules.tileCount);
    const [twoDice, oneDie] = [rollKinds(rules, full, 2), rollKinds(rules, full, 1)];
    const rolls: number[] = [];
    const starts = [0];
    for (const board of boards) {
      const { key } = board;
      for (const kinds of [twoDice, mayThrowOneDie(rules, board) ? oneDie : []]) {
        let stuck = 0;
        for (const { ways, moves } of kinds) {
          const places = moves.filter((move) => (key & move) === move).map((move) => placeOf(key - move));
          if (places.length > 0) rolls.push(ways, places.length, ...places);
          else stuck += ways;
        }
        if (stuck > 0) rolls.push(stuck, 1, placeIfStuck(key));
        starts.push(rolls.length);
      }
    }
    this.fullKey = full.key;
    this.starts = Int32Array.from(starts);
    this.rolls = Int32Array.from(rolls);
    this.keysByScore = new Map(
      [...groupBy(boards, (board) => `${scoreOf(rules, board)}`)]
        .map(([score, alike]) => [Number(score), alike.map(({ key }) => key)] as const)
        .sort(([a], [b]) => a - b),
    );
  }
}

export interface Outcome {
  readonly worth: number;
  readonly score: number;
  /** The chances of ending above the score to beat, and of not ending below it. */
  readonly above: number;
  readonly notBelow: number;
}

/** What it is worth to end on a score. Higher is better. */
export type WorthOf = (score: number, beat: number) => number;

/** Play for the most worth, and for the lowest expected score where worths are equal. */
export class BestPlay {
  readonly #graph: MoveGraph;
  readonly #worthOf: WorthOf;
  readonly #figures: Float64Array;
  /** By key: the last changed board that it holds, so that it is worked out only once. */
  readonly #lastHeld: Int32Array;
  #beat: number;

  constructor(graph: MoveGraph, worthOf: WorthOf, beat: number = Infinity) {
    this.#graph = graph;
    this.#worthOf = worthOf;
    this.#beat = beat;
    this.#figures = new Float64Array(placeOf(graph.fullKey + 2));
    this.#lastHeld = new Int32Array(graph.fullKey + 1);
    for (const score of graph.keysByScore.keys()) this.#setEndings(score);
    for (let key = 0; key <= graph.fullKey; key += 2) this.#workOut(key);
  }

  beforeRoll(key: number): Outcome {
    return this.#outcomeAt(placeOf(key));
  }

  ifStuck(key: number): Outcome {
    return this.#outcomeAt(placeIfStuck(key));
  }

  /**
   * Raises the score to beat to the next that a board can have. Only the endings on those two scores change,
   * and so only the boards that hold all the tiles of such an ending.
   */
  raiseBeat(next: number): void {
    const scores = [this.#beat, next];
    this.#beat = next;
    const changed = scores.flatMap((score) => this.#setEndings(score));
    const { fullKey } = this.#graph;
    const lastHeld = this.#lastHeld;
    // `(key + 2) | held` is the next key that has all the tiles of `held`.
    for (const held of changed)
      for (let key = held; key <= fullKey; key = (key + 2) | held) lastHeld[key] = held;
    for (const held of changed)
      for (let key = held; key <= fullKey; key = (key + 2) | held)
        if (lastHeld[key] === held) this.#workOut(key);
  }

  #outcomeAt(place: number): Outcome {
    const at = (figure: number): number => this.#figures[place + figure] as number;
    return { worth: at(0), score: at(SCORE), above: at(ABOVE), notBelow: at(NOT_BELOW) };
  }

  /** Returns the keys of the boards with this score. */
  #setEndings(score: number): readonly number[] {
    const keys = this.#graph.keysByScore.get(score) ?? [];
    const beat = this.#beat;
    const ending = [this.#worthOf(score, beat), score, Number(score > beat), Number(score >= beat)];
    for (const key of keys) this.#figures.set(ending, placeIfStuck(key));
    return keys;
  }

  #workOut(key: number): void {
    const { starts, rolls } = this.#graph;
    const figures = this.#figures;
    const place = placeOf(key);
    for (let way = key; way <= key + 1; way++) {
      let at = starts[way] as number;
      const end = starts[way + 1] as number;
      if (at === end) return;
      let worth = 0;
      let score = 0;
      let above = 0;
      let notBelow = 0;
      while (at < end) {
        const ways = rolls[at++] as number;
        let others = rolls[at++] as number;
        let best = rolls[at++] as number;
        while (--others > 0) {
          const next = rolls[at++] as number;
          if (isBetter(figures[next] as number, figures[next + SCORE] as number, figures, best)) best = next;
        }
        worth += ways * (figures[best] as number);
        score += ways * (figures[best + SCORE] as number);
        above += ways * (figures[best + ABOVE] as number);
        notBelow += ways * (figures[best + NOT_BELOW] as number);
      }
      if (way === key || isBetter(worth / WAYS, score / WAYS, figures, place)) {
        figures[place] = worth / WAYS;
        figures[place + SCORE] = score / WAYS;
        figures[place + ABOVE] = above / WAYS;
        figures[place + NOT_BELOW] = notBelow / WAYS;
      }
    }
  }
}

function isBetter(worth: number, score: number, figures: Float64Array, than: number): boolean {
  const lead = worth - (figures[than] as number);
  return lead > ROUNDING || (lead >= -ROUNDING && score < (figures[than + SCORE] as number));
}
