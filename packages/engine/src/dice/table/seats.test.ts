import { expect, test } from "vitest";
import { seatsOf } from "../../core/seats.ts";
import { dealTable } from "../../play/games/table/dealer.ts";
import { tableNotation } from "./notation.ts";
import { parseTableOptions, TABLE_SEATING } from "./options.ts";

const flagOf = (region) =>
  String.fromCodePoint(0x1f3f4, ...[...region].map((letter) => 0xe0000 + letter.charCodeAt(0)), 0xe007f);

const UNCLEAR = [
  ["\u3164", /seat 2 is invisible/],
  ["\u2800", /seat 2 is invisible/],
  ["\u200B \u200B", /seat 2 is invisible/],
  ["Red\u200B", /seats 1 and 2 differ only by spaces or invisible/],
  ["R\u00ADed", /seats 1 and 2 differ only by spaces or invisible/],
  ["Re\u200Dd\uFE0F", /seats 1 and 2 differ only by spaces or invisible/],
  ["Computer\u2060", /cannot be called "Computer"/],
];

test.each(UNCLEAR)("a new table refuses %j beside Red", (name, message) => {
  expect(parseTableOptions({ players: ["Red", name] }).message).toMatch(message);
});

test.each(UNCLEAR)("a stored table with %j opens whole", (name) => {
  const { puzzle } = dealTable(
    { rules: "elimination", rounds: 1, seats: seatsOf(TABLE_SEATING, ["Red", name]) },
    "7",
  );
  expect(tableNotation.readPuzzle(tableNotation.writePuzzle(puzzle)).value).toEqual(puzzle);
});

test("emoji, and scripts that need joiners, keep their names", () => {
  const players = ["👩\u200D🚀", "👩🚀", flagOf("gbsct"), flagOf("gbwls"), "آبی\u200Cها", "ශ්\u200Dරී"];
  expect(parseTableOptions({ players }).value.seats.map(({ name }) => name)).toEqual(players);
});
