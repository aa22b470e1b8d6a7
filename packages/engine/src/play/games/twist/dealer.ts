import { mapResult } from "../../../core/result.ts";
import type { Field } from "../../../fireball/flight.ts";
import type { RiddleTypes } from "../../../fireball/game.ts";
import { positionOfRiddle } from "../../../fireball/riddles/riddle.ts";
import type { RiddlePuzzle } from "../../../fireball/state.ts";
import { kindOfTwists } from "../../../fireball/twists/names.ts";
import { type Twist, twistsOf } from "../../../fireball/twists/twists.ts";
import { boardSetupWords } from "../../../words/board-setup.ts";
import { twistsWords } from "../../../words/twists.ts";
import type { Daily, Deal, Dealer, SlowWork } from "../../session/dealer.ts";
import type { RiddleOptions } from "../riddle/options.ts";
import { parseTwistOptions } from "./options.ts";

const dealOf = (puzzle: RiddlePuzzle): Deal<RiddleTypes> => ({ puzzle });

export const twistsIn = (riddle: RiddlePuzzle): Twist[] => twistsOf(positionOfRiddle(riddle));

export const isTwistsBoard = ({ size, posts }: Field): boolean => size === 8 && posts.length === 5;

function dealSlowly(twists: readonly Twist[], seed: string): SlowWork<Deal<RiddleTypes>> {
  return { job: { name: "riddle", view: { twists, seed } }, text: twistsWords.making(), finish: dealOf };
}

function dealAtRandom(twists: readonly Twist[], seed: string): SlowWork<Deal<RiddleTypes>> {
  return { ...dealSlowly(twists, seed), randomKind: kindOfTwists(twists) };
}

export const TWIST_DEALER: Dealer<RiddleTypes, RiddleOptions> = {
  wantedBy: (options, today) =>
    mapResult(parseTwistOptions(options, today), (request) => {
      if (request.kind === "daily") return { day: request.day };
      const { twists, seed } = request;
      if (seed !== undefined) return { deal: () => dealSlowly(twists, seed) };
      return {
        deal: (freshSeed) => dealAtRandom(twists, freshSeed),
        accepts: (riddle) =>
          options.twist === undefined || kindOfTwists(twistsIn(riddle)) === kindOfTwists(twists),
      };
    }),
  dealLike: (riddle, seed) => dealAtRandom(twistsIn(riddle), seed),
  dealsAhead: true,
  dealDaily: (day) => ({
    job: { name: "dailyTwist", view: day },
    text: twistsWords.openingDaily(),
    finish: dealOf,
  }),
  findDailyWithAnswer(game, puzzle, from) {
    if ((game !== "fireball" && game !== "twist") || !isTwistsBoard(puzzle as Field)) return null;
    const { size, posts } = puzzle as Field;
    return {
      job: { name: "dailyTwistWith", view: { size, posts, from } },
      text: boardSetupWords.openingPuzzle(),
      finish: (daily: Daily<RiddlePuzzle> | null) => daily,
    };
  },
  showsAnswer: () => false,
};
