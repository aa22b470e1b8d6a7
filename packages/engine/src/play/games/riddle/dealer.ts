import { mapResult } from "../../../core/result.ts";
import type { RiddleTypes } from "../../../fireball/game.ts";
import { orderOfDay, type RiddleOrder } from "../../../fireball/riddles/deal.ts";
import { GRADES, gradeOfDay } from "../../../fireball/riddles/grades.ts";
import type { RiddlePuzzle } from "../../../fireball/state.ts";
import type { Dealer, Dealt } from "../../session/dealer.ts";
import { parseRiddleOptions, type RiddleOptions } from "./options.ts";

function dealSlowly(order: RiddleOrder): Dealt<RiddleTypes> {
  return {
    job: { name: "riddle", view: order },
    text: `Making your ${order.grade} riddle…`,
    finish: (puzzle: RiddlePuzzle) => ({ puzzle }),
  };
}

export const RIDDLE_DEALER: Dealer<RiddleTypes, RiddleOptions> = {
  wantedBy: (options, today) =>
    mapResult(parseRiddleOptions(options, today), (request) => {
      if (request.kind === "daily") return { day: request.day };
      const { grade, seed } = request;
      return {
        deal: (freshSeed) => dealSlowly({ grade, seed: seed ?? freshSeed }),
        ...(seed === undefined && {
          accepts: (riddle) => options.grade === undefined || riddle.grade === grade,
        }),
      };
    }),
  dealLike: ({ grade }, seed) => dealSlowly({ grade, seed }),
  dealDaily: (day) => dealSlowly(orderOfDay(day)),
  mayBeDaily: ({ grade, size }, day) => grade === gradeOfDay(day) && size === GRADES[grade].size,
  showsAnswer: () => false,
};
