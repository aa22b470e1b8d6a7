// An idea as a hint: which shots to look at, the idea, and the marks.

import type { Message } from "../../core/words.ts";
import { hintsMessages } from "../../words/hints.ts";
import type { Cell } from "../geometry.ts";
import type { Certainty } from "../ideas/claims.ts";
import { nextIdea, ruledOutFor } from "../ideas/find.ts";
import type { Idea } from "../ideas/idea.ts";
import { lookOfIdea, pageOfIdea } from "../ideas/pages.ts";
import { isRange } from "../post-count.ts";
import type { Settled } from "../reasoning/knowledge.ts";
import type { Counts } from "../solver/count.ts";
import type { Meter } from "../solver/meter.ts";
import { weighed } from "../solver/weights.ts";
import type { FireballView } from "../view.ts";
import type { Hint, HintPage } from "./hint-parts.ts";
import { doPage, hintFrom, postValues } from "./hint-parts.ts";
import { isLikely, weighAgreeing } from "./likelihood.ts";
import { provedMarks, withProof } from "./proof.ts";

function pagesOf(idea: Idea, conclusion: readonly Message[], certainty?: Certainty): HintPage[] {
  return [
    { ...lookOfIdea(idea), stage: "look", moves: null },
    { ...pageOfIdea(idea, { certainty, followsLook: true }), stage: "why", moves: null },
    doPage(conclusion, { found: idea.posts }),
  ];
}

/** For an idea that is known to be right. */
export function rightIdeaHint(idea: Idea): Hint {
  const { posts } = idea;
  return {
    ...hintFrom("idea", pagesOf(idea, [hintsMessages.markPosts(postValues(posts))]), { posts }),
    provable: posts,
    hasShortProof: true,
  };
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

function askToMark(posts: readonly Cell[], maybes: readonly Cell[]): Message {
  if (maybes.length === 0) return hintsMessages.markPosts(postValues(posts));
  if (posts.length === 0) return hintsMessages.markMaybes({ cells: maybes, count: maybes.length });
  return hintsMessages.markPostsAndMaybes({ ...postValues(posts), cells: maybes, maybeCount: maybes.length });
}

/** In a live game: an idea whose posts are certain or likely, and not all marked yet. */
export function likelyIdeaHint(view: FireballView, counts: Counts, meter: Meter): Hint | null {
  const weights = weighed(counts);
  const idea = likelyIdea(view, weights, meter);
  if (idea === null) return null;

  const posts = idea.posts.filter((cell) => counts.cells[cell] === counts.layouts);
  const unsure = idea.posts.filter((cell) => !posts.includes(cell));
  const maybes = unsure.filter((cell) => isUnmarkedIn(view, cell));
  const certainty = { kind: "certainty", posts: idea.posts, certain: posts } as const;
  const sentences = [askToMark(posts, maybes)];
  if (unsure.length > 0) sentences.push(describeChance(view, weights, unsure, meter));
  const hint = hintFrom("idea", pagesOf(idea, sentences, certainty), { posts, maybes });
  return withProof(hint, view, provedMarks(view, counts));
}
