// A puzzle is "fireball 10 18 fair C3 D6 I7 I10": rules, size, shots, promises and posts.
// In fog the posts come after "fog", for the level's range, or after "range 2 5", for one with equal weights.
// A move is a cannon's name, "post C3 D6", "maybe B2", "empty A1", "clear A1", "answer" or "give-up".

import type { Notation } from "../core/notation.ts";
import { range } from "../core/numbers.ts";
import { quote } from "../core/phrases.ts";
import { tidy } from "../core/reading.ts";
import { mapResult, ok, refuse } from "../core/result.ts";
import { boardRulesWords } from "../words/board-rules.ts";
import type { FireballTypes } from "./game.ts";
import { cannonsOf, cellsOf } from "./geometry.ts";
import { LEVELS } from "./levels.ts";
import { parseFireballOptions } from "./options.ts";
import { parseCannon, parseCells } from "./parse.ts";
import { isSamePostCount, type PostRange, rangeOf } from "./post-count.ts";
import { MARKS } from "./state.ts";

function wordsOfRange(range: PostRange | undefined): (string | number)[] {
  if (range === undefined) return [];
  return isSamePostCount(range, LEVELS.fog.postCount) ? ["fog"] : ["range", range.min, range.max];
}

export const fireballNotation: Notation<FireballTypes> = {
  writePuzzle({ rules, size, shotLimit, isFair, kind, posts, postRange }) {
    const promises = [...(isFair ? ["fair"] : []), ...(kind === "tutorial" ? ["tutorial"] : [])];
    return [rules, size, shotLimit ?? "unlimited", ...promises, ...wordsOfRange(postRange), ...posts].join(
      " ",
    );
  },

  readPuzzle(text) {
    const [, rules, size, shots, fair, tutorial, fog, min, max, layout] =
      /^(\S+) (\S+) (\S+)( fair)?( tutorial)?(?:( fog)| range (\d+) (\d+))? (.+)$/.exec(tidy(text)) ?? [];
    if (layout === undefined) return refuse("bad-puzzle", boardRulesWords.notAPuzzle({ typed: quote(text) }));
    const request = parseFireballOptions({
      rules,
      size,
      layout,
      level: fog && "fog",
      posts: min && `${min}-${max}`,
      shots: shots === "unlimited" ? undefined : shots,
    });
    return mapResult(request, ({ setting, layout: posts = [] }) => ({
      rules: setting.rules,
      size: setting.size,
      // Naming the level must not bring its limit back.
      shotLimit: shots === "unlimited" ? null : setting.shotLimit,
      posts,
      ...rangeOf(setting.postCount),
      isFair: fair !== undefined,
      kind: tutorial === undefined ? "standard" : "tutorial",
    }));
  },

  writeMove(move) {
    if (move.kind === "fire") return move.cannon;
    return move.kind === "mark" ? [move.mark ?? "clear", ...move.cells].join(" ") : move.kind;
  },

  readMove(text, { size }) {
    const [verb, ...cells] = tidy(text).split(" ");
    const mark = verb === "clear" ? null : MARKS.find((name) => name === verb);
    if (mark !== undefined) {
      return mapResult(parseCells(cells.join(" "), size), (marked) => ({
        kind: "mark",
        cells: marked,
        mark,
      }));
    }
    if ((verb === "answer" || verb === "give-up") && cells.length === 0) return ok({ kind: verb });
    return mapResult(parseCannon(text, size), (cannon) => ({ kind: "fire", cannon }));
  },

  identify: ({ size, posts }) => [size, ...posts].join(" "),

  spareWords: ({ posts, postRange }) => (postRange === undefined ? null : postRange.max - posts.length),

  words: [
    ...cannonsOf(12),
    ...["post", "empty", "clear", "answer", "give-up"],
    ...cellsOf(12),
    ...range(1, 30).map(String),
    ...["fireball", "black-box", "unlimited", "fair", "tutorial", "maybe", "fog", "range"],
  ],
  verbs: [...cannonsOf(12), ...MARKS, "clear", "answer", "give-up"],
};
