// The computers that play a duel. Each is given its own shots and nothing else.
import { Random } from "../../core/random.ts";
import { type Cannon, type Cell, cannonsOf, cellsOf } from "../geometry.ts";
import { bookLine, chooseShotRoughly } from "../hints/choose-shot.ts";
import { knownShot } from "../shots.ts";
import { analyse, countLayouts, type Position } from "../solver/count.ts";
import { type Meter, withinBudget } from "../solver/meter.ts";
import { type Symmetry, symmetriesOf } from "../solver/symmetry.ts";
import { fittingLayouts, likeliestLayout } from "./computers-answer.ts";

export type ComputerKind = "novice" | "amateur" | "computer";

export interface ComputerTurn {
  readonly kind: ComputerKind;
  readonly position: Position;
  /** The same for a whole duel. It settles every choice that is left to chance. */
  readonly variation: number;
  readonly isLastTurn: boolean;
}

export type ComputerMove = { readonly cannon: Cannon } | { readonly posts: readonly Cell[] };

/** How close some shots have come to the answer. */
export interface SeekerProgress {
  /** How many layouts fit; null if there are too many to count within a turn. */
  readonly layouts: number | null;
  /** The posts that all of them have. */
  readonly sure: readonly Cell[];
}

/** Of every two shots, how many are chosen with care. The rest are any new cannon. */
const CAREFUL_SHOTS: Readonly<Record<ComputerKind, number>> = { novice: 0, amateur: 1, computer: 2 };

/** The most nodes to spend on counting layouts, and on weighing cannons. They keep a turn under a second. */
const NODES = { counting: 750_000, weighing: 4_000_000 };

/** Cannons whose bits differ by less than this are equally good. */
const TIE = 1e-9;

export function findProgress(position: Position, meter: Meter): SeekerProgress {
  const counts = withinBudget(() => countLayouts(position, meter.part(NODES.counting)));
  if (!counts.ok) return { layouts: null, sure: [] };
  const { layouts, cells } = counts.value;
  return { layouts, sure: cellsOf(position.size).filter((cell) => cells[cell] === layouts) };
}

/** The book's next cannon, on a board that is turned or mirrored by `turn`. */
function bookCannon(position: Position, turn: Symmetry): Cannon | undefined {
  const shots = position.shots.map(({ cannon, result }) => ({ cannon: turn(cannon), result: turn(result) }));
  const [entry] = bookLine({ ...position, shots });
  return entry && cannonsOf(position.size).find((cannon) => turn(cannon) === entry[0]);
}

/** The most informative cannons, or none if no shot tells anything. Where weighing takes too long, a rough choice or null. */
function bestCannons(position: Position, variation: number, meter: Meter): Cannon[] | null {
  const turns = symmetriesOf(position.size);
  // Not prose: a seed.
  const [fromBook] = new Random(`duel board ${variation}`)
    .sample(turns, 1)
    .map((turn) => bookCannon(position, turn));
  if (fromBook !== undefined) return [fromBook];
  // Not `analyseOnce`: what it remembers would make the limit depend on earlier questions.
  const analysis = withinBudget(() => analyse(position, meter.part(NODES.weighing)));
  if (!analysis.ok) {
    const rough = chooseShotRoughly(position, meter);
    return rough && [rough];
  }
  const { best, forecasts } = analysis.value;
  return best === null
    ? []
    : forecasts.filter(({ bits }) => bits > best.bits - TIE).map(({ cannon }) => cannon);
}

/** Every cannon whose result is unknown, or none if one layout is left. */
function newCannons(position: Position, meter: Meter): Cannon[] {
  const fitting = withinBudget(() => fittingLayouts(position, 2, meter.part(NODES.counting)));
  if (fitting.ok && fitting.value.length === 1) return [];
  return cannonsOf(position.size).filter((cannon) => knownShot(position.shots, cannon) === null);
}

export function chooseMove(turn: ComputerTurn, meter: Meter): ComputerMove {
  const { kind, position, variation, isLastTurn } = turn;
  if (isLastTurn) return { posts: likeliestLayout(position, meter) };
  // Not prose: a seed.
  const random = new Random(`duel shot ${variation} ${position.shots.length}`);
  const isCareful = random.integer(1, 2) <= CAREFUL_SHOTS[kind];
  const cannons = (isCareful ? bestCannons(position, variation, meter) : null) ?? newCannons(position, meter);
  if (cannons.length === 0) return { posts: likeliestLayout(position, meter) };
  return { cannon: cannons[random.integer(0, cannons.length - 1)] as Cannon };
}
