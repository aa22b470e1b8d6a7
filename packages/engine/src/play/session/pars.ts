// Par is worked out once, when a game ends, and kept in its record. If the player left before it was
// ready, it is worked out the next time that the games are listed.

import { compareTimes } from "../../saves/record.ts";
import type { SavedGame } from "../../saves/saved-game.ts";
import { summaryOf } from "../../saves/saved-game.ts";
import type { Collection, SavedGames } from "../../saves/saved-games.ts";
import { definitionOf } from "../games.ts";
import { Coach, startInlineWorker } from "./coach.ts";
import type { Job } from "./jobs.ts";

/** Only the games that ended last can have been left like that. */
const MOST_TO_MEND = 5;

/** Version 1 gave every par in shots, so its games with a score have theirs worked out again. */
function needsParInPoints(saved: SavedGame): boolean {
  return saved.record.ended === null && saved.view.isOver && summaryOf(saved).measure === "score";
}

/** The work for each recent game that lacks its par. */
export function missingPars(games: readonly SavedGame[]): { id: string; job: Job<"par"> }[] {
  const recent = games
    .filter(({ record }) => record.ended !== null)
    .sort((a, b) => compareTimes(b.record, a.record))
    .slice(0, MOST_TO_MEND);
  return [...recent, ...games.filter(needsParInPoints)].flatMap((saved) => {
    const work = saved.par === null ? definitionOf(saved).parJob?.(saved.view) : null;
    return work?.isQuick ? { id: saved.record.id, job: work.job } : [];
  });
}

/** Stores each missing par, and calls `onStored` after each. */
export function mendPars(
  saves: SavedGames,
  games: readonly SavedGame[],
  coach: Coach,
  onStored: () => void,
): void {
  for (const { id, job } of missingPars(games)) {
    coach.ask(job, ({ answer }) => {
      if (!answer?.ok) return;
      saves.annotate(id, { par: answer.value });
      onStored();
    });
  }
}

/** The same for a command, which can wait for the work. */
export function collectWithPars(saves: SavedGames): Collection {
  let isMended = false;
  const collection = saves.collect();
  mendPars(saves, collection.games, new Coach(startInlineWorker), () => {
    isMended = true;
  });
  return isMended ? saves.collect() : collection;
}
