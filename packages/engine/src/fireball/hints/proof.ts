// What "Prove it" opens. A hint only tells whether there is a proof, and a short one; its pages are sent on request.

import type { Cell } from "../geometry.ts";
import type { Settled } from "../reasoning/knowledge.ts";
import type { StepPage } from "../reasoning/pages.ts";
import { proofOf } from "../reasoning/proof.ts";
import type { Counts } from "../solver/count.ts";
import { countLayouts } from "../solver/count.ts";
import type { Meter } from "../solver/meter.ts";
import { hasTwist } from "../twists/twists.ts";
import type { FireballView } from "../view.ts";
import { type CoachPage, type Hint, pageOfStep } from "./hint-parts.ts";
import { countsOfRiddle } from "./one-layout.ts";

/** A longer proof is more than anybody reads in the middle of a game. */
const SHORT_PROOF_PAGES = 12;

export interface ProofRequest extends FireballView {
  /** A hint's `provable` posts. */
  readonly posts: readonly Cell[];
}

/** The player's own marks, where the shots prove them. Steps start from these. */
export function provedMarks({ marks }: FireballView, { layouts, cells }: Counts): Settled {
  return {
    posts: marks.post.filter((cell) => cells[cell] === layouts),
    empties: marks.empty.filter((cell) => cells[cell] === 0),
  };
}

function proofFrom(view: FireballView, posts: readonly Cell[], given: Settled): StepPage[] {
  if (hasTwist(view)) return [];
  // Should steps from the player's marks run out, a riddle's own solution cannot.
  return proofOf(view, posts, given) ?? proofOf(view, posts) ?? [];
}

/** Offers a proof of the hint's posts, if steps lead to them from `given`. */
export function withProof(hint: Hint, view: FireballView, given: Settled): Hint {
  const posts = hint.posts.filter((cell) => !given.posts.includes(cell));
  const { length } = proofFrom(view, posts, given);
  return length > 0 ? { ...hint, provable: posts, hasShortProof: length <= SHORT_PROOF_PAGES } : hint;
}

export function findProof({ posts, ...view }: ProofRequest, meter: Meter): CoachPage[] {
  const counts = view.traits.hasShotsToFire ? countLayouts(view, meter) : countsOfRiddle(view, meter);
  const proved = provedMarks(view, counts);
  // The player may have marked the posts since the hint.
  const given = { ...proved, posts: proved.posts.filter((cell) => !posts.includes(cell)) };
  return proofFrom(view, posts, given).map(pageOfStep);
}
