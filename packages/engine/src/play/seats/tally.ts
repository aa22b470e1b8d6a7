// How the matches among the same players stand.

import type { GameTypes } from "../../core/game.ts";
import { playerKeysIn, type Seat, shownName } from "../../core/seats.ts";
import { thoseThatStand } from "../../saves/ranking.ts";
import { lineageOf } from "../../saves/record.ts";
import type { SavedGame } from "../../saves/saved-game.ts";
import { seatsFormWords } from "../../words/seats-form.ts";
import type { Match } from "../session/match.ts";

interface SeatedTypes extends GameTypes {
  readonly view: { readonly isOver: boolean; readonly seats: readonly Seat[] };
}

const keyOf = ({ kind, name }: Seat, { seats }: SeatedTypes["view"]): string =>
  `${kind} ${playerKeysIn([seats])(name)}`;

const companyOf = (view: SeatedTypes["view"]): string =>
  JSON.stringify(view.seats.map((seat) => keyOf(seat, view)).sort());

/** Who came first in each match that these players have played to its end, by the match's lineage. */
function storedLeaders<Types extends SeatedTypes>(
  match: Match<Types>,
  keysOf: (view: Types["view"]) => string[],
): Map<string, string[]> {
  const company = companyOf(match.store.view);
  const decided = (match.finishedGames as readonly SavedGame<Types>[]).filter(
    ({ view }) => companyOf(view) === company && keysOf(view).length > 0,
  );
  return new Map(
    (thoseThatStand(decided) as SavedGame<Types>[]).map(({ record, view }) => [
      lineageOf(record),
      keysOf(view),
    ]),
  );
}

/** The tally is asked for after every move, and the other matches do not change meanwhile. */
const earlierLeaders = new WeakMap<object, Map<string, string[]>>();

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
  const keysOf = (each: Types["view"]): string[] => leadersOf(each).map((seat) => keyOf(seat, each));
  const earlier = earlierLeaders.get(match) ?? storedLeaders(match, keysOf);
  earlierLeaders.set(match, earlier);
  const own = earlier.has(match.lineage) ? [] : keysOf(view);
  const leaders = [...earlier.values(), own].filter((keys) => keys.length > 0);
  if (leaders.length === 0) return null;
  const winners = leaders.filter((keys) => keys.length === 1).flat();
  const wins = view.seats
    .map((seat) => ({
      name: shownName(seat),
      wins: winners.filter((key) => key === keyOf(seat, view)).length,
    }))
    .sort((a, b) => b.wins - a.wins)
    .map((each) => seatsFormWords.winsOf(each))
    .join(", ");
  const drawn = leaders.length - winners.length;
  return drawn > 0
    ? seatsFormWords.tallyWithDraws({ label, wins, drawn })
    : seatsFormWords.tally({ label, wins });
}
