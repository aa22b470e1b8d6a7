// What a twist must be like to be dealt.
import type { Random } from "../../core/random.ts";
import { type Flight, isExit, turnsAtPosts } from "../flight.ts";
import { type Cell, pointOfCannon } from "../geometry.ts";
import { solveByIdeas } from "../ideas/find.ts";
import type { Idea } from "../ideas/idea.ts";
import { isJoint, MOST_POSTS_AN_IDEA } from "../riddles/grading.ts";
import { positionOfRiddle } from "../riddles/riddle.ts";
import type { RiddlePuzzle, Telling } from "../state.ts";
import { soleAnswerOf } from "./answer.ts";
import { type Twist, twistsOf } from "./twists.ts";

export const MOST_BALLS = 9;

/** The other orders of its clues in which a twist must play as well, since a player sees no order. */
const SHUFFLES = 6;

export interface Ball extends Flight {
  readonly telling: Telling;
}

/** The ideas that solve a riddle, if all are small enough to see. */
export function ideasOf(riddle: RiddlePuzzle, position = positionOfRiddle(riddle)): Idea[] | null {
  const ideas = solveByIdeas(position, riddle.posts);
  return ideas?.every(({ posts }) => posts.length <= MOST_POSTS_AN_IDEA) ? ideas : null;
}

const MATTERS: Record<Twist, (riddle: RiddlePuzzle, balls: readonly Ball[], wayIn: Idea) => boolean> = {
  embers(riddle, balls) {
    const position = positionOfRiddle(riddle);
    const shots = position.shots.map(({ ember: _, ...shot }) => shot);
    const lit = balls.filter(({ telling }) => telling.ember);
    return (
      lit.length >= 2 && lit.some(({ result }) => !isExit(result)) && !soleAnswerOf({ ...position, shots }).ok
    );
  },
  mirrors(riddle, balls) {
    const turned = balls.filter((ball) => turnsAtPosts(riddle, ball) > 0);
    const users = Object.keys(riddle.mirrors ?? {}).map(
      (cell) => turned.filter(({ path }) => path.includes(cell as Cell)).length,
    );
    return Math.min(...users) >= 1 && Math.max(...users) >= 2;
  },
  turns(riddle, balls) {
    const counts = balls.filter(({ telling }) => telling.exit).map((ball) => turnsAtPosts(riddle, ball));
    return counts.length >= 3 && counts.filter((count) => count === 0).length <= 1;
  },
  tangle: (_, balls, { shots }) =>
    balls.filter(({ telling }) => telling.exit).length >= 3 &&
    shots.length === 1 &&
    shots[0]?.among !== undefined,
};

/** A ball along an outer lane can only turn one way, and would become the place to start. */
function isAlongEdge({ position: { size }, paths }: Idea): boolean {
  const ends = paths.flatMap(({ cannon, result }) => [cannon, result].filter(isExit));
  return ends.some((end) =>
    Object.values(pointOfCannon(size, end)).some((lane) => lane === 0 || lane === size - 1),
  );
}

export function isWorthDealing(riddle: RiddlePuzzle, balls: readonly Ball[], random: Random): boolean {
  const position = positionOfRiddle(riddle);
  const ideas = ideasOf(riddle) ?? [];
  const wayIn = ideas.find(({ posts }) => posts.length > 0);
  const playsShuffled = (): boolean =>
    ideasOf(riddle, { ...position, shots: random.sample(position.shots, position.shots.length) })?.some(
      isJoint,
    ) ?? false;
  return (
    wayIn !== undefined &&
    ideas.some(isJoint) &&
    (!isAlongEdge(wayIn) || random.integer(1, 4) === 1) &&
    twistsOf(position).every((twist) => MATTERS[twist](riddle, balls, wayIn)) &&
    Array.from({ length: SHUFFLES }).every(playsShuffled)
  );
}
