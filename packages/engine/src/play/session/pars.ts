// Par is worked out once, when a game ends, and kept in its record. If the player left before it was
// ready, it is worked out the next time that the games are listed.

import { groupBy } from "../../core/collections.ts";
import type { Entries } from "../../saves/entry-cache.ts";
import { compareEntries, type GameEntry } from "../../saves/game-entry.ts";
import { Coach, startInlineWorker } from "./coach.ts";
import type { Job } from "./jobs.ts";
import type { Matches } from "./matches.ts";

/** So that a list of games is never held up for long. The rest wait for the next time. */
const MOST_TO_MEND = 5;

/** The work for the latest games that lack their par. */
export function missingPars(
  matches: Matches,
  games: readonly GameEntry[],
): { id: string; job: Job<"par"> }[] {
  // Some kinds of game never get a par, and one of each is enough to tell.
  const kindOf = ({ group, recordedStanding }: GameEntry): string => `${group} ${recordedStanding}`;
  const lacking = games.filter(({ isOver, par }) => isOver && par === null);
  const workOf = ({ id }: GameEntry): { id: string; job: Job<"par"> } | null => {
    const saved = matches.saves.load(id);
    const work = saved.ok ? matches.definitionOf(saved.value).parJob?.(saved.value.view) : null;
    return work?.isQuick ? { id, job: work.job } : null;
  };
  return [...groupBy(lacking, kindOf).values()]
    .filter(([first]) => workOf(first) !== null)
    .flat()
    .sort((a, b) => compareEntries(b, a))
    .slice(0, MOST_TO_MEND)
    .flatMap((entry) => workOf(entry) ?? []);
}

/** Stores each missing par, and calls `onStored` after each. */
export function mendPars(
  matches: Matches,
  games: readonly GameEntry[],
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
export function entriesWithPars(matches: Matches): Entries {
  const { saves } = matches;
  let isMended = false;
  const all = saves.entries();
  mendPars(matches, all.entries, new Coach(startInlineWorker), () => {
    isMended = true;
  });
  return isMended ? saves.entries() : all;
}
