import { isCalledYou, isPerson } from "../../../core/seats.ts";
import type { SeatNumber } from "../../../fireball/duel/state.ts";
import { seekerCalled, YOU } from "../../../fireball/review/seeker.ts";
import type { ReviewedGame } from "../../review/controller.ts";
import type { DuelMatch } from "./definition.ts";

/** One side of a finished duel, for a `ReviewController`. */
export function reviewOfSide(match: DuelMatch, seat: SeatNumber): ReviewedGame {
  const { searches, seats, people } = match.store.view;
  const isReader = isCalledYou(seats[seat]) || (people === 1 && isPerson(seats[seat]));
  return {
    store: { view: searches[seat].board },
    pastViews: () => match.pastViews().map((view) => view.searches[seat].board),
    seeker: isReader ? YOU : seekerCalled(seats[seat].name),
  };
}
