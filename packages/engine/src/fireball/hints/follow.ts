import type { Cannon } from "../geometry.ts";
import type { MarkMove } from "../state.ts";
import type { FireballView } from "../view.ts";
import type { Hint, HintMoves } from "./hint-parts.ts";

/** Whether the hint's posts are an answer to give. */
export function isWholeLayout({ kind }: Hint): boolean {
  return kind === "answer" || kind === "guess";
}

/** The moves that do what a hint says, or the `part` on one page, short of giving the answer. None if it is done already. */
export function movesFor(
  hint: Hint,
  { marks }: FireballView,
  part: HintMoves = hint,
): (MarkMove | { readonly kind: "fire"; readonly cannon: Cannon })[] {
  const { cannon, posts, maybes, empties } = part;
  if (cannon !== null) return [{ kind: "fire", cannon }];
  const moves = [
    {
      kind: "mark",
      mark: null,
      cells: isWholeLayout(hint) ? marks.post.filter((cell) => !posts.includes(cell)) : [],
    },
    { kind: "mark", mark: "post", cells: posts.filter((cell) => !marks.post.includes(cell)) },
    {
      kind: "mark",
      mark: "maybe",
      cells: maybes.filter((cell) => !marks.maybe.includes(cell) && !marks.post.includes(cell)),
    },
    { kind: "mark", mark: "empty", cells: empties.filter((cell) => !marks.empty.includes(cell)) },
  ] as const;
  return moves.filter(({ cells }) => cells.length > 0);
}
