// A hint as the pages that it opens in.
import type { Hint } from "../../../fireball/hints/hint-parts.ts";
import type { CaptionedPicture } from "../../../fireball/pictures/picture.ts";
import { pictureOf } from "../../../fireball/pictures/picture.ts";

export type HintStage = "look" | "why" | "do";

export interface HintPage extends CaptionedPicture {
  readonly stage: HintStage;
}

/** A hint with no reason to give is one page. */
export function pagesOfHint({ look, why, conclusion, cannon }: Hint): HintPage[] {
  const last: HintPage = {
    stage: "do",
    title: "What to do",
    text: conclusion,
    picture: pictureOf(conclusion, { cannons: cannon ? [cannon] : [] }),
  };
  if (why.length === 0) return [last];
  return [
    { stage: "look", title: "Where to look", text: look.caption, picture: look },
    ...why.map((page) => ({ ...page, stage: "why" as const })),
    last,
  ];
}
