// A duel is "person-005200650064 computer classic 4711 C3 D6 I7 I10 and B2 E5 F9 H1": its seats, its level,
// its variation, and the layout dealt for each seat to hide.
// A move is "hide", "hide C3 D6 I7 I10", "answer C3 D6 I7 I10", "hand-over", or one of Fireball's.

import type { Notation } from "../../core/notation.ts";
import { quote } from "../../core/phrases.ts";
import { parseWholeNumber, tidy } from "../../core/reading.ts";
import { andThen, mapAllOk, mapResult, ok, refuse } from "../../core/result.ts";
import { parseSeats, readSeat, writeSeat } from "../../core/seats.ts";
import { duelRulesWords } from "../../words/duel-rules.ts";
import { readingWords } from "../../words/reading.ts";
import { cannonsOf, cellsOf } from "../geometry.ts";
import { LEVELS, settingOf } from "../levels.ts";
import { fireballNotation } from "../notation.ts";
import { parseCells } from "../parse.ts";
import { isRange } from "../post-count.ts";
import type { DuelTypes } from "./game.ts";
import { DUEL_SEATING, settingWith, VARIATIONS } from "./options.ts";
import { boardPuzzle, checkLayout, type DuelMove, forBoth } from "./state.ts";

const VERBS = [...cannonsOf(12), "post", "maybe", "empty", "clear", "answer", "give-up", "hide", "hand-over"];

export const duelNotation: Notation<DuelTypes> = {
  writePuzzle: ({ seats, level, variation, dealt }) =>
    [...seats.map(writeSeat), level, variation, ...dealt[0], "and", ...dealt[1]].join(" "),

  readPuzzle(text) {
    const [, players = "", level = "", number = "", ...layouts] =
      /^(\S+ \S+) (\S+) (\S+) (.+) and (.+)$/.exec(tidy(text)) ?? [];
    if (layouts.length === 0) return refuse("bad-puzzle", duelRulesWords.notADuel({ typed: quote(text) }));
    const names = players.split(" ").flatMap((word) => readSeat(DUEL_SEATING, word) ?? []);
    const setting = settingWith(parseSeats(DUEL_SEATING, names), level);
    if (!setting.ok) return setting;
    const variation = parseWholeNumber(readingWords.badVariation, number, VARIATIONS);
    if (!variation.ok) return variation;
    const { size } = LEVELS[setting.value.level];
    const dealt = mapAllOk(layouts, (layout) =>
      andThen(parseCells(layout, size), (cells) => checkLayout(setting.value.level, cells)),
    );
    return mapResult(dealt, (posts) => ({
      ...setting.value,
      variation: variation.value,
      dealt: forBoth((seat) => posts[seat] ?? []),
    }));
  },

  writeMove(move) {
    if (move.kind === "fire" || move.kind === "mark") return fireballNotation.writeMove(move);
    return "cells" in move ? [move.kind, ...move.cells].join(" ") : move.kind;
  },

  readMove(text, { level }) {
    const [verb, ...cells] = tidy(text).split(" ");
    if (verb === "hide" || verb === "answer")
      return mapResult(parseCells(cells.join(" "), LEVELS[level].size), (posts) => ({
        kind: verb,
        cells: posts,
      }));
    if (verb === "hand-over" && cells.length === 0) return ok({ kind: verb });
    // Fireball's own "answer", which names no cells, was read above.
    return mapResult(fireballNotation.readMove(text, boardPuzzle(level, [])), (move) => move as DuelMove);
  },

  identify: ({ level, dealt }) => ["duel", level, ...dealt.map((posts) => posts.join(" ")).sort()].join(", "),

  spareWords({ level, dealt }) {
    const { postCount } = settingOf(level);
    return isRange(postCount) ? dealt.length * postCount.max - dealt.flat().length : null;
  },

  words: [
    ...VERBS,
    ...cellsOf(12),
    "and",
    "computer",
    "amateur",
    "novice",
    "easy",
    "classic",
    "hard",
    "expert",
    "fog",
  ],
  verbs: VERBS,
};
