// How the matches among the same players stand.

import type { GameTypes } from "../../core/game.ts";
import { companyOf, type Seat, seatKeysOf, shownName } from "../../core/seats.ts";
import { hashOf } from "../../saves/hash.ts";
import { thoseThatStand } from "../../saves/ranking.ts";
import { punctuationWords } from "../../words/punctuation.ts";
import { seatsFormWords } from "../../words/seats-form.ts";
import type { Match } from "../session/match.ts";

interface SeatedTypes extends GameTypes {
  readonly view: { readonly isOver: boolean; readonly seats: readonly Seat[] };
}

/** Who came first in each match that these players have played to its end, by the hash of the match's lineage. */
function storedLeaders<Types extends SeatedTypes>(match: Match<Types>): Map<string, readonly string[]> {
  const company = hashOf(companyOf(match.store.view.seats));
  const decided = match.finishedGames.filter((entry) => entry.company === company);
  return new Map(thoseThatStand(decided).map(({ lineage, leaders }) => [lineage, leaders ?? []]));
}

/** The tally is asked for after every move, and the other matches do not change meanwhile. */
const earlierLeaders = new WeakMap<object, Map<string, readonly string[]>>();

/**
 * Such as "Matches: Red 2, Blue 1", with this match in it once it is over. A shared first place is a win
 * for nobody. Null until these players, in any order, have played a match to its end.
 */
export function tallyOf<Types extends SeatedTypes>(match: Match<Types>, label: string): string | null {
  if (!match.isOwn) return null;
  const { view } = match.store;
  const keyOf = seatKeysOf(view.seats);
  const earlier = earlierLeaders.get(match) ?? storedLeaders(match);
  earlierLeaders.set(match, earlier);
  const isNew = view.isOver && !earlier.has(hashOf(match.lineage));
  const own =
    (isNew && match.definition.summarise({ view, hints: 0, par: null }).placing?.leaders.map(keyOf)) || [];
  const leaders = [...earlier.values(), own].filter((keys) => keys.length > 0);
  if (leaders.length === 0) return null;
  const winners = leaders.filter((keys) => keys.length === 1).flat();
  const isNumbered = view.seats.some((seat) => /\d$/.test(shownName(seat)));
  const wins = view.seats
    .map((seat) => ({
      name: shownName(seat),
      wins: winners.filter((key) => key === keyOf(seat)).length,
    }))
    .sort((a, b) => b.wins - a.wins)
    .map((each) => (isNumbered ? seatsFormWords.winsOfNumbered(each) : seatsFormWords.winsOf(each)))
    .join(punctuationWords.comma());
  const drawn = leaders.length - winners.length;
  return drawn > 0
    ? seatsFormWords.tallyWithDraws({ label, wins, drawn })
    : seatsFormWords.tally({ label, wins });
}
