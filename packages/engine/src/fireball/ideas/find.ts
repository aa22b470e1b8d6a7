// Finding ideas, easiest first. Nothing here knows the answer unless it is handed one.

import type { Shot } from "../flight.ts";
import { type Cell, cellsOf } from "../geometry.ts";
import { NOTHING_SETTLED } from "../pictures/picture.ts";
import { mostPosts } from "../post-count.ts";
import { cellOfIndex, type Settled } from "../reasoning/knowledge.ts";
import { countLayouts, type Position } from "../solver/count.ts";
import { Meter, withinBudget } from "../solver/meter.ts";
import { soleAnswerOf } from "../twists/answer.ts";
import { hasTwist } from "../twists/twists.ts";
import { soleRoutes } from "./groups.ts";
import { cellsOfRoute, type Idea, ideaOf } from "./idea.ts";
import { RouteSearch } from "./routes.ts";

const MOST_IDEAS = 12;

/** The steps of a ball that the search for one idea may take. Beyond them it finds none. */
const IDEA_BUDGET = 10_000_000;

/** Whether to believe in these new posts and empty cells. It must believe any part of what it believes. */
export type Accepts = (cells: Settled) => boolean;

export function isTrueOf(answer: readonly Cell[]): Accepts {
  return ({ posts, empties }) =>
    posts.every((cell) => answer.includes(cell)) && !empties.some((cell) => answer.includes(cell));
}

function* ideasAmong(
  position: Position,
  shots: readonly Shot[],
  taken: Settled,
  accepts: Accepts,
): Generator<Idea> {
  const search = new RouteSearch(position, taken, new Meter(IDEA_BUDGET));
  const found = soleRoutes(search, shots);
  for (;;) {
    const next = withinBudget(() => found.next());
    if (!next.ok || next.value.done) return;
    const sole = next.value.value;
    if (accepts(cellsOfRoute(sole.route))) yield ideaOf(position, taken, search, sole);
  }
}

/** Every idea that settles a cell, right or wrong. One that only adds to an idea of fewer shots is left out. */
export function candidateIdeas(position: Position, taken: Settled = NOTHING_SETTLED): Generator<Idea> {
  return ideasAmong(
    position,
    position.shots,
    taken,
    ({ posts, empties }) => posts.length + empties.length > 0,
  );
}

/** Takes the easiest accepted idea again and again, until there can be no more posts or no idea is left. */
function* ideasInTurn(position: Position, start: Settled, accepts: Accepts): Generator<Idea> {
  let taken = start;
  let { shots } = position;
  while (taken.posts.length < mostPosts(position.postCount)) {
    const [idea] = ideasAmong(position, shots, taken, accepts);
    if (idea === undefined) return;
    yield idea;
    taken = { posts: [...taken.posts, ...idea.posts], empties: [...taken.empties, ...idea.empties] };
    shots = shots.filter((shot) => !idea.shots.includes(shot));
  }
}

/** The cells, taken as empty, where a post would give the idea's shots another explanation that is as simple. */
export function ruledOutFor({ position, taken, shots, posts }: Idea): Cell[] {
  const search = new RouteSearch(position, { posts: taken.posts, empties: [] }, new Meter(IDEA_BUDGET));
  const rivals = withinBudget(() => search.jointRoutes(shots, posts.length, Infinity));
  if (!rivals.ok) return [...taken.empties];
  const wanted = new Set(rivals.value.flatMap((route) => route.posts.map(cellOfIndex)));
  return taken.empties.filter((cell) => wanted.has(cell));
}

/** The next accepted idea that adds a post. Accepted ideas that add none are taken on the way. */
export function nextIdea(position: Position, taken: Settled, accepts: Accepts): Idea | null {
  const passed: Idea[] = [];
  for (const idea of ideasInTurn(position, taken, accepts)) {
    if (idea.posts.length > 0) {
      const ruledOut = ruledOutFor(idea);
      return {
        ...idea,
        reliesOn: passed.filter(({ empties }) => empties.some((cell) => ruledOut.includes(cell))),
      };
    }
    passed.push(idea);
  }
  return null;
}

/** The answer as ideas, in order; null if twelve do not reach it. */
export function solveByIdeas(
  position: Position,
  answer: readonly Cell[],
  taken: Settled = NOTHING_SETTLED,
): Idea[] | null {
  const ideas: Idea[] = [];
  let found = taken.posts.length;
  for (const idea of ideasInTurn(position, taken, isTrueOf(answer))) {
    found += idea.posts.length;
    if (ideas.push(idea) === MOST_IDEAS || found === answer.length) break;
  }
  return found === answer.length ? ideas : null;
}

/** The ideas that lead to a position's one answer. Null if it is not known to have just one, or twelve do not reach it. */
export function explainByIdeas(position: Position): Idea[] | null {
  if (hasTwist(position)) {
    const answer = soleAnswerOf(position);
    return answer.ok ? solveByIdeas(position, answer.value) : null;
  }
  const counts = withinBudget(() => countLayouts(position, Meter.for(position)));
  if (!counts.ok || counts.value.layouts !== 1) return null;
  const answer = cellsOf(position.size).filter((cell) => counts.value.cells[cell] === 1);
  return solveByIdeas(position, answer);
}
