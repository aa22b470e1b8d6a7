import { mapResult, ok, refuse } from "../../../core/result.ts";
import {
  areSameSeats,
  isPerson,
  parseNewSeats,
  type Seat,
  seatsOf,
  splitNames,
} from "../../../core/seats.ts";
import { Dice, type Pair } from "../../../dice/dice.ts";
import { choiceIn, type DiceOptions } from "../../../dice/options.ts";
import { rulesOf } from "../../../dice/rule-sets.ts";
import type { TablePuzzle, TableTypes } from "../../../dice/table/game.ts";
import { parseStoredTable, TABLE_SEATING } from "../../../dice/table/options.ts";
import { tableResultsWords } from "../../../words/table-results.ts";
import type { Deal, Dealer } from "../../session/dealer.ts";
import { hasRulesAndRolls } from "../dice/dealer.ts";

/** The players are a list, or names with commas between them. With none, any unfinished match is wanted. */
export interface TableRequestOptions extends DiceOptions {
  readonly players?: string | readonly string[];
  readonly rounds?: string;
}

const NO_MATCH = refuse("no-match", tableResultsWords.noMatch);

/** The dice are a table's own, so a seed's game alone shows nothing of them. */
export function dealTable(
  { seats, rounds, ...choice }: Omit<TablePuzzle, "rolls">,
  seed: string,
  typed: readonly Pair[] = [],
): Deal<TableTypes> {
  // Not prose: a seed.
  const rolls = new Dice(`table ${seed}`, typed).peek(rounds * seats.length * rulesOf(choice).tileCount);
  return {
    puzzle: { ...choiceIn(choice), seats, rounds, rolls },
    standing: typed.length > 0 ? "typed" : undefined,
  };
}

/** The same players in the same circle, from another seat on. Machines are numbered as they then sit. */
function startingFrom(first: number, seats: readonly Seat[]): Seat[] {
  const names = seats.map((seat) => (isPerson(seat) ? seat.name : seat.kind));
  return seatsOf(TABLE_SEATING, [...names.slice(first), ...names.slice(0, first)]);
}

export const TABLE_DEALER: Dealer<TableTypes, TableRequestOptions> = {
  wantedBy({ players, ...options }) {
    if (players === undefined) return ok({ unlessBegun: NO_MATCH });
    const names = typeof players === "string" ? splitNames(players) : players;
    return mapResult(parseStoredTable({ ...options, players: names }), (request) => ({
      deal: (freshSeed) =>
        mapResult(parseNewSeats(TABLE_SEATING, names), () =>
          dealTable(request, request.seed ?? freshSeed, request.rolls),
        ),
      ...(request.seed === undefined && {
        accepts: (puzzle) =>
          puzzle.rounds === request.rounds &&
          // From any seat, since each rematch begins with the next.
          puzzle.seats.some((_, first) => areSameSeats(startingFrom(first, puzzle.seats), request.seats)) &&
          hasRulesAndRolls(puzzle, request, request.rolls),
      }),
    }));
  },
  dealLike: (puzzle, seed) => ok(dealTable({ ...puzzle, seats: startingFrom(1, puzzle.seats) }, seed)),
  showsAnswer: () => false,
};
