// The words for each kind of claim. An example says what "can" or "would" happen, since other posts may interfere.

import { capitalised, counted, listOf } from "../../core/phrases.ts";
import { isExit, type Shot } from "../flight.ts";
import type { Cell } from "../geometry.ts";
import type { IdeaName, Stop } from "../ideas/idea.ts";
import { describeSettled, onAnyOf } from "../reasoning/cell-names.ts";
import type { Settled } from "../reasoning/knowledge.ts";
import { whatHappened, whatWouldHappen } from "../wording.ts";
import type { Claim } from "./claims.ts";

/** `pointing` is for beside the picture, and `naming` needs none. `brief` names only the cells that are settled. */
export type Voice = "pointing" | "naming" | "brief";

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

export const inWords = (count: number): string => NUMBERS[count] ?? String(count);

const allOf = (count: number): string => (count === 2 ? "both" : "all three");

const cannons = (shots: readonly Shot[], joiner?: "or"): string =>
  listOf(
    shots.map(({ cannon }) => cannon),
    joiner,
  );

const SHAPES: Partial<Record<IdeaName, string>> = {
  "straight-through": "straight across",
  corner: "round a corner",
  "u-turn": "on the side where it went in",
  zigzag: "on the far side, in another lane",
};

const STOPS: Readonly<Record<Stop, string>> = {
  "straight-ahead": "run straight into it",
  "after-a-turn": "turn once, then be stopped",
  "at-the-edge": "be turned back at the edge",
  "between-two": "be stopped between two posts",
};

