// The record of everyone who has played under a name.

import { groupBy } from "../core/collections.ts";
import { sum } from "../core/numbers.ts";
import { compareText } from "../core/phrases.ts";
import { tidy } from "../core/reading.ts";
import type { PlayerResult } from "../saves/definition.ts";

export interface PlayerStatistics {
  /** As it was last spelled. */
  readonly name: string;
  readonly isMachine: boolean;
  readonly matches: number;
  readonly matchesWon: number;
  readonly roundsWon: number;
}

/** Equal for names that differ only in case and spacing. */
export function nameKey(name: string): string {
  return tidy(name).replaceAll(" ", "");
}

/** `results` has the earliest first. Whoever has won most comes first. */
export function playerStatisticsOf(results: readonly PlayerResult[]): PlayerStatistics[] {
  const byPlayer = groupBy(results.toReversed(), ({ name, isMachine }) => `${isMachine} ${nameKey(name)}`);
  return [...byPlayer.values()]
    .map((own) => ({
      name: own[0].name,
      isMachine: own[0].isMachine,
      matches: own.length,
      matchesWon: own.filter(({ isWin }) => isWin).length,
      roundsWon: sum(own.map(({ roundsWon }) => roundsWon)),
    }))
    .sort((a, b) => b.matchesWon - a.matchesWon || b.roundsWon - a.roundsWon || compareText(a.name, b.name));
}
