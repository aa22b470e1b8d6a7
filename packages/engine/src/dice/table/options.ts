import { parseWholeNumber } from "../../core/reading.ts";
import type { Result } from "../../core/result.ts";
import { mapResult, refuse } from "../../core/result.ts";
import type { DiceOptions, DiceRequest } from "../options.ts";
import { parseDiceOptions } from "../options.ts";
import type { Seat } from "./seats.ts";
import { parseNewSeats, parseSeats } from "./seats.ts";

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
  'Rounds are for a table, so name its players too, as in "Red,computer".',
);

export function parseTableOptions(options: TableOptions): Result<TableRequest> {
  return tableOf(parseNewSeats(options.players), options);
}

/** A stored or shared table keeps names that a new one could not have. */
export function parseStoredTable(options: TableOptions): Result<TableRequest> {
  return tableOf(parseSeats(options.players), options);
}

function tableOf(seats: Result<Seat[]>, options: TableOptions): Result<TableRequest> {
  if (!seats.ok) return seats;
  const rounds = parseWholeNumber(
    "The number of rounds",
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
