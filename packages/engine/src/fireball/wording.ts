// Fireball's sentences, shared by the terminal and the browser.
import { capitalised, counted, listOf } from "../core/phrases.ts";
import { fly, type Shot } from "./flight.ts";
import { levelOf } from "./levels.ts";
import { type CellFace, type FireballView, markedField } from "./view.ts";

/** Plain mode asks for an arrow in ASCII, and a screen reader for a word. */
export type Arrow = "→" | "->" | "to";

export function describeShot({ cannon, result }: Shot, arrow: Arrow = "→"): string {
  return `${cannon} ${arrow} ${result}`;
}

/** Such as ["Classic", "10 × 10", "exactly one answer"]. */
export function describeSetting(view: FireballView): string[] {
  const kind = view.kind === "tutorial" ? "Tutorial" : capitalised(levelOf(view) ?? "custom");
  return [kind, `${view.size} × ${view.size}`, ...(view.isFair ? ["exactly one answer"] : [])];
}

export function describeShotsLeft({ shotsLeft, score, shots }: FireballView): string {
  if (score !== null) return `Score ${score}`;
  return shotsLeft === null ? `${counted(shots.length, "shot")} fired` : `${counted(shotsLeft, "shot")} left`;
}

export function describeMarks({ marks, postCount }: FireballView): string {
  return `${marks.post.length} of ${counted(postCount, "post")} marked`;
}

/** How one fired shot disagrees with the marked posts. */
export function describeContradiction(view: FireballView, shot: Shot, arrow: Arrow = "→"): string {
  return `${describeShot(shot, arrow)}, but your posts give ${fly(markedField(view), shot.cannon).result}`;
}

/** Starts with "Solved" or "Not solved"; null while the game goes on. */
export function describeFireballEnding({
  ending,
  revealed,
  marks,
  shots,
  score,
}: FireballView): string | null {
  if (ending === null || revealed === null) return null;
  const found = revealed.posts.filter((post) => marks.post.includes(post)).length;
  const { length: count } = revealed.posts;
  const truth = `The ${count === 1 ? "post was" : "posts were"} on ${listOf(revealed.posts)}`;
  const twin = found < count ? ` ${truth}, but no shot tells that from your answer.` : "";
  const sentences = {
    solved: `Solved in ${counted(shots.length, "shot")}!${twin}`,
    wrong: `Not solved: you found ${found} of ${count}. ${truth}.`,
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
