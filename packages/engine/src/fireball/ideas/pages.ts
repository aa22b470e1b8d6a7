// An idea as a page: one picture, and at most 40 words.
import { listOf } from "../../core/phrases.ts";
import { type CaptionedPicture, pathThrough, pictureOf } from "../pictures/picture.ts";
import { type Claim, claimsOf } from "./claims.ts";
import { IDEA_TITLES, type Idea, shotsShown } from "./idea.ts";
import { inWords, sentenceOf, type Voice } from "./sentences.ts";

const MOST_WORDS = 40;

/** What a long page can do without, the least needed first. */
const SPARE_CLAIMS: readonly Claim["kind"][] = ["steered", "ruled-out", "also-meets"];

function wordsOf(idea: Idea, claims: readonly Claim[], voice: Voice, ending: readonly string[]): string {
  const text = [...claims.map((claim) => sentenceOf(idea, claim, voice)), ...ending].join(" ");
  const spare = SPARE_CLAIMS.find((kind) => claims.some((claim) => claim.kind === kind));
  if (text.split(" ").length <= MOST_WORDS || spare === undefined) return text;
  return wordsOf(
    idea,
    claims.filter(({ kind }) => kind !== spare),
    voice,
    ending,
  );
}

/** `certainty` is a last sentence of at most ten words, on how sure the idea is. */
export function pageOfIdea(
  idea: Idea,
  { certainty }: { readonly certainty?: string } = {},
): CaptionedPicture {
  const claims = claimsOf(idea);
  const shots = shotsShown(idea);
  const posts = [...idea.taken.posts, ...idea.posts];
  const ending = certainty ? [certainty] : [];
  const plainText = wordsOf(idea, claims, "plain", ending);
  return {
    title: IDEA_TITLES[idea.name],
    text: wordsOf(idea, claims, "screen", ending),
    plainText,
    picture: pictureOf(plainText, {
      cannons: shots.map(({ cannon }) => cannon),
      known: {
        posts: idea.taken.posts,
        empties: claims.flatMap((claim) => (claim.kind === "ruled-out" ? claim.cells : [])),
      },
      found: idea.posts,
      tried: claims.flatMap((claim) =>
        claim.kind === "tempting" || claim.kind === "shortcut" ? [claim.post] : [],
      ),
      shaded: idea.posts.length === 0 ? idea.empties : [],
      paths: shots.map(({ cannon, result }) => pathThrough(idea.position, posts, cannon, result)),
    }),
  };
}

/** Which shots to look at. It shows no path and no new post. */
export function lookOfIdea({ shots, taken }: Idea): CaptionedPicture {
  const cannons = shots.map(({ cannon }) => cannon);
  const isOne = shots.length === 1;
  const question = isOne
    ? "What is the simplest way for its ball to end as it did?"
    : `How few new posts can explain ${shots.length === 2 ? "both" : "all three"}?`;
  const plainText = `Look at ${listOf(cannons)}${isOne ? "" : " together"}. ${question}`;
  return {
    title: "Where to look",
    text: `Look at ${isOne ? "this shot" : `these ${inWords(shots.length)} shots together`}. ${question}`,
    plainText,
    picture: pictureOf(plainText, { cannons, known: { posts: taken.posts, empties: [] } }),
  };
}
