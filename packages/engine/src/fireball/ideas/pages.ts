// An idea as pages: where to look, and the idea itself.

import { capitalised } from "../../core/phrases.ts";
import type { Cell } from "../geometry.ts";
import type { Claim, ClaimOf } from "../pictures/claims.ts";
import { MOST_CLAIMS, pageOfPanel } from "../pictures/page.ts";
import { type CaptionedPicture, type PicturePath, pathThrough, pictureOf } from "../pictures/picture.ts";
import { inWords } from "../pictures/sentences.ts";
import { claimsOf, claimsOfLook } from "./claims.ts";
import { IDEA_TITLES, type Idea, jobsOf, shotsShown } from "./idea.ts";

/** What a full page can do without, the least needed first. */
const SPARE_CLAIMS: readonly Claim["kind"][] = ["steered", "also-meets", "taken-empty", "all-need"];

function shortened(claims: readonly Claim[]): readonly Claim[] {
  if (claims.length < MOST_CLAIMS) return claims;
  const terse = claims.map((claim) =>
    claim.kind === "taken-empty" ? { ...claim, wouldSpoil: false } : claim,
  );
  return SPARE_CLAIMS.reduce(
    (kept, spare) => (kept.length > MOST_CLAIMS ? kept.filter(({ kind }) => kind !== spare) : kept),
    terse,
  );
}

/** "One post, two jobs" would be untrue of a page that adds more than one. */
function titleOf({ name, posts, paths }: Idea): string {
  if (posts.length === 1 || (name !== "two-jobs" && name !== "three-jobs")) return IDEA_TITLES[name];
  const shared = posts.filter((post) => jobsOf(paths, post).length > 1).length;
  const howMany = shared === 2 && posts.length === 2 ? "both" : inWords(shared);
  return `${capitalised(inWords(posts.length))} posts, ${howMany} shared`;
}

const triedIn = (claims: readonly Claim[]): Cell[] =>
  claims.flatMap((claim) => (claim.kind === "tempting" || claim.kind === "shortcut" ? [claim.post] : []));

function pathsWith(idea: Idea, added: readonly Cell[]): PicturePath[] {
  const posts = [...idea.taken.posts, ...added];
  return shotsShown(idea).map(({ cannon, result }) => pathThrough(idea.position, posts, cannon, result));
}

interface PageOptions {
  /** How sure the idea is. */
  readonly certainty?: ClaimOf<"certainty" | "unproved">;
  /** Whether the page on where to look comes before it. */
  readonly followsLook?: boolean;
}

export function pageOfIdea(idea: Idea, { certainty, followsLook }: PageOptions = {}): CaptionedPicture {
  const claims = claimsOf(idea, followsLook);
  return pageOfPanel(titleOf(idea), idea.position.size, {
    claims: shortened(certainty ? [...claims, certainty] : claims),
    picture: pictureOf("", {
      cannons: shotsShown(idea).map(({ cannon }) => cannon),
      known: {
        posts: idea.taken.posts,
        empties: claims.flatMap((claim) => (claim.kind === "taken-empty" ? claim.cells : [])),
      },
      found: idea.posts,
      tried: triedIn(claims),
      shaded: idea.posts.length === 0 ? idea.empties : [],
      paths: pathsWith(idea, idea.posts),
    }),
  });
}

/** Which shots to look at. It shows none of the idea's posts, but a tempting one is tried, and seen to fail. */
export function lookOfIdea(idea: Idea): CaptionedPicture {
  const claims = claimsOfLook(idea);
  const tried = triedIn(claims);
  return pageOfPanel("Where to look", idea.position.size, {
    claims,
    picture: pictureOf("", {
      cannons: shotsShown(idea).map(({ cannon }) => cannon),
      known: { posts: idea.taken.posts, empties: [] },
      supposed: { posts: tried, empties: [] },
      paths: tried.length > 0 ? pathsWith(idea, tried) : [],
    }),
  });
}
