// How the matches among the same players stand.

import type { TableTypes, TableView } from "../../../dice/table/game.ts";
import { winnersOf } from "../../../dice/table/scores.ts";
import type { Seat } from "../../../dice/table/seats.ts";
import { nameKey } from "../../../progress/players.ts";
import { withoutRepeats } from "../../../saves/merge.ts";
import type { SavedGame } from "../../../saves/saved-game.ts";
import type { TableMatch } from "./definition.ts";

const keyOf = ({ kind, name }: Seat): string => `${kind} ${nameKey(name)}`;

const companyOf = ({ seats }: TableView): string => JSON.stringify(seats.map(keyOf).sort());

/**
 * Such as "Matches: Red 2, Blue 1", with this match in it once it is over. A shared first place is a win
 * for nobody. Null until these players, in any order, have played a match to its end.
 */
export function tallyOf(match: TableMatch): string | null {
  if (!match.isOwn) return null;
  const { view } = match.store;
  const company = companyOf(view);
  const others = (match.finishedGames as readonly SavedGame<TableTypes>[]).filter(
    (saved) => saved.record.id !== match.id && companyOf(saved.view) === company,
  );
  const leaders = [...(withoutRepeats(others) as SavedGame<TableTypes>[]).map((saved) => saved.view), view]
    .filter((each) => each.isOver && !each.isEndedEarly)
    .map((each) => winnersOf(each).map(keyOf));
  if (leaders.length === 0) return null;
  const winners = leaders.filter((keys) => keys.length === 1).flat();
  const wins = view.seats
    .map((seat) => ({ name: seat.name, count: winners.filter((key) => key === keyOf(seat)).length }))
    .sort((a, b) => b.count - a.count)
    .map(({ name, count }) => `${name} ${count}`);
  const drawn = leaders.length - winners.length;
  return `Matches: ${wins.join(", ")}${drawn > 0 ? `, and ${drawn} drawn` : ""}`;
}
