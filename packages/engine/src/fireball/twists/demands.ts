// What a twist must be like to be dealt.
import type { Random } from "../../core/random.ts";
import { isExit, type Shot } from "../flight.ts";
import { type Cannon, type Cell, pointOfCannon } from "../geometry.ts";
import { solveByIdeas } from "../ideas/find.ts";
import type { Idea } from "../ideas/idea.ts";
import { isJoint, MOST_POSTS_AN_IDEA } from "../riddles/grading.ts";
import { positionOfRiddle } from "../riddles/riddle.ts";
import type { RiddlePuzzle, Telling } from "../state.ts";
import { soleAnswerOf } from "./answer.ts";
import type { Twist } from "./twists.ts";

/** The other orders of its clues in which a twist must play as well, since a player sees no order. */
const SHUFFLES = 6;

/** A ball, with what would be told of it. */
export interface Ball extends Telling {
  readonly cannon: Cannon;
  readonly isBack: boolean;
  /** Its turns at posts. */
  readonly turns: number;
  /** The mirrors that it meets. */
  readonly mirrors: readonly Cell[];
}

type Balls = readonly Ball[];

const countOf = (balls: Balls, test: (ball: Ball) => unknown): number => balls.filter(test).length;

/** Many bare bounces end a riddle in trying cell after cell, and a count of 0 only clears a lane. */
export function isWithinRations(balls: Balls): boolean {
  return (
    balls.length <= 9 &&
    countOf(balls, ({ exit }) => exit === "tangled") <= 4 &&
    countOf(balls, ({ exit, turns }) => exit === "counted" && turns === 0) <= 1 &&
    countOf(balls, ({ isBack, ember }) => isBack && !ember) <= 3
  );
}

/** Whether the balls show enough of a twist. More balls never show less. */
export const HAS_ENOUGH: Readonly<Record<Twist, (balls: Balls) => boolean>> = {
  embers: (balls) =>
    countOf(balls, ({ ember }) => ember) >= 2 && balls.some(({ ember, isBack }) => ember && isBack),
  // Balls that also meet a post use both mirrors, and share one.
  mirrors(balls) {
    const uses = balls.flatMap(({ mirrors, turns }) => (turns > 0 ? mirrors : []));
    return new Set(uses).size === 2 && uses.length > 2;
  },
  // A count of 0 or 1 is read off at once, so two are higher.
  turns: (balls) =>
    countOf(balls, ({ exit }) => exit) >= 3 && countOf(balls, ({ exit, turns }) => exit && turns > 1) >= 2,
  tangle: (balls) => countOf(balls, ({ exit }) => exit) >= 3,
};

/** The ideas that solve a riddle, if all are small enough to see. */
export function ideasOf(riddle: RiddlePuzzle, position = positionOfRiddle(riddle)): Idea[] | null {
  const ideas = solveByIdeas(position, riddle.posts);
  return ideas?.every(({ posts }) => posts.length <= MOST_POSTS_AN_IDEA) ? ideas : null;
}

/** A ball along an outer lane can only turn one way, and so would always be the place to start. */
function isAlongEdge({ position: { size }, paths }: Idea): boolean {
  const ends = paths.flatMap(({ cannon, result }) => [cannon, result].filter(isExit));
  const lanes = ends.flatMap((end) => Object.values(pointOfCannon(size, end)));
  return lanes.includes(0) || lanes.includes(size - 1);
}

export function isWorthDealing(riddle: RiddlePuzzle, random: Random): boolean {
  const position = positionOfRiddle(riddle);
  const { shots } = position;
  const ideas = ideasOf(riddle) ?? [];
  const wayIn = ideas.find(({ posts }) => posts.length > 0);
  if (wayIn === undefined || !ideas.some(isJoint)) return false;
  const isNeeded = (part: keyof Shot): boolean =>
    shots.every((shot) => shot[part] === undefined) ||
    !soleAnswerOf({ ...position, shots: shots.map((shot) => ({ ...shot, [part]: undefined })) }).ok;
  const playsShuffled = (): boolean =>
    ideasOf(riddle, { ...position, shots: random.sample(shots, shots.length) })?.some(isJoint) ?? false;
  return (
    // A tangle opens with a pair that can be found on its own.
    (!shots.some(({ among }) => among) || (!isJoint(wayIn) && wayIn.shots.some(({ among }) => among))) &&
    (!isAlongEdge(wayIn) || random.integer(1, 4) === 1) &&
    isNeeded("ember") &&
    isNeeded("turns") &&
    Array.from({ length: SHUFFLES }).every(playsShuffled)
  );
}
