// What a share code leads to on this device.

import { andThen, explained, mapResult, type Result, unwrap } from "../../core/result.ts";
import { noteAnswerShown } from "../../saves/exposure.ts";
import { upgradeResult } from "../../saves/migrate-storage.ts";
import { noteSent } from "../../saves/replies.ts";
import { readForeignGame, type SavedGame } from "../../saves/saved-game.ts";
import { LONGEST_CODE, sealCode } from "../../sharing/code-bytes.ts";
import type { SentResults } from "../../sharing/code-sections.ts";
import { findCodes } from "../../sharing/find-codes.ts";
import { readCode, type SharedGame } from "../../sharing/share-code.ts";
import { sharedLogOf } from "../../sharing/sharing.ts";
import { codesWords } from "../../words/codes.ts";
import type { Daily } from "../session/dealer.ts";
import type { Match } from "../session/match.ts";
import type { Matches } from "../session/matches.ts";
import { type Opening, opened, refused } from "../session/opening.ts";
import { isOwnPuzzle, takeReturn } from "./exchange.ts";
import { askIfSpoiling, type Candidate, canStillCount, withDailyOf } from "./spoilers.ts";
import { verify } from "./verify.ts";

/** A code's game, and the results that came with it. */
type SharedCandidate = Candidate & SentResults;

/** A puzzle is a friend's if it comes with a reply to the player's, or if this device knew nothing of it. */
function noteIfSent({ saves }: Matches, candidate: SharedCandidate, isNew: boolean): void {
  const { record, identity, repliesTo } = candidate;
  const reply = repliesTo === undefined || isOwnPuzzle(saves, repliesTo) ? candidate.reply : undefined;
  const isSent = reply !== undefined || (isNew && saves.answers.on(identity) === null);
  if (isSent) noteSent(saves.friends, record, reply);
}

function openPuzzle(matches: Matches, candidate: SharedCandidate, daily: Daily | null): Match {
  const { definition, record, identity, puzzle } = candidate;
  const [dealt] = matches.saves.unfinished(
    (entry) => entry.game === record.game && entry.puzzle === record.puzzle && !entry.isDaily,
  );
  const own =
    matches.saves.copiesOf(identity).find((copy) => copy.record.puzzle === record.puzzle) ?? dealt ?? null;
  noteIfSent(matches, candidate, own === null && daily === null);
  // An older daily adds to no streak, and still belongs on the calendar.
  if (daily !== null && (canStillCount(matches, daily) || own === null || own.record.daily !== null))
    return matches.daily(definition, daily.day, () => daily.puzzle);
  return own
    ? matches.reopen(definition, own)
    : matches.begin(definition, { puzzle, standing: record.standing });
}

function openMoves(matches: Matches, candidate: Candidate, showsAll: boolean): Opening {
  const { definition, record, identity, view, puzzle } = candidate;
  const moves = record.log.filter((entry) => entry !== "assist");
  const holdsThem = (copy: SavedGame): boolean => {
    const own = sharedLogOf(copy).filter((entry) => entry !== "assist");
    return (
      copy.record.puzzle === record.puzzle &&
      copy.view.isOver === view.isOver &&
      moves.every((move, at) => move === own[at])
    );
  };
  const own = matches.saves.copiesOf(identity).find(holdsThem);
  if (own !== undefined) return opened(matches.reopen(definition, own));
  return askIfSpoiling(matches, candidate, showsAll ? "answer" : "clues", (daily) => {
    if (showsAll) noteAnswerShown(matches.saves, identity, { by: "link", daily: daily?.day });
    // Someone else's finished game is for looking at, and joins no history.
    if (view.isOver) return opened(matches.unsaved(definition, { ...record, daily: null }));
    const standing = record.standing === "counted" ? "shared-moves" : record.standing;
    return opened(matches.begin(definition, { puzzle, standing }, { log: record.log }));
  });
}

function openCandidate(matches: Matches, candidate: SharedCandidate): Opening {
  const { definition, record, view, puzzle, rival } = candidate;
  const showsAll = view.isOver || definition.dealer.showsAnswer(puzzle);
  if (record.log.length > 0 || showsAll) return openMoves(matches, candidate, showsAll);
  const ownGame = takeReturn(matches.saves, candidate);
  if (ownGame !== null) return opened(matches.reopen(definition, ownGame));
  return withDailyOf(matches, candidate, (daily) => {
    const match = openPuzzle(matches, candidate, daily);
    if (rival !== null) match.addFriend(rival);
    return opened(match);
  });
}

function replayShared(
  matches: Matches,
  { game, puzzle, log, isPractice, daily, rival, reply, repliesTo, against }: SharedGame,
): Result<SharedCandidate> {
  const record = matches.newRecord(game, puzzle, {
    log,
    daily,
    standing: isPractice ? "typed" : "counted",
  });
  return mapResult(
    explained(codesWords.codeIllegal(), readForeignGame(matches.definitions, record, verify)),
    (saved) => ({
      ...saved,
      rival: rival && upgradeResult(matches.saves, saved.identity, rival),
      reply,
      repliesTo,
      against,
      definition: matches.definitionOf(saved),
    }),
  );
}

/** Finds the code in a message. Of several it takes the first with the fewest moves, which shows the least. */
export function findCode(
  matches: Matches,
  message: string,
): Result<{ readonly code: string; readonly candidate: SharedCandidate }> {
  return andThen(findCodes(message), (codes) => {
    const read = codes.map((bytes) => ({ bytes, shared: readCode(matches.definitions, bytes) }));
    const movesIn = ({ shared }: (typeof read)[number]): number =>
      shared.ok ? shared.value.log.length : LONGEST_CODE;
    const { bytes, shared } = read.reduce((least, next) => (movesIn(next) < movesIn(least) ? next : least));
    return mapResult(
      andThen(shared, (game) => replayShared(matches, game)),
      (candidate) => ({ code: unwrap(sealCode(bytes)), candidate }),
    );
  });
}

export function openCode(matches: Matches, message: string): Opening {
  const found = findCode(matches, message);
  return found.ok ? openCandidate(matches, found.value.candidate) : refused(found);
}
