// What the player stands to lose by being shown a puzzle's answer or its clues.

import { dayAfter, dayBefore, localDay } from "../../saves/days.ts";
import { exposureOf } from "../../saves/exposure.ts";
import type { StoredGame } from "../../saves/game-records.ts";
import type { SavedGame } from "../../saves/saved-game.ts";
import { kindOf } from "../../saves/standing.ts";
import { sharingWords } from "../../words/sharing.ts";
import type { Question } from "../session/controller.ts";
import type { Daily } from "../session/dealer.ts";
import type { PlayDefinition } from "../session/definition.ts";
import type { Matches } from "../session/matches.ts";
import { type Opening, opened } from "../session/opening.ts";

/** A puzzle that has been dealt or read from a code, and is not open yet. */
export interface Candidate extends SavedGame {
  readonly definition: PlayDefinition;
}

/**
 * Goes on with the daily that this puzzle is, if it is one: on the date that it claims, or on one near
 * enough to count, as a friend may be a day ahead or behind.
 */
export function withDailyOf(
  matches: Matches,
  { definition, record, identity }: Candidate,
  then: (daily: Daily | null) => Opening,
): Opening {
  const today = localDay(matches.now());
  const claimed = record.daily === null ? [] : [record.daily];
  const days = [...new Set([...claimed, today, dayAfter(today), dayBefore(today)])];
  function tryFrom(at: number): Opening {
    const day = days[at];
    if (day === undefined) return then(null);
    const compare = (daily: { readonly puzzle: unknown }): Opening =>
      definition.notation.identify(daily.puzzle) === identity
        ? then({ day, puzzle: daily.puzzle })
        : tryFrom(at + 1);
    const played = matches.saves.findDaily(definition.name, day);
    if (played !== null) return compare(played);
    const { dealer } = definition;
    if (dealer.dealDaily === undefined) return tryFrom(at + 1);
    return matches.afterDealing(dealer.dealDaily(day), compare);
  }
  return tryFrom(0);
}

/** Whether a date's puzzle can still add to the streak. */
export function canStillCount(matches: Matches, { day }: Daily): boolean {
  return day >= dayBefore(localDay(matches.now()));
}

/** A daily puzzle of any game. */
interface GameDaily extends Daily {
  readonly definition: PlayDefinition;
}

/** Goes on with a daily that can still count and has the same answer as a puzzle of any game, if there is one. */
export function withComingDaily(
  matches: Matches,
  game: string,
  puzzle: unknown,
  then: (daily: GameDaily | null) => Opening,
): Opening {
  const from = dayBefore(localDay(matches.now()));
  for (const definition of matches.definitions) {
    const search = definition.dealer.findDailyWithAnswer?.(game, puzzle, from);
    if (search) return matches.afterWork(search, (daily) => then(daily && { ...daily, definition }));
  }
  return then(null);
}

/** Whether a daily could still add to the streak, and could not once this puzzle's answer has been shown. */
function wouldBeSpoiled(matches: Matches, daily: GameDaily, shown: Candidate): boolean {
  const { notation, name } = daily.definition;
  // A day that was begun keeps its puzzle, which need not be the book's.
  const puzzle = matches.saves.findDaily(name, daily.day)?.puzzle ?? daily.puzzle;
  const identity = notation.identify(puzzle);
  const record = { ...shown.record, game: name, puzzle: notation.writePuzzle(puzzle), daily: daily.day };
  return (
    canStillCount(matches, daily) &&
    [identity, notation.identifyAnswer?.(puzzle)].includes(shown.identity) &&
    exposureOf(matches.saves, record, identity) !== "seen-answer"
  );
}

/** The player's unfinished game on a puzzle, if it is more than practice. */
function unfinishedOn({ saves }: Matches, { identity }: Candidate): StoredGame | null {
  const isAtStake = (own: StoredGame): boolean =>
    kindOf(saves.standingNow(own.record, own.identity, own.isAssisted)) !== "practice";
  return saves.unfinishedOn(identity).find(isAtStake) ?? null;
}

function questionOf(shows: "answer" | "clues", isDaily: boolean): Question {
  return {
    title: sharingWords.spoilerTitle(),
    text: shows === "answer" ? sharingWords.spoilsAnswer({ isDaily }) : sharingWords.spoilsMoves({ isDaily }),
    details: [],
    ask: sharingWords.askLookAnyway(),
    yes: sharingWords.lookAnyway(),
    no: sharingWords.playFirst(),
  };
}

/** Opens something that shows a puzzle's answer or its clues, after a question if a game is at stake. */
export function askIfSpoiling(
  matches: Matches,
  candidate: Candidate,
  shows: "answer" | "clues",
  open: (daily: Daily | null) => Opening,
): Opening {
  const { definition } = candidate;
  function ask(found: Daily | null, near: GameDaily | null): Opening {
    const daily = near && wouldBeSpoiled(matches, near, candidate) ? near : null;
    const own = unfinishedOn(matches, candidate);
    // Read again at the answer, since another window may have moved in the meantime.
    const playFirst = daily
      ? () => matches.daily(daily.definition, daily.day, () => daily.puzzle)
      : own && (() => matches.reopen(matches.definitionOf(own), unfinishedOn(matches, candidate) ?? own));
    if (playFirst === null) return open(found);
    return {
      kind: "question",
      question: questionOf(shows, daily !== null),
      answer: (isYes) => (isYes ? open(found) : opened(playFirst())),
    };
  }
  return withDailyOf(matches, candidate, (found) => {
    if (found !== null || shows === "clues") return ask(found, found && { ...found, definition });
    return withComingDaily(matches, definition.name, candidate.puzzle, (coming) => ask(null, coming));
  });
}
