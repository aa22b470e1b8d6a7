// What a share code leads to on this device.

import type { GameTypes } from "../core/game.ts";
import type { Result } from "../core/result.ts";
import { andThen, explained, mapResult, unwrap } from "../core/result.ts";
import { LONGEST_CODE, sealCode } from "../saves/code-bytes.ts";
import { dayAfter, dayBefore, localDay } from "../saves/days.ts";
import { findCodes } from "../saves/find-codes.ts";
import type { GameRecord } from "../saves/record.ts";
import type { SavedGame } from "../saves/saved-game.ts";
import { readForeignGame, replayRecord } from "../saves/saved-game.ts";
import type { SavedGames, StoredGame } from "../saves/saved-games.ts";
import type { SharedGame } from "../saves/share-code.ts";
import { readCode } from "../saves/share-code.ts";
import { sharedLogOf } from "../saves/sharing.ts";
import { kindOf } from "../saves/standing.ts";
import type { Question } from "./controller.ts";
import type { PlayDefinition } from "./definition.ts";
import type { AnyMatch } from "./games.ts";
import { definitionOf, GAMES } from "./games.ts";
import type { Match } from "./match.ts";
import type { Matches } from "./matches.ts";

/** A game that has been found and checked, and not opened yet. */
export interface Opening<Opened = AnyMatch> {
  /** To be asked first, if opening it would give away a puzzle that the player has not finished. */
  readonly question: Question | null;
  open(): Opened;
  /** The player's own game on the same puzzle, for when the answer is no. */
  decline(): Opened;
}

const RESULT_FIELDS = ["isWin", "figure", "hints", "isCounted", "story"];

function recordOf(matches: Matches, { game, puzzle, log, isPractice, daily, rival }: SharedGame): GameRecord {
  return matches.newRecord(game, puzzle, { log, daily, rival, standing: isPractice ? "typed" : "counted" });
}

function isDailyOf({ saves }: Matches, saved: SavedGame, day: string): boolean {
  const definition = definitionOf(saved);
  if (definition.mayBeDaily?.(saved.puzzle, day) === false) return false;
  const puzzle = saves.findDaily(definition.name, day)?.puzzle ?? definition.dailyPuzzle?.(day);
  return puzzle !== undefined && definition.notation.identify(puzzle) === saved.identity;
}

/** The date whose daily this puzzle is, if it is near enough to count. A friend may be a day ahead or behind. */
function nearDailyOf(matches: Matches, saved: SavedGame): string | null {
  const today = localDay(matches.now());
  const near = [today, dayAfter(today), dayBefore(today)];
  // The code's own date is the likeliest, and trying it first spares dealing the others.
  return (
    [...near.filter((day) => day === saved.record.daily), ...near].find((day) =>
      isDailyOf(matches, saved, day),
    ) ?? null
  );
}

/** The player's unfinished game on a puzzle, if it is more than practice. */
function unfinishedOn(saves: SavedGames, { definition, identity }: SavedGame): StoredGame | null {
  const own =
    saves.copiesOf(identity)[0] ??
    saves.findUnfinished(definition, (puzzle) => definition.notation.identify(puzzle) === identity);
  return own && !own.view.isOver && kindOf(own.standing) !== "practice" ? own : null;
}

/** The question to ask before showing a puzzle's answer, or some of its clues. Null if nothing is at stake. */
function spoilerQuestion(matches: Matches, saved: SavedGame, shows: "answer" | "clues"): Question | null {
  const { saves } = matches;
  if (saves.knowledgeOf(saved.record, saved.identity).hasSeenAnswer) return null;
  const isDaily = nearDailyOf(matches, saved) !== null;
  if (!isDaily && unfinishedOn(saves, saved) === null) return null;
  const puzzle = isDaily
    ? "a daily puzzle that you have not finished"
    : "a puzzle that you have not finished";
  const cost =
    shows === "answer" ? `be practice${isDaily ? ", and add nothing to your streak" : ""}` : "set no record";
  return {
    title: "This would spoil your puzzle",
    text: `This shows ${shows === "answer" ? "the answer" : "someone's moves"} for ${puzzle}. Your own game would then ${cost}.`,
    details: [],
    ask: "Look anyway?",
    yes: "Look anyway",
    no: "Play it first",
  };
}

