// An idea as a hint: which shots to look at, the way in, and a page for each new post.

import { type Message, say } from "../../core/words.ts";
import { hintsMessages } from "../../words/hints.ts";
import type { Cell } from "../geometry.ts";
import { nextIdea, ruledOutFor } from "../ideas/find.ts";
import type { Idea } from "../ideas/idea.ts";
import { lookOfIdea } from "../ideas/pages.ts";
import { pagesOfPosts, wayIntoIdea } from "../ideas/way-pages.ts";
import type { CaptionedPicture } from "../pictures/picture.ts";
import { isRange } from "../post-count.ts";
import type { Settled } from "../reasoning/knowledge.ts";
import type { Counts } from "../solver/count.ts";
import type { Meter } from "../solver/meter.ts";
import { weighed } from "../solver/weights.ts";
import { type FireballView, theoryField } from "../view.ts";
import type { Hint, HintPage } from "./hint-parts.ts";
import { hintFrom, postValues, withMoves } from "./hint-parts.ts";
import { isLikely, weighAgreeing } from "./likelihood.ts";
import { provedMarks, withProof } from "./proof.ts";

/** Where to look, and then the way in, which one corner does not need. */
function questions(view: FireballView, idea: Idea): HintPage[] {
  const look: HintPage = { ...lookOfIdea(idea, theoryField(view).posts), stage: "look", moves: null };
  return idea.name === "corner" ? [look] : [look, { ...wayIntoIdea(idea), stage: "way", moves: null }];
}

function askForPost(page: CaptionedPicture): HintPage {
  const posts = page.picture.found;
  return withMoves(page, { posts }, hintsMessages.markPosts(postValues(posts)));
}

/** For an idea that is known to be right. */
export function rightIdeaHint(view: FireballView, idea: Idea): Hint {
  const pages = [...questions(view, idea), ...pagesOfPosts(idea).map(askForPost)];
  return hintFrom("idea", pages, { posts: idea.posts });
}

/** The player's marks that the shots bear out. Posts are taken, likeliest first, while they are likely together. */
function likelyMarks(view: FireballView, weights: Counts, meter: Meter): Settled {
  const marked = [...view.marks.post, ...view.marks.maybe];
  const posts: Cell[] = [];
  for (const cell of marked.sort((a, b) => (weights.cells[b] ?? 0) - (weights.cells[a] ?? 0))) {
    if (isLikely(view, weights, { posts: [...posts, cell], empties: [] }, meter)) posts.push(cell);
  }
  const empties = view.marks.empty.filter((cell) =>
    isLikely(view, weights, { posts: [], empties: [cell] }, meter),
  );
  return { posts, empties };
}

function isUnmarkedIn({ marks }: FireballView, cell: Cell): boolean {
  return !marks.post.includes(cell) && !marks.maybe.includes(cell);
}

function likelyIdea(view: FireballView, weights: Counts, meter: Meter): Idea | null {
  const taken = likelyMarks(view, weights, meter);
  const hasLikelyNews = (posts: readonly Cell[]): boolean =>
    posts.some((cell) => isUnmarkedIn(view, cell)) && isLikely(view, weights, { posts, empties: [] }, meter);
  const idea = nextIdea(view, taken, (cells) =>
    cells.posts.length > 0 ? hasLikelyNews(cells.posts) : isLikely(view, weights, cells, meter),
  );
  const isEmpty = (cell: Cell): boolean => weights.cells[cell] === 0;
  if (idea === null || ruledOutFor(idea).every(isEmpty)) return idea;
  // Its page would cross out a cell that is only likely to be empty.
  return nextIdea(view, { ...taken, empties: taken.empties.filter(isEmpty) }, ({ posts, empties }) =>
    posts.length > 0 ? hasLikelyNews(posts) : empties.every(isEmpty),
  );
}

/** In fog the layouts are not equally likely, so a share of them would mislead. */
function describeChance(view: FireballView, weights: Counts, posts: readonly Cell[], meter: Meter): Message {
  const percent = (100 * weighAgreeing(view, { posts, empties: [] }, meter)) / weights.layouts;
  // What is uncertain is never rounded to 100%.
  const values = { ...postValues(posts), percent: Math.min(99, Math.round(percent)), isOver: percent > 99 };
  return isRange(view.postCount) ? hintsMessages.chanceOfPosts(values) : hintsMessages.shareWithPosts(values);
}

/** The figure goes in the details of the last page, by which every post has been shown. */
function withChance(hint: Hint, chance: Message): Hint {
  const last = hint.pages.at(-1) as HintPage;
  const details = say(chance);
  const pages = hint.pages.with(-1, { ...last, details, said: [...(last.said ?? []), chance] });
  return { ...hint, pages, text: `${hint.text} ${details}` };
}

/** In a live game: an idea whose posts are certain or likely, and not all marked yet. */
export function likelyIdeaHint(view: FireballView, counts: Counts, meter: Meter): Hint | null {
  const weights = weighed(counts);
  const idea = likelyIdea(view, weights, meter);
  if (idea === null) return null;

  const posts = idea.posts.filter((cell) => counts.cells[cell] === counts.layouts);
  const unsure = idea.posts.filter((cell) => !posts.includes(cell));
  const maybes = unsure.filter((cell) => isUnmarkedIn(view, cell));
  const told = pagesOfPosts(idea, posts).map((page): HintPage => {
    const [cell] = page.picture.found as [Cell];
    if (posts.includes(cell)) return askForPost(page);
    if (!maybes.includes(cell)) return { ...page, stage: "why", moves: null };
    return withMoves(page, { maybes: [cell] }, hintsMessages.markMaybe({ cell }));
  });
  const hint = hintFrom("idea", [...questions(view, idea), ...told], { posts, maybes });
  const whole = unsure.length > 0 ? withChance(hint, describeChance(view, weights, unsure, meter)) : hint;
  return withProof(whole, view, provedMarks(view, counts));
}
