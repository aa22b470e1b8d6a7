// The idea that cracks a board. Calling it the hardest is a heuristic.

import { type Message, say } from "../../core/words.ts";
import { keyIdeaMessages } from "../../words/key-idea.ts";
import type { Cell } from "../geometry.ts";
import { type Picture, pathThrough, pictureOf } from "../pictures/picture.ts";
import type { FireballView } from "../view.ts";
import { explainByIdeas, solveByIdeas } from "./find.ts";
import { type Idea, type IdeaName, jobsOf, shotsShown } from "./idea.ts";
import { titleOf } from "./pages.ts";

export interface KeyIdea {
  readonly title: string;
  /** Its posts lit, and its balls' true ways. The caption names them. */
  readonly picture: Picture;
}

/** One post that a single ball gives away. That is all in a day's work where the player chose the shots. */
const ROUTINE: readonly IdeaName[] = ["hit", "bounce", "corner"];
const EASIEST_FIRST: readonly IdeaName[] = [
  ...ROUTINE,
  "zigzag",
  "u-turn",
  "long-way",
  "mirror",
  "counting",
  "pair",
  "ember",
  "make-room",
  "too-simple",
  "detour",
  "two-jobs",
  "three-jobs",
];

/** The one that takes the most balls together, and among those the hardest kind. A joint idea that turns on a twist comes first. */
export function keyAmong(ideas: readonly Idea[]): Idea | undefined {
  const rankOf = ({ name }: Idea): number => EASIEST_FIRST.indexOf(name);
  const isTwistJoint = ({ twist, balls }: Idea): number => Number(twist !== null && balls.length > 1);
  return ideas
    .filter(({ posts }) => posts.length > 0)
    .sort(
      (a, b) => isTwistJoint(b) - isTwistJoint(a) || b.balls.length - a.balls.length || rankOf(b) - rankOf(a),
    )[0];
}

/** Over a solved board, "Too simple" would read as a sneer. */
function headlineOf(idea: Idea): Message {
  return idea.name === "too-simple" ? keyIdeaMessages.notSoSimple() : titleOf(idea);
}

function postsToLight({ posts, balls }: Idea): readonly Cell[] {
  const shared = posts.filter((post) => jobsOf(balls, post).length > 1);
  return shared.length > 0 ? shared : posts;
}

/** For a game that is won, or a riddle at any time. Null if ideas do not lead from its shots to its answer. */
export function findKeyIdea(view: FireballView): KeyIdea | null {
  const ideas = (view.isOver ? solveByIdeas(view, view.marks.post) : explainByIdeas(view)) ?? [];
  const key = keyAmong(ideas);
  if (key === undefined || (view.traits.hasShotsToFire && ROUTINE.includes(key.name))) return null;
  const answer = ideas.flatMap(({ posts }) => posts);
  const [title, found] = [say(headlineOf(key)), postsToLight(key)];
  const cannons = (key.shortcut ? shotsShown(key) : key.balls).map(({ cannon }) => cannon);
  const caption = say(keyIdeaMessages.told({ title, posts: found, cannons, count: cannons.length }));
  const paths = cannons.map((cannon) => pathThrough(view, answer, cannon));
  return { title, picture: pictureOf(caption, { cannons, found, paths }) };
}
