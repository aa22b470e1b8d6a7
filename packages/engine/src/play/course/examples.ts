import { counted, listOf } from "../../core/phrases.ts";
import { fly } from "../../fireball/flight.ts";
import { joinPictures } from "../../fireball/reasoning/argument-pictures.ts";
import { describeSettled } from "../../fireball/reasoning/cell-names.ts";
import { explain } from "../../fireball/reasoning/explain.ts";
import type { Picture } from "../../fireball/reasoning/picture.ts";
import { pathThrough, pictureOf } from "../../fireball/reasoning/picture.ts";
import type { Technique } from "../../fireball/reasoning/techniques.ts";
import { positionOfRiddle } from "../../fireball/riddles/riddle.ts";
import { endsOf } from "../../fireball/shots.ts";
import type { RiddlePuzzle } from "../../fireball/state.ts";
import { whatHappened } from "../../fireball/wording.ts";
import { choiceOf, judgeChoice, pictureOfChoice, rightCannons } from "./choice.ts";

/** The technique that each chapter's example shows, by the chapter's number. */
export const EXAMPLE_TECHNIQUES: Readonly<Record<number, Technique>> = {
  2: "only-turn",
  3: "only-turn",
  4: "only-stop",
  5: "two-turns",
  6: "what-if",
  8: "chain",
};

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

/** A chapter's worked picture. It comes from the reasoner, so it reads as a hint does. */
export function exampleOf(chapter: number, riddle: RiddlePuzzle): Picture {
  const technique = EXAMPLE_TECHNIQUES[chapter];
  if (technique === undefined) {
    const choice = choiceOf(riddle);
    const answers = rightCannons(riddle)
      .slice(0, 1)
      .map((cannon) => judgeChoice(riddle, choice, cannon).picture);
    return joinPictures([pictureOfChoice(choice), ...answers]);
  }
  if (chapter === 2) return pictureOfCorner(riddle);
  const step = explain(positionOfRiddle(riddle)).steps.findLast((each) => each.technique === technique);
  const picture = joinPictures(step?.pictures ?? []);
  const { posts, empties } = picture.known;
  const before =
    posts.length + empties.length > 0
      ? `Other shots have shown that ${describeSettled(riddle.size, picture.known)}. `
      : "";
  const count = /no post is left/.test(picture.caption)
    ? `This board has ${counted(riddle.posts.length, "post")}. `
    : "";
  return { ...picture, caption: `${count}${before}${picture.caption}` };
}
