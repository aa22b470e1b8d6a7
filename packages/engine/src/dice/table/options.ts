import { parseWholeNumber } from "../../core/reading.ts";
import type { Result } from "../../core/result.ts";
import { mapResult, refuse } from "../../core/result.ts";
import type { Seat, Seating } from "../../core/seats.ts";
import { parseNewSeats, parseSeats } from "../../core/seats.ts";
import { readingWords } from "../../words/reading.ts";
import { seatsWords } from "../../words/seats.ts";
import { tableResultsWords } from "../../words/table-results.ts";
import type { DiceOptions, DiceRequest } from "../options.ts";
import { parseDiceOptions } from "../options.ts";

/** A `computer` plays to win, and a `novice` plays any legal move. */
export const TABLE_SEATING = {
  machines: ["computer", "novice"],
  counts: { min: 2, max: 6 },
  wrongCount: seatsWords.wrongCountAtTable,
} as const satisfies Seating;

export const ROUND_COUNTS = { min: 1, max: 20 } as const;

export const DEFAULT_ROUNDS = 3;

/** A table as it is typed or set up. */
export interface TableOptions extends DiceOptions {
  readonly players: readonly string[];
  readonly rounds?: string;
}

export interface TableRequest extends DiceRequest {
  readonly seats: readonly Seat[];
  readonly rounds: number;
}

export const ROUNDS_NEED_PLAYERS = refuse(
  "conflict",
  // Not prose: names to type.
  () => tableResultsWords.roundsNeedPlayers({ example: "Red,computer" }),
);

export function parseTableOptions(options: TableOptions): Result<TableRequest> {
  return tableOf(parseNewSeats(TABLE_SEATING, options.players), options);
}

/** A stored or shared table keeps names that a new one could not have. */
export function parseStoredTable(options: TableOptions): Result<TableRequest> {
  return tableOf(parseSeats(TABLE_SEATING, options.players), options);
}

function tableOf(seats: Result<Seat[]>, options: TableOptions): Result<TableRequest> {
  if (!seats.ok) return seats;
  const rounds = parseWholeNumber(
    readingWords.badRounds,
    options.rounds ?? `${DEFAULT_ROUNDS}`,
    ROUND_COUNTS,
  );
  if (!rounds.ok) return rounds;
  return mapResult(parseDiceOptions(options), (request) => ({
    ...request,
    seats: seats.value,
    rounds: rounds.value,
  }));
}
