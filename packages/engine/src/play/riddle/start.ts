import { ok, unwrap } from "../../core/result.ts";
import type { RiddleTypes } from "../../fireball/game.ts";
import type { RiddleOrder } from "../../fireball/riddles/deal.ts";
import { orderOfDay } from "../../fireball/riddles/deal.ts";
import { riddleNotation } from "../../fireball/riddles/stored.ts";
import type { RiddlePuzzle } from "../../fireball/state.ts";
import type { StoredGame } from "../../saves/saved-games.ts";
import type { FireballMatch } from "../fireball/definition.ts";
import type { Matches, Resume } from "../matches.ts";
import { RIDDLE } from "./definition.ts";
import type { RiddleRequest } from "./options.ts";

/** A riddle that a worker has still to deal. */
export interface Dealing {
  readonly order: RiddleOrder;
  begin(riddle: RiddlePuzzle): FireballMatch;
}

/** A riddle that the player has already, or else one to deal. */
export type RiddleStart = { readonly match: FireballMatch } | { readonly dealing: Dealing };

function startDaily(matches: Matches, day: string, isFresh: boolean): RiddleStart {
  const begin = (riddle: RiddlePuzzle): FireballMatch => matches.daily(RIDDLE, day, () => riddle, isFresh);
  const played = matches.saves.findDaily(RIDDLE.name, day) as StoredGame<RiddleTypes> | null;
  return played === null ? { dealing: { order: orderOfDay(day), begin } } : { match: begin(played.puzzle) };
}

export function startRiddle(matches: Matches, request: RiddleRequest, resume: Resume): RiddleStart {
  if (request.kind === "daily") return startDaily(matches, request.day, resume === "never");
  const { grade, seed } = request;
  const isWanted = (riddle: RiddlePuzzle): boolean => resume !== "matching" || riddle.grade === grade;
  const unfinished =
    resume === "never" || seed !== undefined ? null : matches.saves.findUnfinished(RIDDLE, isWanted);
  if (unfinished !== null) return { match: matches.reopen(RIDDLE, unfinished) };

  function begin(puzzle: RiddlePuzzle): FireballMatch {
    const { writePuzzle } = riddleNotation;
    const isSame = (other: RiddlePuzzle): boolean => writePuzzle(other) === writePuzzle(puzzle);
    return unwrap(matches.resumeOrBegin(RIDDLE, resume === "never" ? null : isSame, () => ok({ puzzle })));
  }
  return { dealing: { order: { grade, seed: seed ?? matches.freshSeed() }, begin } };
}
