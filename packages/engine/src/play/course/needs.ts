// What it means for a board to need its chapter's idea. The search for boards and the tests both use this.

import type { Shot } from "../../fireball/flight.ts";
import { fly, turnsOf } from "../../fireball/flight.ts";
import { tierNeeded } from "../../fireball/reasoning/deduce.ts";
import { explain } from "../../fireball/reasoning/explain.ts";
import { positionOfRiddle, twistsOf } from "../../fireball/riddles/riddle.ts";
import type { Position } from "../../fireball/solver/count.ts";
import { countLayouts } from "../../fireball/solver/count.ts";
import { Meter } from "../../fireball/solver/meter.ts";
import type { RiddlePuzzle } from "../../fireball/state.ts";
import { choiceOf, rightCannons } from "./choice.ts";
import type { ChapterId } from "./outline.ts";

const isBounce = ({ result }: Shot): boolean => result === "back";

/** Whether tier 1 steps solve it, with no ball that came back. */
function isPlain(position: Position): boolean {
  return !position.shots.some(isBounce) && tierNeeded(position, 1) === 1;
}

export const NEEDS: Readonly<Record<ChapterId, (riddle: RiddlePuzzle) => boolean>> = {
  "one-turn": (riddle) =>
    isPlain(positionOfRiddle(riddle)) &&
    riddle.given.every((cannon) => turnsOf(riddle.size, fly(riddle, cannon)) === 1),
  // A ball that turned twice can be followed only once another has shown a post.
  "from-the-edge"(riddle) {
    const position = positionOfRiddle(riddle);
    return (
      isPlain(position) &&
      twistsOf(riddle) > 0 &&
      explain(position).steps.some(({ posts, uses }) => posts.length > 0 && uses.posts.length > 0)
    );
  },
  bounces(riddle) {
    const position = positionOfRiddle(riddle);
    const without = { ...position, shots: position.shots.filter((shot) => !isBounce(shot)) };
    return (
      tierNeeded(position, 1) === 1 &&
      tierNeeded(without) === null &&
      explain(position).steps.some(({ technique }) => technique === "only-stop")
    );
  },
  "two-turns": (riddle) => twistsOf(riddle) > 0 && tierNeeded(positionOfRiddle(riddle), 2) === 2,
  "what-if": (riddle) => twistsOf(riddle) > 0 && tierNeeded(positionOfRiddle(riddle), 3) === 3,
  choosing(riddle) {
    const position = positionOfRiddle(riddle);
    const { length } = choiceOf(riddle).candidates;
    const right = rightCannons(riddle).length;
    return (
      length >= 2 &&
      length <= 4 &&
      right > 0 &&
      right <= riddle.size &&
      countLayouts(position, Meter.for(position)).layouts === length
    );
  },
  master: (riddle) => twistsOf(riddle) > 1 && tierNeeded(positionOfRiddle(riddle)) === 4,
};
