// A claim in words: pointing at the picture on a screen, and naming cells and cannons in plain mode.

import { capitalised, listOf } from "../../core/phrases.ts";
import { isExit, type Shot } from "../flight.ts";
import type { Cell } from "../geometry.ts";
import { isRange } from "../post-count.ts";
import { whatHappened } from "../wording.ts";
import type { Claim } from "./claims.ts";
import { type Idea, type IdeaName, jobsOf, type Stop, shotsShown } from "./idea.ts";

export type Voice = "screen" | "plain";

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

export const inWords = (count: number): string => NUMBERS[count] ?? String(count);

export const allOf = (count: number): string => (count === 2 ? "both" : "all three");

const SHAPES: Partial<Record<IdeaName, string>> = {
  "straight-through": "straight across",
  corner: "round a corner",
  "u-turn": "on the side where it went in",
  zigzag: "on the far side, in another lane",
};

const STOPS: Readonly<Record<Stop, string>> = {
  "straight-ahead": "runs straight into it",
  "after-a-turn": "turns once, then runs into a post",
  "at-the-edge": "is turned back before it gets in",
  "between-two": "cannot pass between two posts",
};

const MOST_CELLS_NAMED = 3;

function endingOf({ result }: Shot): string {
  if (isExit(result)) return "comes out in the right place";
  return result === "hit" ? "hits a post" : "comes back";
}

/** A ball goes by its cannon, which every front end names, or by being the one that bounced or hit. */
function nameOfBall(idea: Idea, { cannon, result }: Shot, voice: Voice): string {
  if (voice === "plain") return cannon;
  if (isExit(result)) return `ball ${cannon}`;
  const noun = result === "hit" ? "the hit" : "the bounce";
  return shotsShown(idea).filter((shot) => shot.result === result).length > 1 ? `${noun} at ${cannon}` : noun;
}

function ruledOutInWords(cells: readonly Cell[], wouldSpoil: boolean, voice: Voice): string {
  const isOne = cells.length === 1;
  if (voice === "screen")
    return wouldSpoil
      ? `A post on ${isOne ? "the" : "a"} crossed cell would spoil another shot.`
      : `The crossed ${isOne ? "cell was" : "cells were"} ruled out earlier.`;
  if (cells.length > MOST_CELLS_NAMED)
    return wouldSpoil ? "Other places would spoil other shots." : "Other places were ruled out earlier.";
  return wouldSpoil
    ? `A post on ${listOf(cells, "or")} would spoil another shot.`
    : `${listOf(cells)} ${isOne ? "was" : "were"} ruled out earlier.`;
}

/** Which of the idea's balls meet a post. */
function servedBy(idea: Idea, post: Cell, voice: Voice): string {
  const served = jobsOf(idea.paths, post);
  if (served.length === idea.shots.length) return allOf(served.length);
  return served.length > 1 ? "two of them" : nameOfBall(idea, served[0] as Shot, voice);
}

