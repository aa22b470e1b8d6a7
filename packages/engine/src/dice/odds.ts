// Exact odds. The score, the chance of clearing and the chance of winning each assume their own best play.

import { sum } from "../core/numbers.ts";
import { BestPlay, ROLLS } from "./best-play.ts";
import type { Board } from "./board.ts";
import type { Roll } from "./dice.ts";
import type { Tiles } from "./moves.ts";
import { legalRemovals } from "./moves.ts";
import type { DiceRules, DiceRulesName } from "./rule-sets.ts";
import { DICE_RULES, scoreOf } from "./rule-sets.ts";

/** What a seat at a table plays for. With neither, it is the lowest expected score. */
export type Aim = { readonly kind: "beat"; readonly score: number } | { readonly kind: "first-of-two" };

export interface Prospects {
  readonly expectedScore: number;
  readonly clearChance: number;
  /** Only with an aim. A tie counts as half a win. */
  readonly winChance?: number;
}

export interface RemovalOdds extends Prospects {
  readonly tiles: Tiles;
}

/** Figures closer than this are equal but for rounding. */
const ROUNDING = 1e-12;

/** The better first: by the chance of winning if there is one, and then by the expected score. */
export function compareProspects(a: Prospects, b: Prospects): number {
  const lead = (b.winChance ?? 0) - (a.winChance ?? 0);
  const saving = a.expectedScore - b.expectedScore;
  return Math.abs(lead) > ROUNDING ? lead : Math.abs(saving) > ROUNDING ? saving : 0;
}

/** What a final score is worth, and so what each board is. */
interface Goal {
  readonly worthOf: (score: number) => number;
  readonly worths: Float64Array;
}

const beating =
  (target: number) =>
  (score: number): number =>
    score < target ? 1 : score === target ? 0.5 : 0;

function winning(aim: Aim, play: BestPlay): Goal["worthOf"] {
  if (aim.kind === "beat") return beating(aim.score);
  // The last key is the full board's.
  const chances = new Map(
    [...new Set(play.scores)].map((score) => [score, 1 - (play.worths(beating(score)).at(-1) ?? 0)]),
  );
  return (score) => chances.get(score) ?? 0;
}

/** The odds under one set of rules, and for one aim. */
export class DiceOdds {
  readonly #rules: DiceRules;
  readonly #score: Goal;
  readonly #clear: Goal;
  readonly #win: Goal | null;

  constructor(rules: DiceRulesName | DiceRules, aim?: Aim) {
    this.#rules = typeof rules === "string" ? DICE_RULES[rules] : rules;
    const play = new BestPlay(this.#rules);
    const goal = (worthOf: Goal["worthOf"]): Goal => ({ worthOf, worths: play.worths(worthOf) });
    this.#score = goal((score) => -score);
    this.#clear = goal((score) => Number(score === 0));
    this.#win = aim ? goal(winning(aim, play)) : null;
  }

  #prospects(worthFor: (goal: Goal) => number): Prospects {
    return {
      expectedScore: Math.abs(worthFor(this.#score)),
      clearChance: worthFor(this.#clear),
      ...(this.#win && { winChance: worthFor(this.#win) }),
    };
  }

  #worthAfter({ worthOf, worths }: Goal, board: Board, roll: Roll): number {
    const moves = legalRemovals(this.#rules, board, roll).map(
      (tiles) => worths[board.without(tiles).key] ?? 0,
    );
    return moves.length > 0 ? Math.max(...moves) : worthOf(scoreOf(this.#rules, board));
  }

  beforeRoll(board: Board): Prospects {
    return this.#prospects(({ worths }) => worths[board.key] ?? 0);
  }

  throwing(board: Board, dice: 1 | 2): Prospects {
    return this.#prospects(
      (goal) => sum(ROLLS[dice].map((roll) => this.#worthAfter(goal, board, roll))) / ROLLS[dice].length,
    );
  }

  afterRoll(board: Board, roll: Roll): Prospects {
    return this.#prospects((goal) => this.#worthAfter(goal, board, roll));
  }

  /** Every legal move, the best first. */
  removals(board: Board, roll: Roll): RemovalOdds[] {
    return legalRemovals(this.#rules, board, roll)
      .map((tiles) => ({ tiles, ...this.beforeRoll(board.without(tiles)) }))
      .sort(compareProspects);
  }
}

const MOST_REMEMBERED = 64;
const remembered = new Map<string, DiceOdds>();

/** The same, kept for the next move. */
export function oddsFor(rules: DiceRules, aim?: Aim): DiceOdds {
  const key = JSON.stringify([rules, aim]);
  const odds = remembered.get(key) ?? new DiceOdds(rules, aim);
  if (remembered.size === MOST_REMEMBERED) remembered.clear();
  remembered.set(key, odds);
  return odds;
}
