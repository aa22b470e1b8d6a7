// A claim in words: pointing at the picture on a screen, and naming cells and cannons in plain mode.
import { capitalised, listOf } from "../../core/phrases.ts";
import { isExit, type Shot } from "../flight.ts";
import { markersOf } from "../shots.ts";
import { whatHappened } from "../wording.ts";
import type { Claim } from "./claims.ts";
import type { Idea, IdeaName } from "./idea.ts";

export type Voice = "screen" | "plain";

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

export const inWords = (count: number): string => NUMBERS[count] ?? String(count);

const allOf = (count: number): string => (count === 2 ? "both" : "all three");

const SHAPES: Partial<Record<IdeaName, string>> = {
  "straight-through": "straight across",
  corner: "round a corner",
  "u-turn": "on the side where it went in",
  zigzag: "on the far side, in another lane",
};

/** On a screen a ball goes by the sign in the gutter: its number, or that it bounced or hit. */
function nameOfBall({ position, shots }: Idea, { cannon, result }: Shot, voice: Voice): string {
  if (voice === "plain") return cannon;
  const marker = markersOf(position.shots).get(cannon);
  if (marker !== undefined && "pair" in marker) return `ball ${marker.pair}`;
  const noun = result === "hit" ? "the hit" : "the bounce";
  return shots.filter((shot) => shot.result === result).length > 1 ? `${noun} at ${cannon}` : noun;
}

export function sentenceOf(idea: Idea, claim: Claim, voice: Voice): string {
  const { posts, shots } = idea;
  const isPlain = voice === "plain";
  const isOne = posts.length === 1;
  const ball = (shot: Shot): string => nameOfBall(idea, shot, voice);
  const balls = (some: readonly Shot[]): string =>
    !isPlain && some.length > 1 ? "the other two" : listOf(some.map(ball));
  const besides = ({ cannon }: Shot): string => balls(shots.filter((shot) => shot.cannon !== cannon));
  const pointedAt = isOne ? "this post" : `these ${inWords(posts.length)} posts`;
  const newPosts = isPlain ? `${isOne ? "a post" : "posts"} on ${listOf(posts)}` : pointedAt;
  const NewPosts = capitalised(newPosts);
  const s = isOne ? "s" : "";

  switch (claim.kind) {
    case "result": {
      const { cannon, result } = claim.shot;
      const shape = SHAPES[idea.name];
      if (isPlain) return `The ball from ${cannon} ${whatHappened(result)}${shape ? `, ${shape}` : ""}.`;
      if (!isExit(result)) return `This ball ${whatHappened(result)}.`;
      return shape ? `This ball came out ${shape}.` : "Follow this ball.";
    }
    case "clear-lanes":
      return "The simplest reason is that no post stands in its lane, or next to it.";
    case "no-new-post":
      return "The posts found so far already explain it, so take the rest of its way as clear.";
    case "one-turn":
      return isPlain
        ? `One turn at ${claim.corner} does that, with a post diagonally ahead on ${posts[0]}.`
        : "One turn does that, with a post just past the corner, on the outside.";
    case "two-turns":
      if (claim.found === null) return `That takes two turns, and ${newPosts} make them.`;
      return `That takes two turns. ${isPlain ? claim.found : "A post found earlier"} makes one, and ${newPosts} makes the other.`;
    case "steered": {
      const found = claim.by.length === 1 ? "A post found earlier" : "Posts found earlier";
      return `${isPlain ? listOf(claim.by) : found} ${claim.by.length === 1 ? "turns" : "turn"} it, but that is not enough.`;
    }
    case "many-turns": {
      const { result } = shots[0] as Shot;
      const end = isExit(result) ? "comes out in the right place" : result === "hit" ? "hits" : "heads back";
      return `With ${newPosts}, it turns ${claim.turns === 2 ? "twice" : `${inWords(claim.turns)} times`} and ${end}.`;
    }
    case "stopped":
      if (claim.stop === "at-the-edge") return `${NewPosts}, beside its way in, turns it back at once.`;
      if (claim.stop === "between-two")
        return `With ${newPosts}, it meets two at once, and they send it back.`;
      if (claim.stop === "straight-ahead") return `${NewPosts}, straight ahead, does that.`;
      return `With ${newPosts}, it turns once and runs straight into a post.`;
    case "ruled-out":
      return isPlain ? "Other places are already ruled out." : "The crossed cells are already ruled out.";
    case "all-need": {
      const who = isPlain ? `Shots ${listOf(shots.map(ball))}` : `These ${inWords(shots.length)} balls`;
      const left = `, and just ${inWords(posts.length)} ${isOne ? "is" : "are"} left`;
      return `${who} each still need a post${claim.isLast ? left : ""}.`;
    }
    case "seems-explained":
      return `${capitalised(isPlain ? `shot ${ball(claim.shot)}` : ball(claim.shot))} looks explained already, but it can go another way.`;
    case "tempting":
      return claim.isLast
        ? `The obvious ${claim.post}, for ${ball(claim.shot)}, would leave no post for ${balls(claim.others)}.`
        : `The obvious ${claim.post} explains ${ball(claim.shot)}, but not ${balls(claim.others)}.`;
    case "shared": {
      if (isOne && claim.jobs === shots.length) return `${NewPosts} does ${allOf(claim.jobs)} jobs.`;
      return isOne
        ? `${NewPosts} does two jobs, and all three shots fit.`
        : `${NewPosts} explain ${allOf(shots.length)}, with ${claim.post} doing ${inWords(claim.jobs)} jobs.`;
    }
    case "too-simple": {
      const [first = [], ...more] = claim.routes;
      const start = more.length > 0 ? "Every simplest route" : "The simplest route";
      const route = more.length === 0 && first.length === 1 ? `The obvious ${first[0]}` : start;
      return `${route} for ${ball(claim.shot)} would clash with ${besides(claim.shot)}, so it goes another way.`;
    }
    case "one-fits":
      return `Alone, ${ball(claim.shot)} has ${inWords(claim.routes.length)} equally simple routes. Just one leaves room for ${besides(claim.shot)}.`;
    case "simplest":
      return `${NewPosts} explain${s} ${allOf(shots.length)}.`;
  }
}
