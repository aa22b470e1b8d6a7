// How the matches among the same players stand.

import type { GameTypes } from "../../core/game.ts";
import type { Seat } from "../../core/seats.ts";
import { nameKey } from "../../progress/players.ts";
import { withoutRepeats } from "../../saves/merge.ts";
import type { SavedGame } from "../../saves/saved-game.ts";
import type { Match } from "../session/match.ts";

interface SeatedTypes extends GameTypes {
  readonly view: { readonly isOver: boolean; readonly seats: readonly Seat[] };
}

const keyOf = ({ kind, name }: Seat): string => `${kind} ${nameKey(name)}`;

const companyOf = ({ seats }: SeatedTypes["view"]): string => JSON.stringify(seats.map(keyOf).sort());

function otherMatchesLike<Types extends SeatedTypes>(match: Match<Types>): Types["view"][] {
  const company = companyOf(match.store.view);
  const others = (match.finishedGames as readonly SavedGame<Types>[]).filter(
    ({ record, view }) => record.id !== match.id && companyOf(view) === company,
  );
  return (withoutRepeats(others) as SavedGame<Types>[]).map(({ view }) => view);
}

/** The tally is asked for after every move, and the other matches do not change meanwhile. */
const earlierLeaders = new WeakMap<object, string[][]>();

/**
 * Such as "Matches: Red 2, Blue 1", with this match in it once it is over. A shared first place is a win
 * for nobody. Null until these players, in any order, have played a match to its end.
 * `leadersOf` gives whoever came first, and nobody in a match that was not played to its end.
 */
export function tallyOf<Types extends SeatedTypes>(
  match: Match<Types>,
  label: string,
  leadersOf: (view: Types["view"]) => readonly Seat[],
): string | null {
  if (!match.isOwn) return null;
  const { view } = match.store;
  const leadersIn = (views: readonly Types["view"][]): string[][] =>
    views.map((each) => leadersOf(each).map(keyOf)).filter((keys) => keys.length > 0);
  const earlier = earlierLeaders.get(match) ?? leadersIn(otherMatchesLike(match));
  earlierLeaders.set(match, earlier);
  const leaders = [...earlier, ...leadersIn([view])];
  if (leaders.length === 0) return null;
  const winners = leaders.filter((keys) => keys.length === 1).flat();
  const wins = view.seats
    .map((seat) => ({ name: seat.name, count: winners.filter((key) => key === keyOf(seat)).length }))
    .sort((a, b) => b.count - a.count)
    .map(({ name, count }) => `${name} ${count}`);
  const drawn = leaders.length - winners.length;
  return `${label}: ${wins.join(", ")}${drawn > 0 ? `, and ${drawn} drawn` : ""}`;
}
