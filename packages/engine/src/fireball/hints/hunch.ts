// People take the simplest explanation of a shot and test it. A hunch is such an explanation, with the
// share of the layouts that agree. It is never worded as a proof.

import { range } from "../../core/numbers.ts";
import { counted, listOf, percentOf } from "../../core/phrases.ts";
import type { Shot } from "../flight.ts";
import { fly, isExit, turnsOf } from "../flight.ts";
import type { Cell } from "../geometry.ts";
import { cellsOf } from "../geometry.ts";
import type { Picture } from "../pictures/picture.ts";
import { pathThrough, pictureOf } from "../pictures/picture.ts";
import { pagesOfPicture } from "../reasoning/pages.ts";
import { endsOf } from "../shots.ts";
import type { Counts } from "../solver/count.ts";
import { spotOf } from "../solver/lines.ts";
import type { Meter } from "../solver/meter.ts";
import { cluesOf } from "../solver/search.ts";
import { findLayout } from "../solver/witness.ts";
import { markAt } from "../state.ts";
import type { FireballView } from "../view.ts";
import { whatHappened } from "../wording.ts";
import type { Hint } from "./hint-parts.ts";
import { hintOf, lookAtShots, postsMet, someLayout } from "./hint-parts.ts";

const LIKELY = 0.7;
/** Cells below this share are not used to help explain a shot. */
const PLAUSIBLE = 0.2;
const MOST_HELPERS = 8;

/** A shot, and posts that would give its result. */
export interface Story {
  readonly shot: Shot;
  readonly posts: readonly Cell[];
}

/** Lower is more convincing. A ball that came out says far more about a post than one that came back. */
function weightOf({ shot, posts }: Story): number {
  return posts.length + (isExit(shot.result) ? 0 : 2.5);
}

/** The fewest posts, `cell` among them, that explain some shot. Null if no shot depends on that cell. */
export function simplestStory(
  view: FireballView,
  { layouts, cells }: Counts,
  cell: Cell,
  meter: Meter,
): Story | null {
  const helpers = cellsOf(view.size)
    .filter((other) => other !== cell && (cells[other] ?? 0) >= PLAUSIBLE * layouts)
    .sort((a, b) => (cells[b] ?? 0) - (cells[a] ?? 0))
    .slice(0, MOST_HELPERS);
  const likeliest = helpers.filter((other) => (cells[other] ?? 0) >= LIKELY * layouts);
  const storiesIn = (posts: readonly Cell[]): Story[] =>
    view.shots.flatMap((shot) => {
      const field = { ...view, posts: [...new Set([...posts, ...likeliest])] };
      if (fly(field, shot.cannon).result !== shot.result) return [];
      const met = postsMet(field, shot.cannon);
      return met.includes(cell) ? { shot, posts: met } : [];
    });

  const simple = [[cell], ...helpers.map((helper) => [cell, helper])].flatMap(storiesIn);
  const stories = simple.length > 0 ? simple : storiesIn(someLayout(view, meter, cell) ?? []);
  return stories.sort((a, b) => weightOf(a) - weightOf(b))[0] ?? null;
}

export function pictureOfStory(view: FireballView, { shot, posts }: Story, more: string): Picture {
  const path = pathThrough(view, posts, shot.cannon, shot.result);
  const turns = turnsOf(view.size, path);
  const stop = shot.result === "hit" ? "stop it" : "send it back";
  const act = isExit(shot.result) ? `turn it ${["", "once", "twice"][turns] ?? `${turns} times`}` : stop;
  const subject = posts.length > 1 ? `Posts on ${listOf(posts)}` : `A post on ${listOf(posts)}`;
  const caption = `${shot.cannon} ${whatHappened(shot.result)}. ${subject} would ${act} and explain that. ${more}`;
  return pictureOf(caption, { cannons: endsOf([shot]), supposed: { posts, empties: [] }, paths: [path] });
}

/** What it would take to explain the shot without a post on `cell`. */
function describeOtherWays(
  view: FireballView,
  { shot, posts }: Story,
  cell: Cell,
  isCertain: boolean,
  meter: Meter,
): string {
  const clues = cluesOf(view.size, [shot]);
  const without = { spot: spotOf(cell), hasPost: false };
  const fewest = range(1, view.postCount).find(
    (postCount) => findLayout({ ...view, postCount }, clues, meter, without) !== null,
  );
  if (fewest === undefined) return `Nothing else could, with ${counted(view.postCount, "post")}.`;
  if (fewest > posts.length)
    return `Without ${cell} it would take at least ${fewest} posts${isCertain ? ", and your other shots leave no room for that" : ""}.`;
  return `Other posts could explain it too, but your other shots ${isCertain ? "rule them out" : "make them less likely"}.`;
}

/** A hunch that is marked *maybe* already is not offered again until it is certain. */
export function findHunch(view: FireballView, counts: Counts, meter: Meter): Hint | null {
  const { layouts, cells } = counts;
  const countAt = (cell: Cell): number => cells[cell] ?? 0;
  const isNews = (cell: Cell): boolean =>
    countAt(cell) === layouts
      ? markAt(view, cell) !== "post"
      : countAt(cell) >= LIKELY * layouts && ![...view.marks.post, ...view.marks.maybe].includes(cell);
  const stories = cellsOf(view.size)
    .filter(isNews)
    .flatMap((cell) => {
      const story = simplestStory(view, counts, cell, meter);
      return story === null ? [] : { cell, story };
    })
    .sort((a, b) => countAt(b.cell) - countAt(a.cell) || weightOf(a.story) - weightOf(b.story));
  if (stories[0] === undefined) return null;

  const { cell, story } = stories[0];
  const news = story.posts.filter(isNews);
  const [posts, maybes] = [
    news.filter((each) => countAt(each) === layouts),
    news.filter((each) => countAt(each) < layouts),
  ];
  const shares = maybes.map((each) => `${percentOf(countAt(each), layouts)}% have a post on ${each}`);
  const strength = [
    describeOtherWays(view, story, cell, countAt(cell) === layouts, meter),
    ...(posts.length > 0
      ? [
          `Every layout that fits your shots has ${posts.length > 1 ? "posts" : "a post"} on ${listOf(posts)}.`,
        ]
      : []),
    ...(maybes.length > 0
      ? [`Of the layouts that fit, ${listOf(shares)}. That is likely, but not certain.`]
      : []),
  ].join(" ");
  const moves = [
    ...(posts.length > 0 ? [`${listOf(posts)} as ${posts.length > 1 ? "posts" : "a post"}`] : []),
    ...(maybes.length > 0 ? [`${listOf(maybes)} maybe`] : []),
  ];
  const why = pagesOfPicture("The simplest explanation", pictureOfStory(view, story, strength));
  return hintOf(
    "hunch",
    lookAtShots([story.shot], " What is the simplest way to explain it?"),
    why,
    `Mark ${moves.join(", and ")}.`,
    { posts, maybes },
  );
}
