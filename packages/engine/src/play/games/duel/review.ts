import { isPerson } from "../../../core/seats.ts";
import type { SeatNumber } from "../../../fireball/duel/state.ts";
import { subjectCalled, YOU } from "../../../fireball/review/subject.ts";
import type { ReviewedGame } from "../../review/controller.ts";
import type { DuelMatch } from "./definition.ts";

/** One side of a finished duel, for a `ReviewController`. */
export function reviewOfSide(match: DuelMatch, seat: SeatNumber): ReviewedGame {
  const { seekers, seats, people } = match.store.view;
  const isReader = seats[seat].isYou || (people === 1 && isPerson(seats[seat]));
  return {
    store: { view: seekers[seat].board },
    pastViews: () => match.pastViews().map((view) => view.seekers[seat].board),
    subject: isReader ? YOU : subjectCalled(seats[seat].name),
  };
}
