import { grouped } from "../../core/phrases.ts";
import { Random } from "../../core/random.ts";
import type { Result } from "../../core/result.ts";
import { ok, refuse } from "../../core/result.ts";
import type { Field, Flight } from "../flight.ts";
import { fly, turnsOf } from "../flight.ts";
import type { Cannon } from "../geometry.ts";
import { cannonsOf, cellsOf, inReadingOrder } from "../geometry.ts";
import type { Tier } from "../reasoning/deduce.ts";
import { tierNeeded } from "../reasoning/deduce.ts";
import { knownShot } from "../shots.ts";
import { findTwin } from "../solver/twins.ts";
import type { RiddlePuzzle } from "../state.ts";
import type { Grade } from "./grades.ts";
import { GRADE_NAMES, GRADES, gradeOfDay } from "./grades.ts";
import { bouncesOf, positionOfRiddle, riddleOf, twistsOf } from "./riddle.ts";

/** Hundreds of times what any grade needs on average. */
const MOST_TRIES = 2000;

export interface RiddleOrder {
  readonly grade: Grade;
  readonly seed: string;
}

/** Drops shots, the plain ones first, for as long as steps up to `tier` still find every post. Null if they never do. */
export function fewestShots(
  field: Field,
  tier: Tier,
  random: Random,
  cannons: readonly Cannon[] = cannonsOf(field.size),
): Cannon[] | null {
  const flights: Flight[] = [];
  for (const cannon of random.sample(cannons, cannons.length))
    if (knownShot(flights, cannon) === null) flights.push(fly(field, cannon));
  const twistOf = (flight: Flight): number => Math.min(2, turnsOf(field.size, flight));
  let given = flights.sort((a, b) => twistOf(a) - twistOf(b)).map(({ cannon }) => cannon);

  const solves = (some: readonly Cannon[]): boolean =>
    tierNeeded(positionOfRiddle({ ...field, given: some }), tier) !== null;
  if (!solves(given)) return null;
  // Steps take the easiest way first, so dropping one shot can now and then free another that was needed before.
  for (let before = 0; before !== given.length; ) {
    before = given.length;
    for (const cannon of given) {
      const rest = given.filter((other) => other !== cannon);
      if (solves(rest)) given = rest;
    }
  }
  return cannons.filter((cannon) => given.includes(cannon));
}

/** A riddle on this layout that needs the grade's hardest step, if this try finds one. */
function tryRiddle(field: Field, grade: Grade, random: Random): RiddlePuzzle | null {
  const { tier } = GRADES[grade];
  const given = fewestShots(field, tier, random);
  const riddle = given && riddleOf(field, given, grade);
  return riddle && tierNeeded(positionOfRiddle(riddle)) === tier ? riddle : null;
}

export function dealRiddle(
  { grade, seed }: RiddleOrder,
  onTry?: (tries: number) => void,
): Result<RiddlePuzzle> {
  const { size, postCount, twists, bounces } = GRADES[grade];
  const random = new Random(`riddle ${grade} ${seed}`);
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    const field: Field = {
      rules: "fireball",
      size,
      posts: inReadingOrder(random.sample(cellsOf(size), postCount)),
    };
    if (findTwin(field) !== null) continue;
    const riddle = tryRiddle(field, grade, random);
    if (riddle !== null && twistsOf(riddle) >= twists && bouncesOf(riddle) >= bounces) return ok(riddle);
    onTry?.(tries);
  }
  return refuse(
    "no-riddle",
    `No ${grade} riddle turned up in ${grouped(MOST_TRIES)} tries. Try another seed.`,
  );
}

export function orderOfDay(day: string): RiddleOrder {
  return { grade: gradeOfDay(day), seed: `daily ${day}` };
}

const TRIES_A_GRADE = 4;

/** The hardest riddle found on a layout that someone has made. Its hardest step alone gives it its grade. */
export function riddleFromLayout(field: Field): Result<RiddlePuzzle> {
  if (findTwin(field) !== null)
    return refuse(
      "has-twin",
      "This cannot be a riddle, because another layout gives the same result for every cannon.",
    );
  const random = new Random(`made ${field.size} ${field.posts.join()}`);
  for (const grade of GRADE_NAMES.toReversed()) {
    for (let tries = 0; tries < TRIES_A_GRADE; tries++) {
      const riddle = tryRiddle(field, grade, random);
      if (riddle !== null) return ok(riddle);
    }
  }
  return refuse(
    "no-steps",
    "This cannot be a riddle, because steps alone do not find every post, even with every shot fired.",
  );
}
