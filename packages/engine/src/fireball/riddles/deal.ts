import { Random } from "../../core/random.ts";
import type { Result } from "../../core/result.ts";
import { ok, refuse } from "../../core/result.ts";
import { riddleMakingWords } from "../../words/riddle-making.ts";
import type { Field } from "../flight.ts";
import { cellsOf, inReadingOrder } from "../geometry.ts";
import type { RiddlePuzzle } from "../state.ts";
import { shotsForGrade } from "./choose-shots.ts";
import type { Grade } from "./grades.ts";
import { GRADES } from "./grades.ts";
import { riddleOf } from "./riddle.ts";

/** Over twenty times what an expert riddle needs on average. */
const MOST_TRIES = 2000;

export interface RiddleOrder {
  readonly grade: Grade;
  readonly seed: string;
}

export function dealRiddle(
  { grade, seed }: RiddleOrder,
  onTry?: (tries: number) => void,
): Result<RiddlePuzzle> {
  const { size, postCount } = GRADES[grade];
  // Not prose: a seed.
  const random = new Random(`riddle ${grade} ${seed}`);
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    const field: Field = {
      rules: "fireball",
      size,
      posts: inReadingOrder(random.sample(cellsOf(size), postCount)),
    };
    const given = shotsForGrade(field, grade, random);
    if (given !== null) return ok(riddleOf(field, given, grade));
    onTry?.(tries);
  }
  return refuse("no-riddle", riddleMakingWords.noneFound({ tries: MOST_TRIES }));
}

/** One seed names a series of riddles, counted from 1. The first is the one that the seed deals alone. */
export function orderInSeries<Order extends { readonly seed: string }>(order: Order, place: number): Order {
  return place === 1 ? order : { ...order, seed: `${order.seed} #${place}` };
}
