// What a player can pass on about a game.

import { movesThatStand } from "../core/log.ts";
import { unwrap } from "../core/result.ts";
import { describeGame } from "../progress/history.ts";
import type { GameDefinition } from "../saves/definition.ts";
import type { FriendResult } from "../saves/friends.ts";
import { compareResults, resultLineOf, sharedResultOf } from "../saves/results.ts";
import type { SavedGame } from "../saves/saved-game.ts";
import { summaryOf, writeEntry } from "../saves/saved-game.ts";
import { editorSharingWords } from "../words/editor-sharing.ts";
import { sharingWords } from "../words/sharing.ts";
import { replyToBeat } from "./exchange.ts";
import { writeCode } from "./share-code.ts";

/** A finished game, in words and signs that give nothing away. */
interface ResultCard {
  readonly title: string;
  readonly outcome: string;
  readonly picture: string;
}

export interface Sharing {
  /** What the message is, where that is more than a puzzle or a result on it. */
  readonly label?: string;
  /** Once the game is over, it also holds the result to beat. */
  readonly puzzleCode: string;
  /** Null before the first move, or if the game is too long for a code. */
  readonly gameCode: string | null;
  /** One line of result, the picture and how any exchange went; none while the game goes on. */
  readonly result: readonly string[];
  /** How the game ended, for the picture of a riddle. */
  readonly outcome?: string;
  /** Whether the friend has a win to beat, and has not played yet. */
  readonly isDare?: boolean;
  /** Anything else that the friend should be told. */
  readonly note: string | null;
}

/** The moves that stand, without the undoing and redoing on the way. */
export function sharedLogOf({ definition, log, isAssisted }: SavedGame): string[] {
  const moves = movesThatStand(definition.rules, log).map((move) => writeEntry(definition, move));
  return isAssisted ? ["assist", ...moves] : moves;
}

function resultCardOf(saved: SavedGame): ResultCard {
  const { title, outcome, tags } = describeGame(saved);
  const { kind } = summaryOf(saved);
  const heading =
    kind !== undefined && saved.record.daily !== null ? sharingWords.titleWithKind({ title, kind }) : title;
  const tellsHints = saved.hints > 0 || (saved.definition.isTimed && !saved.isAssisted);
  const hints = tellsHints ? [sharingWords.hintsTag({ hints: saved.hints })] : [];
  return {
    title: heading,
    outcome: [outcome, ...tags, ...hints].join(" · "),
    picture: resultLineOf(saved).picture,
  };
}

/** The verdict on an exchange and both results, said to the friend. */
function exchangeLinesOf({ definition, view }: SavedGame, own: FriendResult, theirs: FriendResult): string[] {
  const comparison = compareResults(definition, own, theirs);
  return [
    editorSharingWords.verdict({ winner: comparison === 0 ? "other" : comparison < 0 ? "sender" : "friend" }),
    editorSharingWords.meOnYours({ result: definition.describeResult(own, view).text }),
    editorSharingWords.youOnMine({ result: definition.describeResult(theirs, view).text }),
  ];
}

/** `replies` are the friends' results that the game was played against in an exchange. */
export function sharingOf(
  definitions: readonly GameDefinition[],
  saved: SavedGame,
  replies: readonly FriendResult[] = [],
): Sharing {
  const { definition, record, view } = saved;
  const { puzzle, note } = definition.forFriend(saved.puzzle);
  const wasTyped = record.standing === "typed" || record.standing === "practice";
  const shared = { ...record, rival: null, isPractice: wasTyped && definition.isTypedAlwaysPractice };
  const { isEndedEarly, hasNothingToBeat } = summaryOf(saved);
  const against = view.isOver ? replyToBeat(definition, replies) : undefined;
  const rival = against || (view.isOver && !isEndedEarly && !hasNothingToBeat) ? sharedResultOf(saved) : null;
  const exchange = rival && against ? exchangeLinesOf(saved, rival, against) : [];
  const log = sharedLogOf(saved);
  const gameCode = log.length > 0 ? writeCode(definitions, { ...shared, log }) : null;
  const card = view.isOver ? resultCardOf(saved) : undefined;
  return {
    puzzleCode: unwrap(
      writeCode(definitions, {
        ...shared,
        puzzle: definition.notation.writePuzzle(puzzle),
        log: [],
        rival,
        against,
      }),
    ),
    gameCode: gameCode?.ok ? gameCode.value : null,
    result: card ? [`Tinderbox: ${card.title} · ${card.outcome}`, card.picture, ...exchange] : [],
    outcome: card?.outcome,
    isDare: rival?.isWin && !against,
    note,
  };
}
