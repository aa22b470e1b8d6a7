// Par is worked out once, when a game ends, and kept in its record. If the player left before it was
// ready, it is worked out the next time that the games are listed.

import { compareTimes } from "../../saves/record.ts";
import type { SavedGame } from "../../saves/saved-game.ts";
import type { Collection } from "../../saves/saved-games.ts";
import { Coach, startInlineWorker } from "./coach.ts";
import type { Job } from "./jobs.ts";
import type { Matches } from "./matches.ts";

/** So that a list of games is never held up for long. The rest wait for the next time. */
const MOST_TO_MEND = 5;

/** The work for the latest games that lack their par. */
export function missingPars(
  matches: Matches,
  games: readonly SavedGame[],
): { id: string; job: Job<"par"> }[] {
  return games
    .filter(({ view, par }) => view.isOver && par === null)
    .sort((a, b) => compareTimes(b.record, a.record))
    .flatMap((saved) => {
      const work = matches.definitionOf(saved).parJob?.(saved.view);
      return work?.isQuick ? { id: saved.record.id, job: work.job } : [];
    })
    .slice(0, MOST_TO_MEND);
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
