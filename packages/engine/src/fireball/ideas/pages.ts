// An idea as pages: where to look, and the idea itself.

import type { Message } from "../../core/words.ts";
import { ideasMessages } from "../../words/ideas.ts";
import { twistIdeasMessages } from "../../words/twist-ideas.ts";
import { type Cell, inReadingOrder } from "../geometry.ts";
import { pageOfPanel } from "../pictures/page.ts";
import { type CaptionedPicture, type PicturePath, pathOfShot, pictureOf } from "../pictures/picture.ts";
import { claimsOf, claimsOfLook, type IdeaClaim, type PageOptions } from "./claims.ts";
import { ruledOutFor } from "./find.ts";
import { type Idea, type IdeaName, jobsOf, shotsShown } from "./idea.ts";

const TITLES: Readonly<Record<IdeaName, () => Message>> = {
  "straight-through": ideasMessages.straightThrough,
  "already-explained": ideasMessages.alreadyExplained,
  corner: ideasMessages.corner,
  "u-turn": ideasMessages.uTurn,
  zigzag: ideasMessages.zigzag,
  bounce: ideasMessages.bounce,
  hit: ideasMessages.hit,
  "long-way": ideasMessages.longWay,
  "two-jobs": ideasMessages.twoJobs,
  "three-jobs": ideasMessages.threeJobs,
  "too-simple": ideasMessages.tooSimple,
  "make-room": ideasMessages.makeRoom,
  pair: twistIdeasMessages.pair,
  counting: twistIdeasMessages.counting,
  detour: twistIdeasMessages.detour,
  ember: twistIdeasMessages.ember,
  mirror: twistIdeasMessages.mirror,
};

/** "One post, two jobs" would be untrue of a page that adds more than one. */
export function titleOf({ name, posts, balls }: Idea): Message {
  if (posts.length === 1 || (name !== "two-jobs" && name !== "three-jobs")) return TITLES[name]();
  const shared = posts.filter((post) => jobsOf(balls, post).length > 1).length;
  return ideasMessages.sharedPosts({ count: posts.length, shared });
}

const triedIn = (claims: readonly IdeaClaim[]): Cell[] => claims.flatMap(({ tries }) => tries ?? []);

function pathsWith(idea: Idea, added: readonly Cell[]): PicturePath[] {
  const posts = [...idea.taken.posts, ...added];
  const paths = shotsShown(idea).map((shot) => pathOfShot(idea.position, posts, shot));
  // A ball that joins two loose ends is drawn once.
  return paths.filter(
    ({ cannon, verdict }, at) =>
      verdict === "wrong" || !paths.slice(0, at).some(({ result }) => result === cannon),
  );
}

export function pageOfIdea(idea: Idea, options: PageOptions = {}): CaptionedPicture {
  const crossed = inReadingOrder(ruledOutFor(idea)).filter((cell) => cell !== idea.shortcut?.post);
  const claims = claimsOf(idea, crossed, options);
  const found = options.lastPost ? [options.lastPost.cell] : idea.posts;
  return pageOfPanel(titleOf(idea), {
    claims,
    picture: pictureOf("", {
      cannons: shotsShown(idea).map(({ cannon }) => cannon),
      known: { posts: idea.taken.posts, empties: crossed },
      supposed: { posts: idea.posts.filter((post) => !found.includes(post)), empties: [] },
      found,
      tried: triedIn(claims),
      shaded: idea.posts.length === 0 ? idea.empties : [],
      paths: pathsWith(idea, idea.posts),
    }),
  });
}

/** Which shots to look at. It shows none of the idea's posts, but a tempting one is tried, and seen to fail. */
export function lookOfIdea(idea: Idea, marked = idea.taken.posts): CaptionedPicture {
  const claims = claimsOfLook(idea, marked);
  const tried = triedIn(claims);
  return pageOfPanel(ideasMessages.whereToLook(), {
    claims,
    picture: pictureOf("", {
      cannons: shotsShown(idea).map(({ cannon }) => cannon),
      known: { posts: idea.taken.posts, empties: [] },
      supposed: { posts: tried, empties: [] },
      paths: tried.length > 0 ? pathsWith(idea, tried) : [],
    }),
  });
}
