// A grade is what a person has to see.
import { type Field, type Flight, turnsOf } from "../flight.ts";
import { solveByIdeas } from "../ideas/find.ts";
import type { Idea } from "../ideas/idea.ts";
import { tierNeeded } from "../reasoning/deduce.ts";
import type { Position } from "../solver/count.ts";
import { findRival } from "../solver/twins.ts";
import { firstGuessChance } from "./first-guess.ts";
import { GRADE_NAMES, type Grade } from "./grades.ts";

interface Demands {
  /** How often the first guess may solve it. */
  readonly mostChance: number;
  readonly jointIdeas: { readonly min: number; readonly max: number };
  /** How often the ball that turns most must turn. */
  readonly leastTurns: number;
}

const DEMANDS: Readonly<Record<Grade, Demands>> = {
  easy: { mostChance: 1, jointIdeas: { min: 0, max: 0 }, leastTurns: 2 },
  medium: { mostChance: 0.5, jointIdeas: { min: 0, max: 1 }, leastTurns: 0 },
  hard: { mostChance: 0, jointIdeas: { min: 1, max: Infinity }, leastTurns: 0 },
  expert: { mostChance: 0, jointIdeas: { min: 2, max: Infinity }, leastTurns: 0 },
};

export const MOST_POSTS_AN_IDEA = 2;

export const isJoint = ({ balls }: Idea): boolean => balls.length > 1;

function positionOf({ rules, size, posts }: Field, shots: readonly Flight[]): Position {
  return { rules, size, postCount: posts.length, shots };
}

/** The ideas that solve a riddle, if it takes what the grade demands. The order of the shots breaks ties. */
function ideasAt(grade: Grade, field: Field, shots: readonly Flight[]): Idea[] | null {
  const { mostChance, jointIdeas, leastTurns } = DEMANDS[grade];
  const position = positionOf(field, shots);
  if (!shots.some((shot) => turnsOf(field.size, shot) >= leastTurns)) return null;
  if (firstGuessChance(position, field.posts) > mostChance) return null;
  const ideas = solveByIdeas(position, field.posts);
  if (ideas === null) return null;
  const joint = ideas.filter(isJoint).length;
  return joint >= jointIdeas.min && joint <= jointIdeas.max ? ideas : null;
}

/** Whether the shots take what the grade demands, in ideas that are small enough to see. */
export function playsAs(grade: Grade, field: Field, shots: readonly Flight[]): boolean {
  return ideasAt(grade, field, shots)?.every(({ posts }) => posts.length <= MOST_POSTS_AN_IDEA) ?? false;
}

/**
 * What the dealer asks beyond a grade's demands. An easy riddle lays no trap for the first guess. Any other has
 * a joint idea, since without one it plays like an easy riddle on a larger board.
 */
export function isWorthDealing(grade: Grade, field: Field, shots: readonly Flight[]): boolean {
  if (grade === "easy") return firstGuessChance(positionOf(field, shots), field.posts) === 1;
  return ideasAt(grade, field, shots)?.some(isJoint) ?? false;
}

export function hasOneAnswer(field: Field, shots: readonly Flight[]): boolean {
  return findRival(field, shots) === null;
}

export function isProvable(field: Field, shots: readonly Flight[]): boolean {
  return tierNeeded(positionOf(field, shots)) !== null;
}

/** The hardest grade whose demands a made riddle meets, whatever its board. */
export function gradeOfMade(field: Field, shots: readonly Flight[]): Grade {
  if (solveByIdeas(positionOf(field, shots), field.posts) === null) return "expert";
  return GRADE_NAMES.findLast((grade) => ideasAt(grade, field, shots) !== null) ?? "easy";
}
