// Codes for puzzles that nobody has played yet: those that the editor makes, and those that `generate` prints.

import { unwrap } from "../../core/result.ts";
import type { Field } from "../../fireball/flight.ts";
import { fireballNotation } from "../../fireball/notation.ts";
import { riddleNotation } from "../../fireball/riddles/notation.ts";
import type { RiddlePuzzle } from "../../fireball/state.ts";
import type { SavedGames } from "../../saves/saved-games.ts";
import { writeCode } from "../../sharing/share-code.ts";
import type { Sharing } from "../../sharing/sharing.ts";
import { FIREBALL } from "../games/fireball/definition.ts";
import { RIDDLE } from "../games/riddle/definition.ts";
import { GAMES } from "../games.ts";

/** A code for someone to play a layout. It promises one answer if that is true. */
export function sharingOfLayout(field: Field, shotLimit: number | null): Sharing {
  const { puzzle, note } = FIREBALL.forFriend({ ...field, shotLimit, isFair: false, kind: "standard" });
  const shared = {
    game: FIREBALL.name,
    puzzle: fireballNotation.writePuzzle(puzzle),
    log: [],
    isPractice: false,
    daily: null,
    rival: null,
  };
  return { puzzleCode: unwrap(writeCode(GAMES, shared)), gameCode: null, result: [], note };
}

/** The same for a layout that the player has made, and so can only practise on. */
export function shareOwnLayout(saves: SavedGames, field: Field, shotLimit: number | null): Sharing {
  saves.noteAnswerMade(fireballNotation.identify({ ...field, shotLimit, isFair: false, kind: "standard" }));
  return sharingOfLayout(field, shotLimit);
}

export function sharingOfRiddle(riddle: RiddlePuzzle, daily: string | null = null): Sharing {
  const shared = {
    game: RIDDLE.name,
    puzzle: riddleNotation.writePuzzle(riddle),
    log: [],
    isPractice: false,
    daily,
    rival: null,
  };
  return { puzzleCode: unwrap(writeCode(GAMES, shared)), gameCode: null, result: [], note: null };
}

/** The same for a riddle that the player has made, and so can only practise on. */
export function shareOwnRiddle(saves: SavedGames, riddle: RiddlePuzzle): Sharing {
  saves.noteAnswerMade(fireballNotation.identify(riddle));
  return sharingOfRiddle(riddle);
}
