// The record of everyone who has played under a name.

import { groupBy } from "../core/collections.ts";
import { sum } from "../core/numbers.ts";
import { compareText } from "../core/phrases.ts";
import { playerKeysIn } from "../core/seats.ts";
import type { PlayerResult } from "../saves/definition.ts";

export interface PlayerStatistics {
  /** As it was last spelled. */
  readonly name: string;
  readonly isMachine: boolean;
  readonly isYou?: true;
  readonly matches: number;
  readonly matchesWon: number;
  readonly roundsWon: number;
}

/** `matches` has the earliest first. Whoever has won most comes first. */
export function playerStatisticsOf(matches: readonly (readonly PlayerResult[])[]): PlayerStatistics[] {
  const keyOf = playerKeysIn(matches);
  const byPlayer = groupBy(
    matches.flat().toReversed(),
    ({ name, isMachine }) => `${isMachine} ${keyOf(name)}`,
  );
  return [...byPlayer.values()]
    .map((own) => ({
      name: own[0].name,
      isMachine: own[0].isMachine,
      isYou: own[0].isYou,
      matches: own.length,
      matchesWon: own.filter(({ isWin }) => isWin).length,
      roundsWon: sum(own.map(({ roundsWon }) => roundsWon)),
    }))
    .sort((a, b) => b.matchesWon - a.matchesWon || b.roundsWon - a.roundsWon || compareText(a.name, b.name));
}
