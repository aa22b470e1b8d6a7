// Par is worked out once, when a game ends, and kept in its record. If the player left before it was
// ready, it is worked out the next time that the games are listed.

import { compareTimes } from "../../saves/record.ts";
import type { SavedGame } from "../../saves/saved-game.ts";
import { summaryOf } from "../../saves/saved-game.ts";
import type { Collection } from "../../saves/saved-games.ts";
import { Coach, startInlineWorker } from "./coach.ts";
import type { Job } from "./jobs.ts";
import type { Matches } from "./matches.ts";

/** Only the games that ended last can have been left like that. */
const MOST_TO_MEND = 5;

/** Version 1 gave every par in shots, so its games with a score have theirs worked out again. */
function needsParInPoints(saved: SavedGame): boolean {
  return saved.record.ended === null && saved.view.isOver && summaryOf(saved).measure === "score";
}

/** The work for each recent game that lacks its par. */
export function missingPars(
  matches: Matches,
  games: readonly SavedGame[],
): { id: string; job: Job<"par"> }[] {
  const recent = games
    .filter(({ record }) => record.ended !== null)
    .sort((a, b) => compareTimes(b.record, a.record))
    .slice(0, MOST_TO_MEND);
  return [...recent, ...games.filter(needsParInPoints)].flatMap((saved) => {
    const work = saved.par === null ? matches.definitionOf(saved).parJob?.(saved.view) : null;
    return work?.isQuick ? { id: saved.record.id, job: work.job } : [];
  });
}

/** Stores each missing par, and calls `onStored` after each. */
export function mendPars(
  matches: Matches,
  games: readonly SavedGame[],
  coach: Coach,
  onStored: () => void,
): void {
  for (const { id, job } of missingPars(matches, games)) {
    coach.ask(job, ({ answer }) => {
      if (!answer?.ok) return;
      matches.saves.annotate(id, { par: answer.value });
      onStored();
    });
  }
}

/** The same for a command, which can wait for the work. */
export function collectWithPars(matches: Matches): Collection {
  const { saves } = matches;
  let isMended = false;
  const collection = saves.collect();
  mendPars(matches, collection.games, new Coach(startInlineWorker), () => {
    isMended = true;
  });
  return isMended ? saves.collect() : collection;
}
