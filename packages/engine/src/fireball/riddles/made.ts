// A riddle on a layout that someone has made.
import { Random } from "../../core/random.ts";
import { ok, type Result, refuse } from "../../core/result.ts";
import { riddleMakingWords } from "../../words/riddle-making.ts";
import { type Field, fly } from "../flight.ts";
import { solveByIdeas } from "../ideas/find.ts";
import type { Tier } from "../reasoning/deduce.ts";
import { findTwin } from "../solver/twins.ts";
import type { RiddlePuzzle } from "../state.ts";
import { fewestShots } from "./choose-shots.ts";
import { GRADE_NAMES, type Grade } from "./grades.ts";
import { gradeOfMade } from "./grading.ts";
import { positionOfRiddle, riddleOf } from "./riddle.ts";

/** One try each. Easier steps keep more shots, which gives ideas more to work with. */
const TIERS_TRIED: readonly Tier[] = [4, 4, 4, 3, 3, 2];

/** The hardest of a few tries. One that ideas solve goes before any that they do not. */
export function riddleFromLayout(field: Field): Result<RiddlePuzzle> {
  if (findTwin(field) !== null) return refuse("has-twin", riddleMakingWords.hasTwin());
  // Not prose: a seed.
  const random = new Random(`made ${field.size} ${field.posts.join()}`);
  const riddles = TIERS_TRIED.flatMap((tier) => {
    const given = fewestShots(field, tier, random);
    if (given === null) return [];
    const shots = given.map((cannon) => fly(field, cannon));
    return [riddleOf(field, given, gradeOfMade(field, shots))];
  });
  const rankOf = (riddle: RiddlePuzzle): number =>
    solveByIdeas(positionOfRiddle(riddle), riddle.posts) === null
      ? -1
      : GRADE_NAMES.indexOf(riddle.grade as Grade);
  const [best] = riddles.sort((a, b) => rankOf(b) - rankOf(a));
  return best === undefined ? refuse("no-steps", riddleMakingWords.stepsFail()) : ok(best);
}
