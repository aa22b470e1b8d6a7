import type { RiddleOrder } from "../../../fireball/riddles/deal.ts";

/** One seed names a series of riddles, counted from 1. The first is the one that the seed deals alone. */
export function orderInSeries({ grade, seed }: RiddleOrder, place: number): RiddleOrder {
  return { grade, seed: place === 1 ? seed : `${seed} #${place}` };
}
