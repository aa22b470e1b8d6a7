// Version 2 let any game on the same posts spoil a daily. This finds the days that were lost only to that.

import { groupBy } from "../core/collections.ts";
import { answerOf, isToldAnswer, type SavedGame } from "./saved-game.ts";

function isSuspect({ record }: SavedGame): boolean {
  const isFromBefore = record.seconds === null;
  return isFromBefore && record.daily !== null && ["seen-answer", "other-copy"].includes(record.standing);
}

/** `isNoted` says whether a link or the editor has shown a game's answer. */
export function wronglySpoiled<Game extends SavedGame>(
  games: readonly Game[],
  isNoted: (game: Game) => boolean,
): Game[] {
  const suspects = games.filter(isSuspect);
  if (suspects.length === 0) return [];
  const byAnswer = groupBy(games, answerOf);
  return suspects.filter((daily) => {
    const { ended, standing } = daily.record;
    const earlier = (byAnswer.get(answerOf(daily)) ?? []).filter(
      (other) => other !== daily && (ended === null || other.record.started < ended),
    );
    const spoilsStill = ({ record }: Game): boolean =>
      record.daily === daily.record.daily || isToldAnswer(record) || record.standing === "shared-moves";
    const explainsIt = ({ view, log }: Game): boolean =>
      standing === "seen-answer" ? view.isOver : log.length > 0;
    return earlier.some(explainsIt) && !earlier.some(spoilsStill) && !isNoted(daily);
  });
}
