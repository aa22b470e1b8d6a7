import { counted, listOf } from "../../core/phrases.ts";
import { fly } from "../../fireball/flight.ts";
import type { Picture } from "../../fireball/pictures/picture.ts";
import { pathThrough, pictureOf } from "../../fireball/pictures/picture.ts";
import { describeSettled } from "../../fireball/reasoning/cell-names.ts";
import { deductions } from "../../fireball/reasoning/deduce.ts";
import { postsIn } from "../../fireball/reasoning/explain.ts";
import { neededFor, stepOf } from "../../fireball/reasoning/steps.ts";
import type { Technique } from "../../fireball/reasoning/techniques.ts";
import { positionOfRiddle } from "../../fireball/riddles/riddle.ts";
import { endsOf } from "../../fireball/shots.ts";
import type { RiddlePuzzle } from "../../fireball/state.ts";
import { whatHappened } from "../../fireball/wording.ts";
import { choiceOf, judgeChoice, pictureOfChoice, rightCannons } from "./choice.ts";
import type { ChapterId } from "./outline.ts";

/** The technique that each chapter's example shows. Choosing a shot is none of the reasoner's. */
export const EXAMPLE_TECHNIQUES = {
  "one-turn": "only-turn",
  "from-the-edge": "only-turn",
  bounces: "only-stop",
  "two-turns": "two-turns",
  "what-if": "what-if",
  master: "chain",
} as const satisfies Partial<Record<ChapterId, Technique>>;

/** For a board with one post and one shot, which turns once. */
function pictureOfCorner(riddle: RiddlePuzzle): Picture {
  const { posts, given } = riddle;
  const paths = given.map((cannon) => pathThrough(riddle, posts, cannon));
  const sentences = paths.map(({ cannon, result, path }) => {
    const straight = fly({ ...riddle, posts: [] }, cannon).path;
    return `${cannon} ${whatHappened(result)}, so its corner is ${path.findLast((cell) => straight.includes(cell))}, and the post is on ${listOf(posts)}.`;
  });
  return pictureOf(sentences.join(" "), { cannons: endsOf(paths), known: { posts, empties: [] }, paths });
}

function pictureOfRightChoice(riddle: RiddlePuzzle): Picture {
  const choice = choiceOf(riddle);
  const question = pictureOfChoice(choice);
  const [cannon] = rightCannons(riddle);
  if (cannon === undefined) throw new Error("The example has no right cannon.");
  const answer = judgeChoice(riddle, choice, cannon).picture;
  return { ...answer, caption: `${question.caption} ${answer.caption}` };
}

/** The last step that uses a technique. It comes from the reasoner, so it reads as a hint does. */
function pictureOfStep(riddle: RiddlePuzzle, technique: Technique): Picture {
  const all = [...deductions(positionOfRiddle(riddle))];
  const needed = neededFor(all, postsIn(all)).findLast((each) => stepOf(each).technique === technique);
  if (needed === undefined) throw new Error(`The example has no ${technique} step.`);
  const { pictures, text } = stepOf(needed);
  // The last picture holds all that the step has supposed.
  const picture = pictures.at(-1) as Picture;
  const { posts, empties } = picture.known;
  const before =
    posts.length + empties.length > 0
      ? `Other shots have shown that ${describeSettled(riddle.size, picture.known)}. One more step follows. `
      : "";
  const usesCount = needed.arguments.some(({ ruledOut }) => ruledOut.some((trial) => trial.usesCount));
  const count = usesCount ? `This board has ${counted(riddle.posts.length, "post")}. ` : "";
  return { ...picture, caption: `${count}${before}${text}` };
}

/** Draws each chapter's worked picture on a board. */
export const EXAMPLES: Readonly<Record<ChapterId, (riddle: RiddlePuzzle) => Picture>> = {
  "one-turn": pictureOfCorner,
  "from-the-edge": (riddle) => pictureOfStep(riddle, EXAMPLE_TECHNIQUES["from-the-edge"]),
  bounces: (riddle) => pictureOfStep(riddle, EXAMPLE_TECHNIQUES.bounces),
  "two-turns": (riddle) => pictureOfStep(riddle, EXAMPLE_TECHNIQUES["two-turns"]),
  "what-if": (riddle) => pictureOfStep(riddle, EXAMPLE_TECHNIQUES["what-if"]),
  choosing: pictureOfRightChoice,
  master: (riddle) => pictureOfStep(riddle, EXAMPLE_TECHNIQUES.master),
};
