import { cellsOf } from "../geometry.ts";
import { isTrueOf, nextIdea } from "../ideas/find.ts";
import { deductions } from "../reasoning/deduce.ts";
import { postsIn } from "../reasoning/explain.ts";
import { cellOfIndex } from "../reasoning/knowledge.ts";
import type { Needed } from "../reasoning/steps.ts";
import { neededFor } from "../reasoning/steps.ts";
import type { Meter } from "../solver/meter.ts";
import { hasTwist } from "../twists/twists.ts";
import type { FireballView } from "../view.ts";
import { certainHint, countHint } from "./certain-hint.ts";
import type { Hint } from "./hint-parts.ts";
import { rightIdeaHint } from "./idea-hint.ts";
import { countsOfRiddle } from "./one-layout.ts";
import { withProof } from "./proof.ts";
import { stepsHint, wayToAPost } from "./steps-hint.ts";
import { findWrongMark } from "./wrong-mark.ts";

/** A long way to a post is given a few steps at a time. */
const STEPS_AT_A_TIME = 3;

/** The steps of the riddle's own solution that the player has not marked yet. */
function restOfSolution(view: FireballView): Needed[] {
  const all = [...deductions(view)];
  const marked = [...view.marks.post, ...view.marks.empty];
  return neededFor(all, postsIn(all)).filter(({ facts }) =>
    facts.some(({ index }) => !marked.includes(cellOfIndex(index))),
  );
}

/** A wrong mark, else the next idea that is right, else the next steps. A twist has no steps, so there it shows a post. */
export function riddleHint(view: FireballView, meter: Meter): Hint {
  const counts = countsOfRiddle(view, meter);
  const mistake = findWrongMark(view, counts, meter);
  if (mistake !== null) return mistake;

  // With no mistake left, every mark is right.
  const { post, maybe, empty: empties } = view.marks;
  const answer = cellsOf(view.size).filter((cell) => counts.cells[cell] === 1);
  const idea = nextIdea(view, { posts: [...post, ...maybe], empties }, isTrueOf(answer));
  const given = { posts: post, empties };
  if (idea !== null) return withProof(rightIdeaHint(view, idea), view, given);
  if (maybe.length > 0) return withProof(certainHint(view, maybe, post), view, given);
  if (hasTwist(view)) return countHint(answer.filter((cell) => !post.includes(cell)).slice(0, 1));
  // Should steps from the player's marks run out, the riddle's own solution cannot.
  const way = wayToAPost(view, given, 4) ?? restOfSolution(view);
  return stepsHint(view, way.slice(0, STEPS_AT_A_TIME));
}