export function sentenceOf(claim: Claim, size: number, voice: Voice): string {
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
  const ball = ({ cannon }: Shot): string => (isPointing ? "this ball" : `the ball from ${cannon}`);
  const wrongWay = (isLastPost: boolean): string =>
    `the wrong way${isLastPost && voice !== "brief" ? ", with no spare post" : ""}`;
  const newPosts = (posts: readonly Cell[]): string => {
    if (isPointing) return posts.length > 1 ? `these ${inWords(posts.length)} posts` : "this post";
    return `${posts.length > 1 ? "posts" : "a post"} on ${listOf(posts)}`;
  };

  switch (claim.kind) {
    case "look": {
      const { shots } = claim;
      if (shots.length === 1) return `Look at ${isPointing ? "this shot" : cannons(shots)}.`;
      return `Look at ${isPointing ? `these ${inWords(shots.length)} shots` : cannons(shots)} together.`;
    }
    case "ask-longer":
      return "What longer way is there?";
    case "ask-simplest":
      return "What is the simplest way for its ball to end as it did?";
    case "ask-fewest":
      return "How few new posts can explain them?";
    case "ask-others":
      return `Find ${claim.count > 1 ? `${inWords(claim.count)} other posts` : "one other post"} instead.`;
    case "result": {
      const { cannon, result } = claim.shot;
      const shape = SHAPES[claim.idea];
      if (!isPointing) return `Shot ${cannon} ${whatHappened(result)}${shape ? `, ${shape}` : ""}.`;
      if (!isExit(result)) return `This ball ${whatHappened(result)}.`;
      return shape ? `This ball came out ${shape}.` : "Follow this ball from its cannon.";
    }
    case "clear-lanes":
      return "The simplest reason is that no post stands in its lane, or next to it.";
    case "no-new-post":
      return "The posts so far can explain that, so take the rest of its way as clear.";
    case "one-turn":
      return isPointing
        ? "One turn can do that, away from this post diagonally ahead."
        : `One turn at ${claim.corner} can do that, away from a post on ${claim.post}.`;
    case "two-turns":
      if (claim.found === null) return `Two turns can do that, using ${newPosts(claim.posts)}.`;
      return `Two turns can do that, using ${isPointing ? "an earlier post" : claim.found} and ${newPosts(claim.posts)}.`;
    case "steered":
      if (!isPointing) return `It can use ${listOf(claim.by)}, but needs more.`;
      return `It can use ${claim.by.length > 1 ? "earlier posts" : "an earlier post"}, but needs more.`;
    case "many-turns": {
      const turn =
        ["go straight", "turn once", "turn twice"][claim.turns] ?? `turn ${inWords(claim.turns)} times`;
      return `With ${newPosts(claim.posts)}, ${claim.shot.cannon} can ${turn} and ${whatWouldHappen(claim.shot.result)}.`;
    }
    case "stopped":
      return `The simplest reason is ${newPosts(claim.posts)}: the ball would ${STOPS[claim.stop]}.`;
    case "taken-empty": {
      const { cells, wouldSpoil } = claim;
      if (voice === "brief") return "Other places are taken as empty.";
      const isOne = cells.length === 1;
      if (wouldSpoil)
        return `A post on ${isPointing ? "a crossed cell" : listOf(cells, "or")} could spoil another shot.`;
      return `${isPointing ? `The crossed ${isOne ? "cell" : "cells"}` : listOf(cells)} ${isOne ? "is" : "are"} taken as empty.`;
    }
    case "all-need": {
      const left = claim.left === null ? "" : `, with at most ${inWords(claim.left)} left`;
      if (claim.shots.length > 2) return `Each shot needs another post${left}.`;
      return `Shots ${cannons(claim.shots)} each need another post${left}.`;
    }
    case "also-meets":
      return `${claim.shots.length > 1 ? "Shots" : "Shot"} ${cannons(claim.shots)} can meet ${claim.post} and still fit.`;
    case "tempting":
      return `A post on ${claim.post} alone would explain ${claim.shot.cannon}, but not ${cannons(claim.others)}.`;
    case "costly":
      return claim.fewest === null
        ? "Keeping it takes too many posts."
        : `Keeping it takes at least ${inWords(claim.fewest)} new posts.`;
    case "shared":
      return claim.jobs === claim.shotCount
        ? `${capitalised(newPosts([claim.post]))} can do ${allOf(claim.jobs)} jobs.`
        : `${capitalised(newPosts([claim.post]))} can do two jobs, and all three shots fit.`;
    case "serves":
      return claim.uses
        .map(({ post, shots }) => `${post} serves ${shots.length > 2 ? "all three" : cannons(shots)}.`)
        .join(" ");
    case "shortcut":
      return `A post on ${claim.post} alone would explain ${claim.shot.cannon}, but spoil ${claim.spoils.cannon}.`;
    case "clash":
      return `Other simple routes for ${claim.shot.cannon} clash with another shot.`;
    case "simplest":
      return `${capitalised(newPosts(claim.posts))} can explain ${claim.shotCount > 2 ? "all three" : "both shots"}.`;
    case "certainty": {
      const { posts, certain } = claim;
      if (certain.length === posts.length)
        return `Your shots make the new ${posts.length > 1 ? "posts" : "post"} certain.`;
      if (posts.length === 1) return "The new post is likely, but not certain.";
      return `The new posts are likely, but not ${certain.length > 0 ? "all " : ""}certain.`;
    }
    case "unproved":
      return "That is right, though not certain from these shots.";
    case "goal":
      return `${capitalised(counted(claim.steps, "step"))} show that ${settled({ posts: claim.posts, empties: [] })}.`;
    case "first":
      if (claim.posts.length > 1) return `First they find ${claim.posts.length} other posts.`;
      return `First they find another post, on ${claim.posts[0]}.`;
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
      return `That leaves ${claim.post}.`;
    case "blocks":
      return `A post there would have blocked it.`;
    case "spoils": {
      const balls = isPointing ? "one of these balls" : `the ball from ${cannons(claim.shots, "or")}`;
      return `A post there would have sent ${claim.shots.length > 1 ? balls : "it"} ${wrongWay(claim.isLastPost)}.`;
    }
    case "every-way":
      return `Any route left${isPointing ? ", like this one," : ""} needs ${claim.facts.posts.length > 0 ? "that post" : `${claim.facts.empties.length > 1 ? "them" : claim.facts.empties[0]} empty`}.`;
    case "case": {
      const { length } = claim.alike;
      const others = length > 1 ? `; ${length} others fail alike` : "; one other fails alike";
      return `Could two posts do it? Try ${claim.first} first${length > 0 ? others : ""}.`;
    }
    case "suppose":
      if (claim.isExample) return `Each fails alike: try a post on ${claim.cell}.`;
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
      return claim.cells.length > 0 && isPointing
        ? `No extra post ${onSwept(claim.cells)} can fix that.`
        : "No extra post can fix that.";
  }
}
