// Which of a layout's shots a riddle gives.
import type { Random } from "../../core/random.ts";
import { type Field, type Flight, fly, turnsOf } from "../flight.ts";
import { type Cannon, cannonsOf } from "../geometry.ts";
import { type Tier, tierNeeded } from "../reasoning/deduce.ts";
import { knownShot } from "../shots.ts";
import type { Grade } from "./grades.ts";
import { hasOneAnswer, isProvable, isWorthDealing, playsAs } from "./grading.ts";
import { positionOfRiddle } from "./riddle.ts";

/** A proof costs more than all else, so a layout gets only this many. */
const MOST_PROOFS = 4;

/** The other orders of its shots in which a riddle must meet its grade too, since a player sees no order. */
const SHUFFLES = 12;

/** Each path once, from either end. Those that turn least come first. */
export function plainFirst(field: Field, random: Random): Flight[] {
  const cannons = cannonsOf(field.size);
  const flights: Flight[] = [];
  for (const cannon of random.sample(cannons, cannons.length))
    if (knownShot(flights, cannon) === null) flights.push(fly(field, cannon));
  return flights
    .map((flight) => ({ flight, twist: Math.min(2, turnsOf(field.size, flight)) }))
    .sort((a, b) => a.twist - b.twist)
    .map(({ flight }) => flight);
}

/** Drops each shot in turn, if the rest are enough. */
function thinned<Ball>(
  shots: readonly Ball[],
  isEnough: (rest: readonly Ball[]) => boolean,
): readonly Ball[] {
  return shots.reduce((kept, shot) => {
    const rest = kept.filter((other) => other !== shot);
    return isEnough(rest) ? rest : kept;
  }, shots);
}

/** Steps and ideas take the easiest way first, so dropping one shot can free another that was needed before. */
export function withNoneToSpare<Ball>(
  shots: readonly Ball[],
  isEnough: (rest: readonly Ball[]) => boolean,
): readonly Ball[] {
  const kept = thinned(shots, isEnough);
  return kept.length === shots.length ? kept : withNoneToSpare(kept, isEnough);
}

function inBoardOrder({ size }: Field, shots: readonly Flight[]): Flight[] {
  const cannons = cannonsOf(size);
  return shots.toSorted((a, b) => cannons.indexOf(a.cannon) - cannons.indexOf(b.cannon));
}

const cannonsFiring = (shots: readonly Flight[]): Cannon[] => shots.map(({ cannon }) => cannon);

/** Drops shots, the plain ones first, for as long as steps up to `tier` still find every post. Null if they never do. */
export function fewestShots(field: Field, tier: Tier, random: Random): Cannon[] | null {
  const solves = (shots: readonly Flight[]): boolean =>
    tierNeeded(positionOfRiddle({ ...field, given: cannonsFiring(shots) }), tier) !== null;
  const all = plainFirst(field, random);
  return solves(all) ? cannonsFiring(inBoardOrder(field, withNoneToSpare(all, solves))) : null;
}

/** Shots that make this layout a riddle of the grade, with none to spare, if this try finds some. */
export function shotsForGrade(field: Field, grade: Grade, random: Random): Cannon[] | null {
  const all = plainFirst(field, random);
  if (!hasOneAnswer(field, all)) return null;
  const fewest = thinned(all, (rest) => hasOneAnswer(field, rest));

  const plays = (shots: readonly Flight[]): boolean => playsAs(grade, field, inBoardOrder(field, shots));
  const keepsRules = (shots: readonly Flight[]): boolean =>
    plays(shots) && hasOneAnswer(field, shots) && isProvable(field, inBoardOrder(field, shots));
  const playsInOtherOrders = (shots: readonly Flight[]): boolean =>
    Array.from({ length: SHUFFLES }).every(() => playsAs(grade, field, random.sample(shots, shots.length)));

  // The fewest shots are often too few for ideas or for steps, and one more mends that.
  const spare = all.filter((shot) => !fewest.includes(shot)).reverse();
  let proofs = 0;
  for (const shots of [fewest, ...spare.map((shot) => [...fewest, shot])]) {
    if (!plays(shots) || !playsInOtherOrders(shots)) continue;
    if (++proofs > MOST_PROOFS) break;
    if (!isProvable(field, inBoardOrder(field, shots))) continue;
    const kept = inBoardOrder(field, withNoneToSpare(shots, keepsRules));
    if (!isWorthDealing(grade, field, kept)) continue;
    if (kept.length === shots.length || playsInOtherOrders(kept)) return cannonsFiring(kept);
  }
  return null;
}
