import type { CaptionedPicture, Picture } from "../pictures/picture.ts";
import type { Step } from "./steps.ts";
import { TECHNIQUES } from "./techniques.ts";

const LONGEST_PAGE = 240;

/** A long caption goes over several pages, which show the same picture. */
export function pagesOfPicture(title: string, picture: Picture): CaptionedPicture[] {
  const texts: string[] = [];
  for (const sentence of picture.caption.split(/(?<=\.) /)) {
    const last = texts.at(-1);
    if (last !== undefined && last.length + sentence.length < LONGEST_PAGE)
      texts[texts.length - 1] = `${last} ${sentence}`;
    else texts.push(sentence);
  }
  return texts.map((text) => ({ title, text, picture }));
}

export function pagesOfSteps(steps: readonly Step[]): CaptionedPicture[] {
  return steps.flatMap(({ technique, pictures }, at) => {
    const title =
      steps.length > 1
        ? `Step ${at + 1} of ${steps.length}: ${TECHNIQUES[technique]}`
        : TECHNIQUES[technique];
    return pictures.flatMap((picture) => pagesOfPicture(title, picture));
  });
}
