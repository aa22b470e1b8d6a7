import fc from "fast-check";
import { DICE_RULES_NAMES } from "../src/dice/rule-sets.ts";
import { cannonsOf, cellsOf } from "../src/fireball/geometry.ts";
import { FIREBALL_RULES_NAMES } from "../src/fireball/rule-sets.ts";
import { fire, mark, newRun, remove } from "./games.ts";

function fireballMove({ size, postCount, marks }, pick) {
  const cells = cellsOf(size);
  if (pick % 23 === 0) return marks.post.length === postCount ? { kind: "answer" } : { kind: "give-up" };
  if (pick % 2) return fire(cannonsOf(size)[pick % (4 * size)]);
  return mark(
    [cells[pick % cells.length], cells[(pick >> 8) % cells.length]],
    ["post", "empty", null][pick % 3],
  );
}

function diceMove({ choosingDice, removals }, pick) {
  if (pick % 23 === 0) return { kind: "quit" };
  return choosingDice ? { kind: "throw", dice: 1 + (pick % 2) } : remove(...removals[pick % removals.length]);
}

const starts = fc.oneof(
  fc.record({ rules: fc.constantFrom(...DICE_RULES_NAMES) }).map((options) => ["dice", options]),
  fc
    .record({
      rules: fc.constantFrom(...FIREBALL_RULES_NAMES),
      size: fc.constantFrom("4", "10", "12"),
      posts: fc.constantFrom("1", "2", "3"),
      tutorial: fc.boolean(),
    })
    .chain((options) =>
      fc.constantFrom(
        options,
        { ...options, rules: "fireball", shots: "5" },
        { ...options, rules: "fireball", shots: "999" },
      ),
    )
    .map((options) => ["fireball", options]),
);

/** A game of either kind, played at random with undo, redo and help, in a run of its own. */
export const playedGames = fc
  .tuple(starts, fc.string(), fc.array(fc.noBias(fc.nat()), { maxLength: 25, size: "max" }))
  .map(([[game, options], seed, picks]) => {
    const session = newRun();
    const match = session[game]({ ...options, seed });
    const { store } = match;
    for (const pick of picks) {
      if (store.view.isOver) break;
      const other = ["undo", "redo", "assist"][(pick >> 4) % 12];
      if (other) store[other]();
      else store.play((game === "dice" ? diceMove : fireballMove)(store.view, pick));
    }
    return { ...session, match };
  });

/** The text with one character replaced, one dropped, or its end cut off. */
export function damage(text, pick, character) {
  const at = pick % text.length;
  return text.slice(0, at) + [character + text.slice(at + 1), text.slice(at + 1), ""][(pick >> 12) % 3];
}
