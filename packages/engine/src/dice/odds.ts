// Exact odds. The score, the chance of clearing and the chance of winning each assume their own best play.

import { sum } from "../core/numbers.ts";
import { BestPlay, MoveGraph, type Outcome, ROLLS, ROUNDING } from "./best-play.ts";
import type { Board } from "./board.ts";
import type { Roll } from "./dice.ts";
import type { Tiles } from "./moves.ts";
import { legalRemovals } from "./moves.ts";
import type { DiceRules, DiceRulesName } from "./rule-sets.ts";
import { DICE_RULES } from "./rule-sets.ts";
import { winning } from "./winning.ts";

/** What a seat at a table must do to win the round. A player alone has no aim but a low score. */
export interface Aim {
  /** The lowest score so far. The first to play has none. */
  readonly beat?: number;
  /** How many seats are still to play. */
  readonly after: number;
}

export interface Prospects {
  readonly expectedScore: number;
  readonly clearChance: number;
  /** Only with an aim. A tie counts as half a win. */
  readonly winChance?: number;
  /** Only with an aim: the expected score of one who goes on playing to win. It decides between equal chances. */
  readonly scoreIfAiming?: number;
}

export interface RemovalOdds extends Prospects {
  readonly tiles: Tiles;
}

type Standing = Pick<Outcome, "worth" | "score">;

function compareStandings(a: Standing, b: Standing): number {
  return [b.worth - a.worth, a.score - b.score].find((gap) => Math.abs(gap) > ROUNDING) ?? 0;
}

function standingOf({ winChance = 0, expectedScore, scoreIfAiming = expectedScore }: Prospects): Standing {
  return { worth: winChance, score: scoreIfAiming };
}

/** The better first: by the chance of winning if there is one, and then by the expected score. */
export function compareProspects(a: Prospects, b: Prospects): number {
  return compareStandings(standingOf(a), standingOf(b));
}

/** Keeps what was made for the last few keys. */
function remembering<Value>(most: number): (key: unknown, make: () => Value) => Value {
  const remembered = new Map<string, Value>();
  return (key, make) => {
    const text = JSON.stringify(key);
    const value = remembered.get(text) ?? make();
    if (remembered.size === most) remembered.clear();
    remembered.set(text, value);
    return value;
  };
}

const keptAlone = remembering<{ graph: MoveGraph; score: BestPlay; clear: BestPlay }>(8);
const keptOdds = remembering<DiceOdds>(64);

/** The odds under one set of rules, and for one aim. */
export class DiceOdds {
  readonly #rules: DiceRules;
  readonly #score: BestPlay;
  readonly #clear: BestPlay;
  readonly #win: BestPlay | null;

  constructor(rules: DiceRulesName | DiceRules, aim?: Aim) {
    this.#rules = typeof rules === "string" ? DICE_RULES[rules] : rules;
    const { graph, score, clear } = keptAlone(this.#rules, () => {
      const graph = new MoveGraph(this.#rules);
      return {
        graph,
        score: new BestPlay(graph, () => 0),
        clear: new BestPlay(graph, (score) => Number(score === 0)),
      };
    });
    this.#score = score;
    this.#clear = clear;
    this.#win = aim ? new BestPlay(graph, winning(graph, aim.after), aim.beat) : null;
  }

  #prospects(standingIn: (play: BestPlay) => Standing): Prospects {
    const win = this.#win && standingIn(this.#win);
    return {
      expectedScore: standingIn(this.#score).score,
      clearChance: standingIn(this.#clear).worth,
      ...(win && { winChance: win.worth, scoreIfAiming: win.score }),
    };
  }

  #standingAfter(play: BestPlay, board: Board, roll: Roll): Standing {
    const [best] = legalRemovals(this.#rules, board, roll)
      .map((tiles) => play.beforeRoll(board.without(tiles).key))
      .sort(compareStandings);
    return best ?? play.ifStuck(board.key);
  }

  beforeRoll(board: Board): Prospects {
    return this.#prospects((play) => play.beforeRoll(board.key));
  }

  throwing(board: Board, dice: 1 | 2): Prospects {
    return this.#prospects((play) => {
      const all = ROLLS[dice].map((roll) => this.#standingAfter(play, board, roll));
      const mean = (figure: keyof Standing): number => sum(all.map((each) => each[figure])) / all.length;
      return { worth: mean("worth"), score: mean("score") };
    });
  }

  afterRoll(board: Board, roll: Roll): Prospects {
    return this.#prospects((play) => this.#standingAfter(play, board, roll));
  }

  /** Every legal move, the best first. */
  removals(board: Board, roll: Roll): RemovalOdds[] {
    return legalRemovals(this.#rules, board, roll)
      .map((tiles) => ({ tiles, ...this.beforeRoll(board.without(tiles)) }))
      .sort(compareProspects);
  }
}

/** The same, kept for the next move. */
export function oddsFor(rules: DiceRules, aim?: Aim): DiceOdds {
  return keptOdds([rules, aim], () => new DiceOdds(rules, aim));
}
