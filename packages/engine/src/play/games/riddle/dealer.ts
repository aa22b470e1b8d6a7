import { mapResult } from "../../../core/result.ts";
import type { Field } from "../../../fireball/flight.ts";
import type { RiddleTypes } from "../../../fireball/game.ts";
import type { RiddleOrder } from "../../../fireball/riddles/deal.ts";
import { GRADES } from "../../../fireball/riddles/grades.ts";
import type { RiddlePuzzle } from "../../../fireball/state.ts";
import { boardSetupWords } from "../../../words/board-setup.ts";
import type { Daily, Deal, Dealer, SlowWork } from "../../session/dealer.ts";
import { parseRiddleOptions, type RiddleOptions } from "./options.ts";

const dealOf = (puzzle: RiddlePuzzle): Deal<RiddleTypes> => ({ puzzle });

function dealSlowly(order: RiddleOrder): SlowWork<Deal<RiddleTypes>> {
  return {
    job: { name: "riddle", view: order },
    text: boardSetupWords.makingRiddle({ grade: order.grade }),
    finish: dealOf,
  };
}

function dealAtRandom(order: RiddleOrder): SlowWork<Deal<RiddleTypes>> {
  return { ...dealSlowly(order), randomKind: `riddle-${order.grade}` };
}

export const RIDDLE_DEALER: Dealer<RiddleTypes, RiddleOptions> = {
  wantedBy: (options, today) =>
    mapResult(parseRiddleOptions(options, today), (request) => {
      if (request.kind === "daily") return { day: request.day };
      const { grade, seed } = request;
      if (seed !== undefined) return { deal: () => dealSlowly({ grade, seed }) };
      return {
        deal: (freshSeed) => dealAtRandom({ grade, seed: freshSeed }),
        accepts: (riddle) => options.grade === undefined || riddle.grade === grade,
      };
    }),
  dealLike: ({ grade }, seed) => dealAtRandom({ grade: grade ?? "medium", seed }),
  dealsAhead: true,
  dealDaily: (day) => ({
    job: { name: "dailyRiddle", view: day },
    text: boardSetupWords.openingDailyRiddle(),
    finish: dealOf,
  }),
  findDailyWithAnswer(game, puzzle, from) {
    if (game !== "fireball" && game !== "riddle") return null;
    const { size, posts } = puzzle as Field;
    if (!Object.values(GRADES).some((board) => board.size === size && board.postCount === posts.length))
      return null;
    return {
      job: { name: "dailyRiddleWith", view: { size, posts, from } },
      text: boardSetupWords.openingPuzzle(),
      finish: (daily: Daily<RiddlePuzzle> | null) => daily,
    };
  },
  showsAnswer: () => false,
};
