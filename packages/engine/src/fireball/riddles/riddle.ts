// A riddle is a board whose shots have been fired already. Steps alone lead from them to its one answer.

import { boardOf, type Field, fieldOf } from "../flight.ts";
import type { Cannon } from "../geometry.ts";
import type { Position } from "../solver/count.ts";
import type { RiddlePuzzle } from "../state.ts";
import { givenShots } from "../state.ts";
import type { Grade } from "./grades.ts";

export function riddleOf(field: Field, given: readonly Cannon[], grade: Grade | null): RiddlePuzzle {
  return {
    kind: "riddle",
    ...fieldOf(field, field.posts),
    given,
    grade,
    shotLimit: given.length,
    isFair: true,
  };
}

/** What the player of a riddle is told. */
export function positionOfRiddle(riddle: Field & Pick<RiddlePuzzle, "given" | "told">): Position {
  return { ...boardOf(riddle), postCount: riddle.posts.length, shots: givenShots(riddle) };
}
