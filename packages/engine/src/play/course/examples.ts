import { joinPictures } from "../../fireball/reasoning/argument-pictures.ts";
import { describeSettled } from "../../fireball/reasoning/cell-names.ts";
import { explain } from "../../fireball/reasoning/explain.ts";
import type { Picture } from "../../fireball/reasoning/picture.ts";
import type { Technique } from "../../fireball/reasoning/techniques.ts";
import { positionOfRiddle } from "../../fireball/riddles/riddle.ts";
import type { RiddlePuzzle } from "../../fireball/state.ts";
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
  const step = explain(positionOfRiddle(riddle)).steps.findLast((each) => each.technique === technique);
  const picture = joinPictures(step?.pictures ?? []);
  const { posts, empties } = picture.known;
  const before =
    posts.length + empties.length > 0
      ? `Other shots have shown that ${describeSettled(riddle.size, picture.known)}. `
      : "";
  return { ...picture, caption: `${before}${picture.caption}` };
}
