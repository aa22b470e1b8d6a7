// A table is "3 person-005200650064 computer shut-the-box 43 25 …": its rounds, its seats, and then the
// rules and the rolls as a game alone has them.

import type { Notation } from "../../core/notation.ts";
import { tidy } from "../../core/reading.ts";
import { andThen, mapResult } from "../../core/result.ts";
import { readSeat, writeSeat } from "../../core/seats.ts";
import { diceNotation, readDiceMove, readRulesAndRolls, writeRolls, writeRules } from "../notation.ts";
import type { TableTypes } from "./game.ts";
import { parseStoredTable, TABLE_SEATING } from "./options.ts";

export const tableNotation: Notation<TableTypes> = {
  writePuzzle: (puzzle) =>
    [puzzle.rounds, ...puzzle.seats.map(writeSeat), writeRules(puzzle), writeRolls(puzzle.rolls)].join(" "),

  readPuzzle(text) {
    const [rounds = "", ...rest] = tidy(text).split(" ");
    const players = rest.flatMap((word) => readSeat(TABLE_SEATING, word) ?? []);
    return andThen(parseStoredTable({ players, rounds }), (table) =>
      mapResult(readRulesAndRolls(rest.slice(players.length), table.rounds * players.length), (dice) => ({
        ...dice,
        seats: table.seats,
        rounds: table.rounds,
      })),
    );
  },

  writeMove: diceNotation.writeMove,
  readMove: readDiceMove,
  // Not prose: a key.
  identify: (puzzle) => `table ${diceNotation.identify(puzzle)}`,
  words: diceNotation.words,
  verbs: diceNotation.verbs,
};
