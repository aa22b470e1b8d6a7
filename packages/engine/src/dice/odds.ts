// Exact odds, by working back from the empty board: a board's prospects are the average, over every
// roll, of the best move's. The score and the chance of clearing each assume their own best play.
import { range } from "../core/numbers.ts";
import type { Board } from "./board.ts";
import { FACES, type Roll } from "./dice.ts";
import { legalRemovals, mayThrowOneDie, type Tiles } from "./moves.ts";
import { DICE_RULES, type DiceRules, type DiceRulesName } from "./rule-sets.ts";

export interface Prospects {
  readonly expectedScore: number;
  readonly clearChance: number;
}

export interface RemovalOdds extends Prospects {
  readonly tiles: Tiles;
}

const SIDES = range(FACES.min, FACES.max);
const ONE_DIE: readonly Roll[] = SIDES.map((face) => [face]);
const TWO_DICE: readonly Roll[] = SIDES.flatMap((first) => SIDES.map((second): Roll => [first, second]));

function bestOf(options: readonly Prospects[]): Prospects {
  return {
    expectedScore: Math.min(...options.map(({ expectedScore }) => expectedScore)),
    clearChance: Math.max(...options.map(({ clearChance }) => clearChance)),
  };
}

/** The odds under one rule set. It remembers each board that it has worked out. */
export class DiceOdds {
  readonly #rules: DiceRules;
  readonly #known = new Map<number, Prospects>();

  constructor(rules: DiceRulesName) {
    this.#rules = DICE_RULES[rules];
  }

  beforeRoll(board: Board): Prospects {
    if (board.isClear) return { expectedScore: 0, clearChance: 1 };
    let prospects = this.#known.get(board.key);
    if (prospects === undefined) {
      const counts = mayThrowOneDie(this.#rules, board) ? ([1, 2] as const) : ([2] as const);
      prospects = bestOf(counts.map((dice) => this.throwing(board, dice)));
      this.#known.set(board.key, prospects);
    }
    return prospects;
  }

  throwing(board: Board, dice: 1 | 2): Prospects {
    const rolls = dice === 1 ? ONE_DIE : TWO_DICE;
    const alike = new Map<number, Prospects>();
    let [scores, chances] = [0, 0];
    for (const roll of rolls) {
      const [first, second = 0] = roll;
      // Rolls that allow the same moves are worked out once.
      const kind = this.#rules.removal === "any-that-add-up" ? first + second : (1 << first) | (1 << second);
      const prospects = alike.get(kind) ?? this.afterRoll(board, roll);
      alike.set(kind, prospects);
      scores += prospects.expectedScore;
      chances += prospects.clearChance;
    }
    return { expectedScore: scores / rolls.length, clearChance: chances / rolls.length };
  }

  afterRoll(board: Board, roll: Roll): Prospects {
    const removals = this.removals(board, roll);
    return removals.length > 0
      ? bestOf(removals)
      : { expectedScore: board.score, clearChance: board.isClear ? 1 : 0 };
  }

  /** Every legal move, the lowest expected score first. */
  removals(board: Board, roll: Roll): RemovalOdds[] {
    return legalRemovals(this.#rules, board, roll)
      .map((tiles) => ({ tiles, ...this.beforeRoll(board.without(tiles)) }))
      .sort((a, b) => a.expectedScore - b.expectedScore);
  }
}
