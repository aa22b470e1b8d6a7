// Fireball's sentences, shared by the terminal and the browser.

import { boardTermsWords } from "../words/board-terms.ts";
import { namesWords } from "../words/names.ts";
import type { Flight } from "./flight.ts";
import { fly, type Shot } from "./flight.ts";
import { type Cell, inReadingOrder } from "./geometry.ts";
import { LEVELS, levelOf } from "./levels.ts";
import { isRange } from "./post-count.ts";
import { FIREBALL_RULES } from "./rule-sets.ts";
import { outcomeOf } from "./shots.ts";
import { type Shown, type Twist, twistsOf } from "./twists/twists.ts";
import { type FireballView, markedField } from "./view.ts";

/** Plain mode asks for an arrow in ASCII. */
export function describeShot(shot: Shot, arrow: "→" | "->" = "→"): string {
  const { cannon, ember, turns, among } = shot;
  if (ember)
    return boardTermsWords.shotWithEmber({
      shot: describeShot({ ...shot, ember: undefined }, arrow),
      cell: ember,
    });
  if (turns !== undefined) return boardTermsWords.countedShot({ cannon, arrow, turns });
  if (among) return boardTermsWords.looseShot({ cannon, arrow });
  return boardTermsWords.shot({ cannon, arrow, ...outcomeOf(shot) });
}

export const TWIST_RULES: Readonly<Record<Twist, () => string>> = {
  mirrors: boardTermsWords.mirrorsRule,
  turns: boardTermsWords.turnsRule,
  tangle: boardTermsWords.tangleRule,
  embers: boardTermsWords.embersRule,
};

/** The rules of a riddle's twists, if it has any. */
export function describeRule(shown: Shown): string | null {
  return (
    twistsOf(shown)
      .map((twist) => TWIST_RULES[twist]())
      .join(" ") || null
  );
}

export function describeMirrors({ mirrors = {} }: Pick<Shown, "mirrors">): string | null {
  return (
    inReadingOrder(Object.keys(mirrors) as Cell[])
      .map((cell) => boardTermsWords.mirrorOn({ cell, isRising: mirrors[cell] === "/" }))
      .join(" ") || null
  );
}

export function describeFlight(flight: Flight, arrow?: "->"): string {
  const shot = describeShot(flight, arrow);
  return flight.path.length === 0
    ? boardTermsWords.flightOutside({ shot })
    : boardTermsWords.flight({ shot, path: flight.path.join(" ") });
}

function describeKind(view: FireballView): string {
  if (view.traits.hasPostsOnShow) return namesWords.tutorial();
  if (view.grade !== null) return namesWords.grade({ grade: view.grade });
  const { isScored, defaultSize } = FIREBALL_RULES[view.rules];
  const isStandard = isScored && view.size === defaultSize && view.postCount === LEVELS.classic.postCount;
  const level = levelOf(view);
  return level === null && isStandard
    ? boardTermsWords.standard()
    : namesWords.level({ level: level ?? "other" });
}

/** Such as ["Classic", "10 × 10"]. */
export function describeSetting(view: FireballView): [kind: string, size: string] {
  return [describeKind(view), `${view.size} × ${view.size}`];
}

export function describeShotsLeft({ shotsLeft, score, shots }: FireballView): string {
  if (score !== null) return boardTermsWords.score({ score });
  return shotsLeft === null
    ? boardTermsWords.shotsFired({ shots: shots.length })
    : boardTermsWords.shotsLeft({ shots: shotsLeft });
}

export function describeMarks({ marks, postCount }: FireballView): string {
  const marked = marks.post.length;
  return isRange(postCount)
    ? boardTermsWords.postsMarkedInFog({ marked, ...postCount })
    : boardTermsWords.postsMarked({ marked, count: postCount });
}

/** How one fired shot disagrees with the marked posts. */
export function describeContradiction(view: FireballView, shot: Shot): string {
  return boardTermsWords.contradiction({
    shot: describeShot(shot),
    ...outcomeOf(fly(markedField(view), shot.cannon)),
  });
}

/** Whether the marks differ from the hidden posts. On a win, they are then a twin. */
export function isOtherLayout(marked: readonly Cell[], posts: readonly Cell[]): boolean {
  return marked.length !== posts.length || posts.some((post) => !marked.includes(post));
}
