// What "Prove it" opens. A hint only knows that a proof exists; its pages are made on request.

import type { Cell } from "../geometry.ts";
import type { Settled } from "../reasoning/knowledge.ts";
import { hasProof, proofOf } from "../reasoning/proof.ts";
import type { Counts } from "../solver/count.ts";
import { countLayouts } from "../solver/count.ts";
import type { Meter } from "../solver/meter.ts";
import type { FireballView } from "../view.ts";
import type { CoachPage, Hint } from "./hint-parts.ts";
import { countsOfRiddle } from "./one-layout.ts";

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

/** Offers a proof of the hint's posts, if steps lead to them from `given`. */
export function withProof(hint: Hint, view: FireballView, given: Settled): Hint {
  const posts = hint.posts.filter((cell) => !given.posts.includes(cell));
  return posts.length > 0 && hasProof(view, posts, given)
    ? { ...hint, provable: posts, hasShortProof: true }
    : hint;
}

export function findProof({ posts, ...view }: ProofRequest, meter: Meter): CoachPage[] {
  const counts = view.traits.hasShotsToFire ? countLayouts(view, meter) : countsOfRiddle(view, meter);
  const proved = provedMarks(view, counts);
  // The player may have marked the posts since the hint.
  const given = { ...proved, posts: proved.posts.filter((cell) => !posts.includes(cell)) };
  // Should steps from the player's marks run out, a riddle's own solution cannot.
  return (proofOf(view, posts, given) ?? proofOf(view, posts) ?? []).map((page) => ({
    ...page,
    moves: null,
  }));
}
