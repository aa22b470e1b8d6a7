// A table is "3 person-005200650064 computer shut-the-box 43 25 …": its rounds, its seats, and then the
// rules and the rolls as a game alone has them. A name is in hexadecimal UTF-16, so that it is one plain word.

import type { Notation } from "../../core/notation.ts";
import { tidy } from "../../core/reading.ts";
import { andThen, mapResult } from "../../core/result.ts";
import { diceNotation, readRulesAndRolls, writeRolls, writeRules } from "../notation.ts";
import type { TableTypes } from "./game.ts";
import { parseStoredTable } from "./options.ts";
import type { Seat } from "./seats.ts";
import { MACHINES, MOST_NAME_UNITS } from "./seats.ts";

const PERSON = new RegExp(`^person-((?:[0-9a-f]{4}){1,${MOST_NAME_UNITS}})$`);

function writeSeat({ kind, name }: Seat): string {
  if (kind !== "person") return kind;
  return `person-${name
    .split("")
    .map((unit) => unit.charCodeAt(0).toString(16).padStart(4, "0"))
    .join("")}`;
}

/** Null if the word is no seat. */
function readSeat(word: string): string | null {
  const units = PERSON.exec(word)?.[1]?.match(/.{4}/g);
  return units
    ? String.fromCharCode(...units.map((unit) => Number.parseInt(unit, 16)))
    : (MACHINES.find((kind) => kind === word) ?? null);
}

export const tableNotation: Notation<TableTypes> = {
  writePuzzle: (puzzle) =>
    [puzzle.rounds, ...puzzle.seats.map(writeSeat), writeRules(puzzle), writeRolls(puzzle.rolls)].join(" "),

  readPuzzle(text) {
    const [rounds = "", ...rest] = tidy(text).split(" ");
    const players = rest.flatMap((word) => readSeat(word) ?? []);
    return andThen(parseStoredTable({ players, rounds }), (table) =>
      mapResult(readRulesAndRolls(rest.slice(players.length), table.rounds * players.length), (dice) => ({
        ...dice,
        seats: table.seats,
        rounds: table.rounds,
      })),
    );
  },

  writeMove: diceNotation.writeMove,
  readMove: diceNotation.readMove,
  identify: (puzzle) => `table ${diceNotation.identify(puzzle)}`,
  words: diceNotation.words,
  verbs: diceNotation.verbs,
};
