// What it means for a board to need what its part of a chapter teaches. The search for boards and the tests both use this.

import { fly, turnsOf } from "../../fireball/flight.ts";
import { candidateIdeas, isTrueOf, solveByIdeas } from "../../fireball/ideas/find.ts";
import { type Idea, type IdeaName, stopOf } from "../../fireball/ideas/idea.ts";
import { NOTHING_SETTLED } from "../../fireball/pictures/picture.ts";
import { tierNeeded } from "../../fireball/reasoning/deduce.ts";
import { positionOfRiddle } from "../../fireball/riddles/riddle.ts";
import { countLayouts } from "../../fireball/solver/count.ts";
import { Meter } from "../../fireball/solver/meter.ts";
import type { RiddlePuzzle } from "../../fireball/state.ts";
import type { Topic } from "./chapters.ts";
import { choiceOf, rightCannons } from "./choice.ts";
import { widestCannons } from "./sweep.ts";

type IdeaTest = (idea: Idea) => boolean;
type BoardTest = (riddle: RiddlePuzzle) => boolean;

const named =
  (...names: IdeaName[]): IdeaTest =>
  ({ name }) =>
    names.includes(name);
const adding =
  (posts: number, isKind: IdeaTest): IdeaTest =>
  (idea) =>
    idea.posts.length === posts && isKind(idea);
const isJoint: IdeaTest = ({ shots }) => shots.length > 1;
const isHeadOn: IdeaTest = ({ position, paths }) =>
  paths.every((path) => stopOf(position.size, path) === "straight-ahead");
const isSecondTurn = adding(1, named("u-turn", "zigzag"));

/** The idea that a topic teaches, where it teaches one. */
export const IDEAS_TAUGHT = {
  corner: named("corner"),
  "second-turn": isSecondTurn,
  "post-to-post": isSecondTurn,
  "head-on": (idea) => idea.name === "bounce" && isHeadOn(idea),
  "other-bounce": (idea) => idea.name === "bounce" && !isHeadOn(idea),
  "u-turn": adding(2, named("u-turn")),
  zigzag: adding(2, named("zigzag")),
  "long-way": adding(1, named("long-way")),
  "two-jobs": named("two-jobs"),
  "three-jobs": named("three-jobs"),
  "too-simple": named("too-simple"),
  "joint-idea": isJoint,
  "joint-ideas": isJoint,
} as const satisfies Partial<Record<Topic, IdeaTest>>;

export const ideasOf = (riddle: RiddlePuzzle): Idea[] =>
  solveByIdeas(positionOfRiddle(riddle), riddle.posts) ?? [];

/** Whether right ideas find every post when one kind is barred. */
function isSolvedWithout(riddle: RiddlePuzzle, isBarred: IdeaTest): boolean {
  const isTrue = isTrueOf(riddle.posts);
  let taken = NOTHING_SETTLED;
  const allowedIdea = (): Idea | null => {
    for (const idea of candidateIdeas(positionOfRiddle(riddle), taken))
      if (isTrue(idea) && !isBarred(idea)) return idea;
    return null;
  };
  while (taken.posts.length < riddle.posts.length) {
    const idea = allowedIdea();
    if (idea === null) return false;
    taken = { posts: [...taken.posts, ...idea.posts], empties: [...taken.empties, ...idea.empties] };
  }
  return true;
}

function needs(topic: keyof typeof IDEAS_TAUGHT, times = 1): BoardTest {
  const isTaught: IdeaTest = IDEAS_TAUGHT[topic];
  return (riddle) => ideasOf(riddle).filter(isTaught).length >= times && !isSolvedWithout(riddle, isTaught);
}

/** For the chapters before any joint idea has been taught. */
function needsAlone(topic: keyof typeof IDEAS_TAUGHT, times = 1): BoardTest {
  return (riddle) => !ideasOf(riddle).some(isJoint) && needs(topic, times)(riddle);
}

export const NEEDS: Readonly<Record<Topic, BoardTest>> = {
  corner: needsAlone("corner"),
  following: (riddle) => riddle.given.every((cannon) => turnsOf(riddle.size, fly(riddle, cannon)) > 1),
  "second-turn": needsAlone("second-turn"),
  "post-to-post": needsAlone("post-to-post", 2),
  "head-on": needsAlone("head-on"),
  "other-bounce": needsAlone("other-bounce"),
  "u-turn": needsAlone("u-turn"),
  zigzag: needsAlone("zigzag"),
  "long-way": needsAlone("long-way"),
  "two-jobs": needs("two-jobs"),
  "three-jobs": needs("three-jobs"),
  "too-simple": needs("too-simple"),
  "last-shot"(riddle) {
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
  "early-shot": (riddle) =>
    riddle.given.every((cannon) => {
      const flight = fly(riddle, cannon);
      return flight.result !== "back" && turnsOf(riddle.size, flight) === 0;
    }) && widestCannons(riddle).length <= riddle.size,
  "what-if": (riddle) => tierNeeded(positionOfRiddle(riddle), 3) === 3,
  chain: (riddle) => tierNeeded(positionOfRiddle(riddle)) === 4,
  "joint-idea": needs("joint-idea"),
  "joint-ideas": needs("joint-ideas", 2),
};
