import type { Cell } from "../../../fireball/geometry.ts";
import { movesFor } from "../../../fireball/hints/follow.ts";
import type { Hint } from "../../../fireball/hints/hint-parts.ts";
import type { FireballView } from "../../../fireball/view.ts";

const isWithin = (some: readonly Cell[], all: readonly Cell[]): boolean =>
  some.every((cell) => all.includes(cell));

const areSame = (a: readonly Cell[], b: readonly Cell[]): boolean => isWithin(a, b) && isWithin(b, a);

/** How much of a hint is still true, and still has something to say, after the board changed from `before`. */
export function whatOutlasts(
  hint: Hint,
  before: FireballView,
  view: FireballView,
  /** Those that its proof finds on the way. */
  provedPosts: readonly Cell[],
): "all" | "marks" | "nothing" {
  if (view.isOver || view.shots.length !== before.shots.length || movesFor(hint, view).length === 0)
    return "nothing";
  const [was, now] = [before.marks, view.marks];
  const hasSamePosts = areSame(was.post, now.post);
  const hasLostMarks =
    !isWithin(was.post, now.post) ||
    !isWithin(was.empty, now.empty) ||
    !isWithin(was.maybe, [...now.maybe, ...now.post]);
  switch (hint.kind) {
    case "shot":
      return hasSamePosts && areSame(was.maybe, now.maybe) && !hasLostMarks ? "all" : "nothing";
    case "wrong-mark":
    case "answer":
    case "guess":
      return "nothing";
    default:
      // Its reason takes the marks as given, and an idea's may count the posts that are left.
      if (hasLostMarks || !isWithin(now.post, [...was.post, ...hint.posts, ...hint.maybes, ...provedPosts]))
        return "nothing";
      return hasSamePosts || hint.kind !== "idea" ? "all" : "marks";
  }
}
