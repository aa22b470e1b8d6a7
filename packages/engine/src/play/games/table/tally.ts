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

function otherMatchesLike(match: TableMatch): TableView[] {
  const company = companyOf(match.store.view);
  const others = (match.finishedGames as readonly SavedGame<TableTypes>[]).filter(
    ({ record, view }) => record.id !== match.id && companyOf(view) === company,
  );
  return (withoutRepeats(others) as SavedGame<TableTypes>[]).map(({ view }) => view);
}

/** Who came first in each match that was played to its end. */
function winnersIn(views: readonly TableView[]): string[][] {
  return views.map((view) => winnersOf(view).map(keyOf)).filter((keys) => keys.length > 0);
}

/** The tally is asked for after every move, and the other matches do not change meanwhile. */
const earlierWinners = new WeakMap<TableMatch, string[][]>();

/**
 * Such as "Matches: Red 2, Blue 1", with this match in it once it is over. A shared first place is a win
 * for nobody. Null until these players, in any order, have played a match to its end.
 */
export function tallyOf(match: TableMatch): string | null {
  if (!match.isOwn) return null;
  const { view } = match.store;
  const earlier = earlierWinners.get(match) ?? winnersIn(otherMatchesLike(match));
  earlierWinners.set(match, earlier);
  const leaders = [...earlier, ...winnersIn([view])];
  if (leaders.length === 0) return null;
  const winners = leaders.filter((keys) => keys.length === 1).flat();
  const wins = view.seats
    .map((seat) => ({ name: seat.name, count: winners.filter((key) => key === keyOf(seat)).length }))
    .sort((a, b) => b.count - a.count)
    .map(({ name, count }) => `${name} ${count}`);
  const drawn = leaders.length - winners.length;
  return `Matches: ${wins.join(", ")}${drawn > 0 ? `, and ${drawn} drawn` : ""}`;
}
