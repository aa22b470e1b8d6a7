// Each sentence of a proof is made from a claim, so that a test can check it without reading English.

import { capitalised, counted, listOf } from "../../core/phrases.ts";
import type { Shot, ShotResult } from "../flight.ts";
import type { Cannon, Cell } from "../geometry.ts";
import { whatHappened, whatWouldHappen } from "../wording.ts";
import { describeSettled, onAnyOf } from "./cell-names.ts";
import type { Settled } from "./knowledge.ts";

/** A post is "new" if it is neither settled nor supposed by a what-if. */
export type Claim =
  | { readonly kind: "goal"; readonly posts: readonly Cell[]; readonly steps: number }
  /** The steps find these other posts before any of the `goal`. */
  | { readonly kind: "first"; readonly posts: readonly Cell[]; readonly goal: readonly Cell[] }
  | { readonly kind: "conclusion"; readonly facts: Settled }
  | { readonly kind: "last-cells"; readonly count: number }
  | { readonly kind: "shot"; readonly shot: Shot; readonly from: Cannon }
  /** The first new post that the ball meets, after `first` if that is given, is on none of these cells. */
  | {
      readonly kind: "sweep";
      readonly cells: readonly Cell[];
      readonly first?: Cell;
      readonly isLastPost: boolean;
    }
  /** The first new post that it meets is this one. */
  | { readonly kind: "only"; readonly post: Cell; readonly cameOut: boolean }
  /** A post on any of these cells would keep the ball from coming out. */
  | { readonly kind: "blocks"; readonly cells: readonly Cell[] }
  /** A post on any of these cells would change the result of one of the shots. */
  | {
      readonly kind: "spoils";
      readonly cells: readonly Cell[];
      readonly shots: readonly Shot[];
      readonly isLastPost: boolean;
    }
  | { readonly kind: "every-way"; readonly facts: Settled }
  /** Takes `first` for the first new post that the ball meets. The `alike` cells fail too, in that role. */
  | { readonly kind: "case"; readonly first: Cell; readonly alike: readonly Cell[] }
  /** Opens a what-if. With `isExample`, it stands for several that the same shots refute. */
  | { readonly kind: "suppose"; readonly cell: Cell; readonly hasPost: boolean; readonly isExample: boolean }
  | { readonly kind: "forces"; readonly shot: Shot; readonly facts: Settled }
  /** Through just the posts that are drawn, the shot would have this other result. */
  | { readonly kind: "strays"; readonly shot: Shot; readonly from: Cannon; readonly result: ShotResult }
  /** No layout explains the shot. `cells` are where one more post was tried. */
  | { readonly kind: "no-rescue"; readonly cells: readonly Cell[]; readonly isOutOfPosts: boolean };

/** `pointing` is for beside the picture. `brief` names the cells that are settled, and only counts the swept ones. */
export type Voice = "pointing" | "naming" | "brief";

function sentenceOf(claim: Claim, size: number, voice: Voice): string {
  const isPointing = voice === "pointing";
  const onSwept = (cells: readonly Cell[]): string => {
    if (isPointing) return cells.length > 1 ? "on a striped cell" : "on the striped cell";
    return voice === "brief" && cells.length > 2
      ? `on any of ${cells.length} other cells`
      : onAnyOf(size, cells);
  };
  const settled = ({ posts, empties }: Settled): string =>
    isPointing && empties.length > 1
      ? listOf([describeSettled(size, { posts, empties: [] }), "the striped cells are empty"].filter(Boolean))
      : describeSettled(size, { posts, empties });
  const there = (cells: readonly Cell[]): string => (cells.length > 1 ? "on any of them" : "there");
  const ball = ({ cannon }: Shot): string => (isPointing ? "this ball" : `the ball from ${cannon}`);
  const wrongWay = (isLastPost: boolean): string =>
    `the wrong way${isLastPost && voice !== "brief" ? ", with no post to spare" : ""}`;

  switch (claim.kind) {
    case "goal":
      return `${capitalised(counted(claim.steps, "step"))} show that ${settled({ posts: claim.posts, empties: [] })}.`;
    case "first": {
      const { posts, goal } = claim;
      const others = posts.length > 1 ? `${posts.length} other posts` : `another post, on ${posts[0]}`;
      const cue = isPointing ? ` Meanwhile ${listOf(goal)} ${goal.length > 1 ? "are" : "is"} shaded.` : "";
      return `First they find ${others}.${cue}`;
    }
    case "conclusion":
      return `${capitalised(settled(claim.facts))}.`;
    case "last-cells":
      return `Every other cell is settled, and ${counted(claim.count, "post")} must still go somewhere.`;
    case "shot":
      return claim.from === claim.shot.cannon
        ? `${capitalised(ball(claim.shot))} ${whatHappened(claim.shot.result)}.`
        : `Trace ${ball(claim.shot)} backwards from its exit, ${claim.from}.`;
    case "sweep": {
      const order = claim.first === undefined ? "first" : "next";
      return `Meeting a post ${onSwept(claim.cells)} ${order} would send it ${wrongWay(claim.isLastPost)}.`;
    }
    case "only":
      return `Only ${claim.post} is left to ${claim.cameOut ? "turn" : "stop or turn"} it.`;
    case "blocks":
      return `A post ${there(claim.cells)} would have blocked it.`;
    case "spoils": {
      const cannons = claim.shots.map(({ cannon }) => cannon);
      const balls = isPointing ? "one of these balls" : `the ball from ${listOf(cannons, "or")}`;
      return `A post ${there(claim.cells)} would have sent ${cannons.length > 1 ? balls : "it"} ${wrongWay(claim.isLastPost)}.`;
    }
    case "every-way":
      return `Any route left${isPointing ? ", like this one," : ""} needs ${claim.facts.posts.length > 0 ? "that post" : `${claim.facts.empties.length > 1 ? "them" : claim.facts.empties[0]} empty`}.`;
    case "case": {
      const { length } = claim.alike;
      const others = length > 1 ? `; ${length} others fail alike` : "; one other fails alike";
      return `Could two posts do it? Try ${claim.first} first${length > 0 ? others : ""}.`;
    }
    case "suppose":
      if (claim.isExample) return `Each fails alike, so try a post on ${claim.cell}.`;
      return claim.hasPost ? "Suppose that it held a post." : "Suppose that it were empty.";
    case "forces":
      return `Then ${ball(claim.shot)} can ${whatWouldHappen(claim.shot.result)} only if ${settled(claim.facts)}.`;
    case "strays": {
      const { shot, from, result } = claim;
      return from === shot.cannon
        ? `${capitalised(ball(shot))} would then ${whatWouldHappen(result)}, but it ${whatHappened(shot.result)}.`
        : `Traced backwards, ${ball(shot)} would then ${whatWouldHappen(result)}, and miss its cannon.`;
    }
    case "no-rescue":
      if (claim.isOutOfPosts) return "No post is left to fix that.";
      return claim.cells.length > 0 && voice !== "brief"
        ? `No extra post ${onSwept(claim.cells)} can fix that.`
        : "No extra post can fix that.";
  }
}

export function wordsOf(claims: readonly Claim[], size: number, voice: Voice): string {
  return claims.map((claim) => sentenceOf(claim, size, voice)).join(" ");
}

const MOST_WORDS = 40;

export const fitsAPage = (text: string): boolean => text.split(" ").length <= MOST_WORDS;
