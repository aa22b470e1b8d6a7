// Codes for puzzles that nobody has played yet: those that the editor makes, and those that `generate` prints.

import { unwrap } from "../../core/result.ts";
import { fireballNotation } from "../../fireball/notation.ts";
import type { HiddenField } from "../../fireball/post-count.ts";
import type { RiddlePuzzle } from "../../fireball/state.ts";
import { noteAnswerShown } from "../../saves/exposure.ts";
import { noteOwnReply } from "../../saves/replies.ts";
import type { SavedGames } from "../../saves/saved-games.ts";
import { type SharedGame, writeCode } from "../../sharing/share-code.ts";
import type { Sharing } from "../../sharing/sharing.ts";
import { editorSharingWords } from "../../words/editor-sharing.ts";
import { FIREBALL } from "../games/fireball/definition.ts";
import { gameOfRiddle } from "../games/twist/definition.ts";
import { GAMES } from "../games.ts";
import type { Reply } from "./hide-back.ts";

function unplayed(game: string, puzzle: string, daily: string | null = null): SharedGame {
  return { game, puzzle, log: [], isPractice: false, daily, rival: null };
}

/** A layout as someone else should get it. It promises one answer if that is true. */
function forFriend(
  field: HiddenField,
  shotLimit: number | null,
): { shared: SharedGame; note: string | null } {
  const { puzzle, note } = FIREBALL.forFriend({ ...field, shotLimit, isFair: false, kind: "standard" });
  return { shared: unplayed(FIREBALL.name, fireballNotation.writePuzzle(puzzle)), note };
}

function sharingOfPuzzle(shared: SharedGame, note: string | null): Sharing {
  return { puzzleCode: unwrap(writeCode(GAMES, shared)), gameCode: null, result: [], note };
}

export function sharingOfLayout(field: HiddenField, shotLimit: number | null): Sharing {
  const { shared, note } = forFriend(field, shotLimit);
  return sharingOfPuzzle(shared, note);
}

/** The same for a layout that the player has made, and so can only practise on. */
export function shareOwnLayout(
  saves: SavedGames,
  field: HiddenField,
  shotLimit: number | null,
  reply?: Reply,
): Sharing {
  noteAnswerShown(
    saves,
    fireballNotation.identify({ ...field, shotLimit, isFair: false, kind: "standard" }),
    { by: "editor" },
  );
  const { shared, note } = forFriend(field, shotLimit);
  if (reply === undefined) return sharingOfPuzzle(shared, note);
  noteOwnReply(saves.friends, shared, reply.result);
  return {
    ...sharingOfPuzzle({ ...shared, reply: reply.result, repliesTo: reply.repliesTo }, note),
    label: editorSharingWords.replyLabel(),
    result: reply.lines,
  };
}

export function sharingOfRiddle(riddle: RiddlePuzzle, daily: string | null = null): Sharing {
  const { name, notation } = gameOfRiddle(riddle);
  return sharingOfPuzzle(unplayed(name, notation.writePuzzle(riddle), daily), null);
}

/** The maker of a riddle knows its answer, and so can only practise on it. */
export function noteOwnRiddle(saves: SavedGames, riddle: RiddlePuzzle): void {
  noteAnswerShown(saves, fireballNotation.identify(riddle), { by: "editor" });
}
