import { fly, turnsAtPosts } from "../flight.ts";
import { RouteSearch } from "../ideas/routes.ts";
import { NOTHING_SETTLED } from "../pictures/picture.ts";
import { Meter } from "../solver/meter.ts";
import type { RiddlePuzzle } from "../state.ts";
import { positionOfRiddle } from "./riddle.ts";

/**
 * A heuristic for how long and surprising a riddle's routes are, to choose among riddles of one kind. It is
 * the mean, over the shots, of a ball's turns at posts, and twice those beyond the posts of its simplest route.
 */
export function interestOf(riddle: RiddlePuzzle): number {
  const search = new RouteSearch(positionOfRiddle(riddle), NOTHING_SETTLED, new Meter());
  const scores = riddle.given.map((cannon) => {
    const flight = fly(riddle, cannon);
    const turns = turnsAtPosts(riddle, flight);
    return turns + 2 * Math.max(0, turns - search.costOf(flight));
  });
  return scores.reduce((sum, score) => sum + score, 0) / scores.length;
}
