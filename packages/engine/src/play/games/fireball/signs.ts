// What a picture puts on the board, and what each sign means.

import { type Message, say } from "../../../core/words.ts";
import type { Cell } from "../../../fireball/geometry.ts";
import type { Picture } from "../../../fireball/pictures/picture.ts";
import type { CellFace } from "../../../fireball/view.ts";
import { signsMessages } from "../../../words/signs.ts";

const MEANINGS = {
  found: signsMessages.found,
  likely: signsMessages.likely,
  settled: signsMessages.settled,
  supposed: signsMessages.supposed,
  tried: signsMessages.tried,
  shaded: signsMessages.shaded,
  clear: signsMessages.clear,
  shown: signsMessages.shown,
  clash: signsMessages.clash,
} as const;

export type Sign = keyof typeof MEANINGS;
export type CellSign = Exclude<Sign, "shown" | "clash">;

export interface KeyEntry {
  readonly sign: Sign;
  readonly words: string;
  readonly said: Message;
}

export function describeSign(sign: Sign): string {
  return say(MEANINGS[sign]());
}

/** Every post that a path meets is drawn, whether or not the picture lists it. One that `isUnsure` is never solid. */
export function signAt(cell: Cell, face: CellFace, picture: Picture, isUnsure = false): CellSign | null {
  const { found, known, supposed, tried, shaded, paths } = picture;
  if (found.includes(cell)) return isUnsure ? "likely" : "found";
  if (supposed.posts.includes(cell)) return "supposed";
  // A maybe that is taken as given is no more known for that.
  if (known.posts.includes(cell)) return face === "maybe" ? null : isUnsure ? "supposed" : "settled";
  if (paths.some(({ posts }) => posts.includes(cell)))
    return face === "blank" || face === "empty" ? "supposed" : null;
  if (tried.includes(cell)) return "tried";
  if (shaded.includes(cell)) return "shaded";
  return known.empties.includes(cell) || supposed.empties.includes(cell) ? "clear" : null;
}

/** The posts that a picture takes into account. */
export function postsOfPicture({ found, known, supposed, paths }: Picture): Cell[] {
  return [...found, ...known.posts, ...supposed.posts, ...paths.flatMap(({ posts }) => posts)];
}

/** A key to the signs that are in use, and no others. */
export function keyOf(used: readonly (string | null)[]): KeyEntry[] {
  return (Object.keys(MEANINGS) as Sign[])
    .filter((sign) => used.includes(sign))
    .map((sign) => ({ sign, words: describeSign(sign), said: MEANINGS[sign]() }));
}
