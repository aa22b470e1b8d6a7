import type { Cell } from "../geometry.ts";
import { inReadingOrder } from "../geometry.ts";
import type { CaptionedPicture } from "../pictures/picture.ts";
import { pictureOf } from "../pictures/picture.ts";
import type { Claim } from "./claims.ts";
import { fitsAPage, wordsOf } from "./claims.ts";
import type { Panel } from "./panels.ts";
import { passagesOf } from "./passages.ts";
import type { Step } from "./steps.ts";
import { TECHNIQUES } from "./techniques.ts";

function pageOf(title: string, size: number, { claims, picture }: Panel): CaptionedPicture {
  const caption = wordsOf(claims, size, "naming");
  return {
    title,
    text: wordsOf(claims, size, "pointing"),
    plainText: fitsAPage(caption) ? caption : wordsOf(claims, size, "brief"),
    picture: { ...picture, caption },
  };
}

/** Alike steps are told as one. A proof of several steps first says which of `posts` it leads to. */
export function pagesOfSteps(
  steps: readonly Step[],
  posts: readonly Cell[] = steps.flatMap((step) => step.posts),
): CaptionedPicture[] {
  const size = steps[0]?.board.size ?? 0;
  const passages = passagesOf(steps);
  const titled = passages.flatMap(({ technique, panels }, at) => {
    const count = passages.length > 1 ? `Step ${at + 1} of ${passages.length}: ` : "";
    return panels.map((panel) => ({ title: `${count}${TECHNIQUES[technique]}`, panel }));
  });
  const [first] = titled;
  const pages = titled.map(({ title, panel }) => pageOf(title, size, panel));
  if (first === undefined || passages.length < 2 || posts.length === 0) return pages;

  const goal: Claim = { kind: "goal", posts: inReadingOrder(posts), steps: passages.length };
  const joined = pageOf(first.title, size, { ...first.panel, claims: [goal, ...first.panel.claims] });
  if (fitsAPage(joined.text) && fitsAPage(joined.picture.caption)) return [joined, ...pages.slice(1)];
  return [pageOf("The proof", size, { claims: [goal], picture: pictureOf("", { found: posts }) }), ...pages];
}