export function sentenceOf(idea: Idea, claim: Claim, voice: Voice): string {
  const { posts, shots } = idea;
  const isPlain = voice === "plain";
  const isFog = isRange(idea.position.postCount);
  const isOne = posts.length === 1;
  const ball = (shot: Shot): string => nameOfBall(idea, shot, voice);
  const balls = (some: readonly Shot[]): string =>
    !isPlain && some.length > 1 ? "the other two" : listOf(some.map(ball));
  const besides = ({ cannon }: Shot): string => balls(shots.filter((shot) => shot.cannon !== cannon));
  const pointedAt = isOne ? "this post" : `these ${inWords(posts.length)} posts`;
  const newPosts = isPlain ? `${isOne ? "a post" : "posts"} on ${listOf(posts)}` : pointedAt;
  const subject = capitalised(newPosts);
  const opening = (some: readonly Shot[]): string =>
    isPlain
      ? `Shot${some.length > 1 ? "s" : ""} ${listOf(some.map(ball))}`
      : capitalised(listOf(some.map(ball)));

  switch (claim.kind) {
    case "result": {
      const { cannon, result } = claim.shot;
      const shape = SHAPES[idea.name];
      if (isPlain) return `Shot ${cannon} ${whatHappened(result)}${shape ? `, ${shape}` : ""}.`;
      if (!isExit(result)) return `This ball ${whatHappened(result)}.`;
      return shape ? `This ball came out ${shape}.` : "Follow this ball from its cannon.";
    }
    case "clear-lanes":
      return "The simplest reason is that no post stands in its lane, or next to it.";
    case "no-new-post":
      return "The posts found so far already explain that, so take the rest of its way as clear.";
    case "one-turn":
      return isPlain
        ? `One turn at ${claim.corner} does that, away from a post diagonally ahead on ${posts[0]}.`
        : "One turn does that. A ball turns away from a post diagonally ahead, which puts the post here.";
    case "two-turns":
      if (claim.found === null) return `That takes two turns, and ${newPosts} make them.`;
      return isPlain
        ? `That takes two turns: one from ${claim.found}, and one from a new post on ${posts[0]}.`
        : "That takes two turns: one from a post found earlier, and one from this new post.";
    case "steered": {
      const found = claim.by.length === 1 ? "a post found earlier" : "posts found earlier";
      return `It can use ${isPlain ? listOf(claim.by) : found}, but needs more.`;
    }
    case "many-turns": {
      const turns =
        ["goes straight", "turns once", "turns twice"][claim.turns] ?? `turns ${inWords(claim.turns)} times`;
      const who = idea.shortcut === null ? "it" : ball(shots[0] as Shot);
      return `With ${newPosts}, ${who} ${turns} and ${endingOf(shots[0] as Shot)}.`;
    }
    case "stopped":
      if (!isOne) return `With ${newPosts}, the ball ${STOPS[claim.stop]}.`;
      return `The simplest reason is ${newPosts}: the ball ${STOPS[claim.stop]}.`;
    case "ruled-out":
      return ruledOutInWords(claim.cells, claim.wouldSpoil, voice);
    case "all-need": {
      const these = claim.shots.length === shots.length ? `These ${inWords(shots.length)}` : "Two of these";
      const who = isPlain ? opening(claim.shots) : `${these} balls`;
      const left = `, and ${isFog ? "at most" : "only"} ${inWords(posts.length)} ${isOne ? "is" : "are"} left`;
      return `${who} each need another post${claim.isShort ? left : ""}.`;
    }
    case "also-meets": {
      const post = isOne ? "it" : claim.post;
      const [shot, second] = claim.shots as [Shot, Shot?];
      if (second !== undefined) return `The other two meet ${post} too, yet end as before.`;
      const who = !isPlain && shots.length === 2 ? "The other ball" : opening([shot]);
      return `${who} meets ${post} too, yet still ${endingOf(shot)}.`;
    }
    case "tempting":
      return `A post on ${claim.post} would explain ${ball(claim.shot)}, but not ${balls(claim.others)}.`;
    case "costly":
      return claim.isShort
        ? `Keeping it takes more posts than ${isFog ? "can be" : "are"} left.`
        : `Keeping it takes at least ${inWords(posts.length + 1)} new posts.`;
    case "shared": {
      if (isOne && claim.jobs === shots.length) return `${subject} does ${allOf(claim.jobs)} jobs.`;
      if (isOne) return `${subject} does two jobs, and all three shots fit.`;
      const explain = `${subject} explain ${allOf(shots.length)} shots`;
      if (posts.length > 2) return `${explain}, with ${claim.post} doing ${inWords(claim.jobs)} jobs.`;
      const other = posts.find((post) => post !== claim.post) as Cell;
      if (jobsOf(idea.paths, other).length === shots.length)
        return `${explain}. Each post serves ${allOf(shots.length)}.`;
      return `${explain}. ${claim.post} serves ${servedBy(idea, claim.post, voice)}, and ${other} serves ${servedBy(idea, other, voice)}.`;
    }
    case "shortcut":
      return `A post on ${claim.post} would explain ${ball(shots[0] as Shot)}, but spoil ${ball(claim.spoils)}.`;
    case "clash":
      return `${opening([claim.shot])} has other routes, at least as simple, but they clash with ${besides(claim.shot)}.`;
    case "simplest":
      return `With ${newPosts}, ${allOf(shots.length)} shots fit.`;
  }
}
