import { ok, unwrap } from "../../core/result.ts";
import type { TablePuzzle } from "../../dice/table/game.ts";
import type { TableRequest } from "../../dice/table/options.ts";
import { tableNotation } from "../../dice/table/stored.ts";
import type { Matches } from "../matches.ts";
import type { TableMatch } from "./definition.ts";
import { dealTable, TABLE } from "./definition.ts";

/** Unless `isFresh`, it goes back to an unfinished match with the same seats and rules, and the same dice if any are named. */
export function startTable(matches: Matches, request: TableRequest, isFresh: boolean): TableMatch {
  const deal = dealTable(request, request.seed ?? matches.freshSeed(), request.rolls);
  const named = request.seed === undefined ? request.rolls.length : deal.puzzle.rolls.length;
  const written = (puzzle: TablePuzzle): string =>
    tableNotation.writePuzzle({ ...puzzle, rolls: puzzle.rolls.slice(0, named) });
  return unwrap(
    matches.resumeOrBegin(TABLE, isFresh ? null : (puzzle) => written(puzzle) === written(deal.puzzle), () =>
      ok(deal),
    ),
  );
}

/** The latest match that was left half way. */
export function unfinishedTable(matches: Matches): TableMatch | null {
  const stored = matches.saves.findUnfinished(TABLE, () => true);
  return stored && matches.reopen(TABLE, stored);
}