function openPuzzle(matches: Matches, saved: SavedGame): Match {
  const { record, identity, puzzle } = saved;
  const definition = definitionOf(saved);
  const openDaily = (day: string): Match =>
    matches.daily(definition, day, () => definition.dailyPuzzle?.(day));
  const near = nearDailyOf(matches, saved);
  if (near !== null) return openDaily(near);
  const own =
    matches.saves.copiesOf(identity).find((copy) => copy.record.puzzle === record.puzzle) ??
    matches.saves.findUnfinished(
      definition,
      (other) => definition.notation.writePuzzle(other) === record.puzzle,
    );
  if (own) return matches.reopen(definition, own);
  // An older daily adds to no streak, and still belongs on the calendar.
  if (record.daily !== null && isDailyOf(matches, saved, record.daily)) return openDaily(record.daily);
  return matches.begin(definition, { puzzle, standing: record.standing });
}

/** The player's game that a spoiler would cost. */
function gameAtStake(matches: Matches, saved: SavedGame): Match {
  const own = nearDailyOf(matches, saved) === null ? unfinishedOn(matches.saves, saved) : null;
  return own ? matches.reopen(definitionOf(own), own) : openPuzzle(matches, saved);
}

/** For a game that an address deals with its answer showing, such as a tutorial. */
export function openingOfDeal<Types extends GameTypes>(
  matches: Matches,
  definition: PlayDefinition<Types>,
  puzzle: Types["puzzle"],
  open: () => AnyMatch,
): Opening {
  const record = matches.newRecord(definition.name, definition.notation.writePuzzle(puzzle));
  const saved = unwrap(replayRecord(definition, record));
  return {
    question: spoilerQuestion(matches, saved, "answer"),
    open,
    decline: () => gameAtStake(matches, saved) as AnyMatch,
  };
}

function openingOf(matches: Matches, saved: SavedGame): Opening<Match> {
  const { record, identity, view, puzzle } = saved;
  const definition = definitionOf(saved);
  const showsAll = view.isOver || definition.showsAnswer(puzzle);
  const decline = (): Match => gameAtStake(matches, saved);
  if (record.log.length === 0 && !showsAll) {
    const open = (): Match => {
      const match = openPuzzle(matches, saved);
      // A player who opens their own message has no friend to beat.
      const isOwnResult =
        JSON.stringify(record.rival, RESULT_FIELDS) === JSON.stringify(match.result, RESULT_FIELDS);
      if (record.rival !== null && !isOwnResult) match.annotate({ rival: record.rival });
      return match;
    };
    return { question: null, open, decline };
  }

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
  if (own !== undefined) return { question: null, open: () => matches.reopen(definition, own), decline };

  return {
    question: spoilerQuestion(matches, saved, showsAll ? "answer" : "clues"),
    decline,
    open() {
      if (showsAll) matches.saves.noteAnswerSeen(identity);
      // Someone else's finished game is for looking at, and joins no history.
      if (view.isOver) return matches.unsaved(definition, { ...record, daily: null });
      const standing = record.standing === "counted" ? "shared-moves" : record.standing;
      return matches.begin(definition, { puzzle, standing }, { log: record.log });
    },
  };
}

/** Finds the code in a message. Of several it takes the first with the fewest moves, which shows the least. */
export function findOpening(matches: Matches, message: string): Result<Opening & { readonly code: string }> {
  const codes = findCodes(message);
  if (!codes.ok) return codes;
  const read = codes.value.map((bytes) => ({ bytes, shared: readCode(GAMES, bytes) }));
  const movesIn = ({ shared }: (typeof read)[number]): number =>
    shared.ok ? shared.value.log.length : LONGEST_CODE;
  const { bytes, shared } = read.reduce((least, next) => (movesIn(next) < movesIn(least) ? next : least));
  const saved = andThen(shared, (game) =>
    explained("That code does not hold a legal game.", readForeignGame(GAMES, recordOf(matches, game))),
  );
  return mapResult(saved, (game) => ({
    ...(openingOf(matches, game) as Opening),
    code: unwrap(sealCode(bytes)),
  }));
}
