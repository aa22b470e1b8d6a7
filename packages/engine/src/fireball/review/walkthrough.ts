// How a finished game's shots lead to its answer: by ideas, and by steps where no idea applies.

import type { Message } from "../../core/words.ts";
import { walkthroughMessages } from "../../words/walkthrough.ts";
import type { Cell } from "../geometry.ts";
import { inReadingOrder } from "../geometry.ts";
import { hidingPlaces } from "../hints/hiding-places.ts";
import { postValues } from "../hints/hint-parts.ts";
import { countsOfLayout } from "../hints/one-layout.ts";
import { whereItHides } from "../hints/shot-page.ts";
import { isTrueOf, nextIdea, ruledOutFor, solveByIdeas } from "../ideas/find.ts";
import type { Idea } from "../ideas/idea.ts";
import { keyAmong } from "../ideas/key-idea.ts";
import { pageOfIdea } from "../ideas/pages.ts";
import type { CaptionedPicture } from "../pictures/picture.ts";
import { captioned, NOTHING_SETTLED } from "../pictures/picture.ts";
import { mostPosts } from "../post-count.ts";
import { proofOf } from "../reasoning/proof.ts";
import type { Counts, Position } from "../solver/count.ts";
import { countLayouts } from "../solver/count.ts";
import { type Meter, withinBudget } from "../solver/meter.ts";
import { hasTwist } from "../twists/twists.ts";

export interface WalkthroughPage {
  readonly kind: "idea" | "step" | "end";
  readonly page: CaptionedPicture;
  /** The posts that are found on this page. */
  readonly posts: readonly Cell[];
  /** Whether it is the key idea, and takes several balls together. */
  readonly isKey?: boolean;
  /** The steps that prove an idea's posts. Empty if there are none. */
  readonly proof: readonly CaptionedPicture[];
}

export type Walkthrough = readonly WalkthroughPage[];

/** `counts` is null where there were too many layouts to count. */
function endPage(
  position: Position,
  answer: readonly Cell[],
  found: readonly Cell[],
  counts: Counts | null,
): WalkthroughPage {
  const missing = inReadingOrder(answer.filter((post) => !found.includes(post)));
  const open = missing.filter((post) => counts !== null && counts.cells[post] !== counts.layouts);
  const unexplained = missing.filter((post) => !open.includes(post));
  const shaded = missing.length === 0 ? hidingPlaces(position, answer) : [];
  const [pointing, naming] = whereItHides(position.size, shaded);
  const hasRoom = answer.length < mostPosts(position.postCount);
  const areOthersLeft = open.length === 0 && counts !== null && counts.layouts > 1;
  const words = (where: Message): Message[] =>
    [
      missing.length === 0 && walkthroughMessages.everyPost({ posts: inReadingOrder(answer) }),
      unexplained.length > 0 && walkthroughMessages.noShortReason(postValues(unexplained)),
      unexplained.length > 0 && counts !== null && walkthroughMessages.takesCounting(),
      open.length > 0 && walkthroughMessages.notSettled(postValues(open)),
      areOthersLeft &&
        (shaded.length > 0 ? [walkthroughMessages.roomForOneMore(), where] : walkthroughMessages.othersFit()),
      missing.length === 0 && counts?.layouts === 1 && hasRoom && walkthroughMessages.noRoom(),
    ].flatMap((messages) => messages || []);
  const page = captioned(
    {
      title: missing.length === 0 ? walkthroughMessages.answerTitle() : walkthroughMessages.leftTitle(),
      text: words(pointing),
      plainText: words(naming),
      ...(counts &&
        counts.layouts > 1 && { details: [walkthroughMessages.layoutsFit({ count: counts.layouts })] }),
    },
    { shaded, known: { posts: found, empties: [] }, supposed: { posts: missing, empties: [] } },
  );
  return { kind: "end", page, posts: [], proof: [] };
}

/** Without the ideas that find no post, unless another leans on them. */
function worthTelling(ideas: readonly Idea[]): Idea[] {
  const needed = ideas.filter(({ posts }) => posts.length > 0).flatMap(ruledOutFor);
  return ideas.filter(
    ({ posts, empties }) => posts.length > 0 || empties.some((cell) => needed.includes(cell)),
  );
}

/** `answer` must fit the shots. */
export function walkThrough(position: Position, answer: readonly Cell[], meter: Meter): Walkthrough {
  // A twist has one answer, and no proof by steps.
  const isTwist = hasTwist(position);
  const counting = withinBudget(() =>
    isTwist ? countsOfLayout(position.size, answer) : countLayouts(position, meter),
  );
  const counts = counting.ok ? counting.value : null;
  const isOpen = (post: Cell): boolean => counts !== null && counts.cells[post] !== counts.layouts;
  const pages: WalkthroughPage[] = [];
  const ideas = solveByIdeas(position, answer) ?? [];
  const key = keyAmong(ideas);
  let taken = NOTHING_SETTLED;

  /** A proof may start from the posts found so far only where the count has made sure of them. */
  function prove(posts: readonly Cell[]): CaptionedPicture[] {
    const given = counts === null ? [] : taken.posts.filter((post) => !isOpen(post));
    return (!isTwist && !posts.some(isOpen) && proofOf(position, posts, { posts: given, empties: [] })) || [];
  }
  function tell(idea: Idea): void {
    const { posts, empties } = idea;
    const page = pageOfIdea(idea, posts.some(isOpen) ? { certainty: { kind: "unproved" } } : {});
    pages.push({
      kind: "idea",
      page,
      posts,
      isKey: idea === key && idea.balls.length > 1,
      proof: prove(posts),
    });
    taken = {
      posts: [...taken.posts, ...posts],
      empties: [...new Set([...taken.empties, ...idea.taken.empties, ...empties])],
    };
  }
  function stepToAPost(): boolean {
    const [shortest] = answer
      .filter((post) => !taken.posts.includes(post))
      .map((post) => ({ post, steps: prove([post]) }))
      .filter(({ steps }) => steps.length > 0)
      .sort((a, b) => a.steps.length - b.steps.length);
    if (shortest === undefined) return false;
    const { post, steps } = shortest;
    for (const page of steps)
      pages.push({ kind: "step", page, posts: page === steps.at(-1) ? [post] : [], proof: [] });
    taken = { ...taken, posts: [...taken.posts, post] };
    return true;
  }

  worthTelling(ideas).forEach(tell);
  while (taken.posts.length < answer.length) {
    const idea = nextIdea(position, taken, isTrueOf(answer));
    if (idea !== null) [...idea.reliesOn, idea].forEach(tell);
    else if (!stepToAPost()) break;
  }
  return [...pages, endPage(position, answer, taken.posts, counts)];
}
