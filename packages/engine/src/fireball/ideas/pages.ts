// An idea as a page: one picture, and at most 40 words.
import { capitalised, listOf } from "../../core/phrases.ts";
import { type CaptionedPicture, pathThrough, pictureOf } from "../pictures/picture.ts";
import { type Claim, claimsOf, claimsOfLook, temptationOf } from "./claims.ts";
import { IDEA_TITLES, type Idea, jobsOf, shotsShown } from "./idea.ts";
import { allOf, inWords, sentenceOf, type Voice } from "./sentences.ts";

const MOST_WORDS = 40;

/** What a long page can do without, the least needed first. */
const SPARE_CLAIMS: readonly Claim["kind"][] = [
  "steered",
  "ruled-out",
  "also-meets",
  "tempting",
  "all-need",
  "clash",
];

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

/** "One post, two jobs" would be untrue of a page that adds more than one. */
function titleOf({ name, posts, paths }: Idea): string {
  if (posts.length === 1 || (name !== "two-jobs" && name !== "three-jobs")) return IDEA_TITLES[name];
  const shared = posts.filter((post) => jobsOf(paths, post).length > 1).length;
  const howMany = shared === 2 && posts.length === 2 ? "both" : inWords(shared);
  return `${capitalised(inWords(posts.length))} posts, ${howMany} shared`;
}

interface PageOptions {
  /** A last sentence of at most ten words, on how sure the idea is. */
  readonly certainty?: string;
  /** Whether the page on where to look comes before it. */
  readonly followsLook?: boolean;
}

export function pageOfIdea(idea: Idea, { certainty, followsLook }: PageOptions = {}): CaptionedPicture {
  const claims = claimsOf(idea, followsLook);
  const shots = shotsShown(idea);
  const posts = [...idea.taken.posts, ...idea.posts];
  const ending = certainty ? [certainty] : [];
  const plainText = wordsOf(idea, claims, "plain", ending);
  return {
    title: titleOf(idea),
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

function questionOf(idea: Idea): string {
  const { shots, posts, shortcut } = idea;
  if (shortcut !== null) return "What longer way is there?";
  if (shots.length === 1) return "What is the simplest way for its ball to end as it did?";
  return temptationOf(idea) === null
    ? `How few new posts can explain ${allOf(shots.length)}?`
    : `Find ${posts.length === 1 ? "one other post" : `${inWords(posts.length)} other posts`} to explain ${allOf(shots.length)}.`;
}

/** Which shots to look at. It shows none of the idea's posts, but a tempting one is tried, and seen to fail. */
export function lookOfIdea(idea: Idea): CaptionedPicture {
  const { position, taken } = idea;
  const shots = shotsShown(idea);
  const cannons = shots.map(({ cannon }) => cannon);
  const isOne = shots.length === 1;
  const words = (these: string, voice: Voice): string =>
    [
      `Look at ${these}${isOne ? "" : " together"}.`,
      ...claimsOfLook(idea).map((claim) => sentenceOf(idea, claim, voice)),
      questionOf(idea),
    ].join(" ");
  const plainText = words(listOf(cannons), "plain");
  const tempting = (idea.shortcut ?? temptationOf(idea))?.post;
  const trial = tempting && {
    supposed: { posts: [tempting], empties: [] },
    paths: shots.map(({ cannon, result }) =>
      pathThrough(position, [...taken.posts, tempting], cannon, result),
    ),
  };
  return {
    title: "Where to look",
    text: words(isOne ? "this shot" : `these ${inWords(shots.length)} shots`, "screen"),
    plainText,
    picture: pictureOf(plainText, { cannons, known: { posts: taken.posts, empties: [] }, ...trial }),
  };
}
