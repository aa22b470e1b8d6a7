// Fireball's sentences, shared by the terminal and the browser.

import { capitalised, counted, listOf } from "../core/phrases.ts";
import type { Flight, ShotResult } from "./flight.ts";
import { fly, isExit, type Shot } from "./flight.ts";
import type { Cell } from "./geometry.ts";
import { LEVELS, levelOf } from "./levels.ts";
import { describePostsSoFar, type HiddenField, isRange, type PostRange } from "./post-count.ts";
import { FIREBALL_RULES } from "./rule-sets.ts";
import { type CellFace, type FireballView, markedField } from "./view.ts";

/** Plain mode asks for an arrow in ASCII, and a screen reader for a word. */
export type Arrow = "→" | "->" | "to";

export function describeShot({ cannon, result }: Shot, arrow: Arrow = "→"): string {
  return `${cannon} ${arrow} ${result}`;
}

export function describeFlight(flight: Flight, arrow: Arrow = "→"): string {
  const way = flight.path.length === 0 ? "without entering the board" : `through ${flight.path.join(" ")}`;
  return `${describeShot(flight, arrow)} ${way}`;
}

/** Such as ["Classic", "10 × 10"]. */
export function describeSetting(view: FireballView): [kind: string, size: string] {
  const { isScored, defaultSize } = FIREBALL_RULES[view.rules];
  const isStandard = isScored && view.size === defaultSize && view.postCount === LEVELS.classic.postCount;
  const kind = view.traits.hasPostsOnShow
    ? "Tutorial"
    : capitalised(view.grade ?? levelOf(view) ?? (isStandard ? "standard" : "custom"));
  return [kind, `${view.size} × ${view.size}`];
}

export function describeShotsLeft({ shotsLeft, score, shots, traits }: FireballView): string {
  if (!traits.hasShotsToFire) return `${counted(shots.length, "shot")} to explain`;
  if (score !== null) return `Score ${score}`;
  return shotsLeft === null ? `${counted(shots.length, "shot")} fired` : `${counted(shotsLeft, "shot")} left`;
}

export function describeMarks({ marks, postCount }: FireballView): string {
  return describePostsSoFar(marks.post.length, postCount, "marked");
}

/** How one fired shot disagrees with the marked posts. */
export function describeContradiction(view: FireballView, shot: Shot, arrow: Arrow = "→"): string {
  return `${describeShot(shot, arrow)}, but your posts give ${fly(markedField(view), shot.cannon).result}`;
}

/** What is different in fog. */
export function describeFog({ min, max }: PostRange): string {
  return `There are ${min} to ${max} posts, and you are not told how many.`;
}

export function describeGoal({ postCount, traits }: FireballView): string {
  if (!isRange(postCount)) return `Find ${counted(postCount, "post")}.`;
  return traits.hasPostsOnShow ? "Find every post." : `${describeFog(postCount)} Find them all.`;
}

function describeNumber({ length }: readonly Cell[]): string {
  return `There ${length === 1 ? "was" : "were"} ${counted(length, "post")}`;
}

/** Whether the marks differ from the hidden posts. On a win, they are then a twin. */
export function isOtherLayout(marked: readonly Cell[], posts: readonly Cell[]): boolean {
  return marked.length !== posts.length || posts.some((post) => !marked.includes(post));
}

/** ", and marked 1 too many", which only an answer in fog can do. */
export function describeSurplus(marked: readonly Cell[], posts: readonly Cell[]): string {
  return marked.length > posts.length ? `, and marked ${marked.length - posts.length} too many` : "";
}

export function describePosts({ posts, postRange }: HiddenField): string {
  if (postRange !== undefined) return `${describeNumber(posts)}, on ${listOf(posts)}`;
  return `The ${posts.length === 1 ? "post was" : "posts were"} on ${listOf(posts)}`;
}

/** Starts with "Solved" or "Not solved"; null while the game goes on. */
export function describeFireballEnding({
  ending,
  revealed,
  marks,
  shots,
  score,
  traits,
}: FireballView): string | null {
  if (ending === null || revealed === null) return null;
  const found = revealed.posts.filter((post) => marks.post.includes(post)).length;
  const { length: count } = revealed.posts;
  const truth = describePosts(revealed);
  const number = revealed.postRange ? ` ${describeNumber(revealed.posts)}.` : "";
  const twin = isOtherLayout(marks.post, revealed.posts)
    ? ` ${truth}, but no shot tells that from your answer.`
    : null;
  const sentences = {
    solved: traits.hasShotsToFire
      ? `Solved in ${counted(shots.length, "shot")}!${twin ?? number}`
      : "Solved! Well done.",
    wrong: `Not solved: you found ${found} of ${count}${describeSurplus(marks.post, revealed.posts)}. ${truth}.`,
    "gave-up": `Not solved: you gave up. ${truth}.`,
  };
  return `${sentences[ending]}${score === null ? "" : ` Score ${score}.`}`;
}

export const CELL_FACE_WORDS: Readonly<Record<CellFace, string>> = {
  blank: "unmarked",
  post: "marked as a post",
  maybe: "marked maybe",
  empty: "marked empty",
  hidden: "a post",
  found: "marked as a post, correctly",
  missed: "a post that you missed",
  mistaken: "marked as a post, wrongly",
  twin: "a post of the twin",
};

/** "came out at top-E", "came back", "hit a post". */
export function whatHappened(result: ShotResult): string {
  if (isExit(result)) return `came out at ${result}`;
  return result === "hit" ? "hit a post" : "came back";
}

/** "come out at top-E", "come back", "hit a post". */
export function whatWouldHappen(result: ShotResult): string {
  if (isExit(result)) return `come out at ${result}`;
  return result === "hit" ? "hit a post" : "come back";
}

export function describePar(par: number, { score }: Pick<FireballView, "score">): string {
  return `Par ${par}: the coach needs ${counted(par, score === null ? "shot" : "point")} here.`;
}

export const BLACK_BOX_EXPLAINED =
  "A post straight ahead absorbs the ball. A hit or a bounce costs 1, an exit 2, and a wrong post 5. Low is good.";
