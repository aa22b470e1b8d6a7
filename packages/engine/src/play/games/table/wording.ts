// What a table says while a match goes on.

import { counted, listOf } from "../../../core/phrases.ts";
import type { Seat } from "../../../core/seats.ts";
import type { Box } from "../../../dice/box.ts";
import { describeProspects } from "../../../dice/odds-wording.ts";
import type { TableView } from "../../../dice/table/game.ts";
import {
  type BoxPlace,
  placeOfBox,
  type SeatScores,
  scoreOfBox,
  scoresOf,
} from "../../../dice/table/scores.ts";
import { isBetweenBoxes, lastToMove, seatUp } from "../../../dice/table/turns.ts";
import type { Question } from "../../session/controller.ts";
import type { PendingJob } from "../../session/pending-job.ts";

export function introduceMatch({ box, seats, rounds }: TableView): string {
  return `${box.rules.title}: ${listOf(seats.map(({ name }) => name))}, ${counted(rounds, "round")}.`;
}

/** The moment after a box is over. */
export interface TurnEnd {
  readonly title: string;
  readonly text: string;
  /** The label of the `go-on` action. */
  readonly button: string;
}

export interface RunningScore {
  readonly label: string;
  readonly value: string;
}

export const END_QUESTION: Question = {
  title: "End the match now?",
  text: "Nobody wins the match, and you cannot go on with it later. The finished rounds still count.",
  details: [],
  ask: "End the match?",
  yes: "Yes, end the match",
  no: "Keep playing",
};

export function runningScores({ box, seats }: TableView, seat: Seat, { toBeat }: BoxPlace): RunningScore[] {
  const own = { label: `${seat.name} ${seat.isYou ? "have" : "has"}`, value: `${scoreOfBox(box)}` };
  if (toBeat === null) return [own];
  const label = toBeat.score === 0 ? "To tie" : "To beat";
  return [own, { label, value: `${toBeat.score}, by ${seats[toBeat.seat]?.name}` }];
}

/** Null unless the last box finished a round. */
function describeRoundWon(view: TableView): string | null {
  const round = view.played.length / view.seats.length;
  if (!Number.isInteger(round)) return null;
  const winners = scoresOf(view).filter(({ roundsWon }) => roundsWon.includes(round - 1));
  return `${listOf(winners.map((seat) => seat.name))} ${winners.length > 1 ? "shared" : "won"} round ${round}.`;
}

/** How the last box compares with those before it in its round; null if it was the first. */
function describeLead(view: TableView, score: number): string | null {
  const { toBeat } = placeOfBox(view, view.played.length - 1);
  if (toBeat === null) return null;
  if (score < toBeat.score) return "That is the lowest score of the round so far.";
  const leader = view.seats[toBeat.seat]?.name;
  return score === toBeat.score
    ? `That ties with ${leader}.`
    : `The lowest score is still ${toBeat.score}, by ${leader}.`;
}

export function describeTurnEnd(view: TableView, last: Box): TurnEnd {
  const { name } = lastToMove(view);
  const next = seatUp(view);
  const score = scoreOfBox(last);
  const why =
    last.roll === null
      ? "Every tile is down, so the score is 0."
      : `There is no move for ${listOf(last.roll)}.`;
  return {
    title: last.roll === null ? `${name} cleared the board!` : `${name} scored ${score}`,
    text: [why, describeRoundWon(view) ?? describeLead(view, score)].filter(Boolean).join(" "),
    button: `Start ${next.isYou ? "your" : `${next.name}'s`} turn`,
  };
}

export function describeScores({ name, scores, roundsWon, total }: SeatScores): string {
  return `${name}: ${scores.join(", ") || "no score yet"}; ${counted(roundsWon.length, "round")} won, total ${total}.`;
}

export function describeTarget({ seats }: TableView, { toBeat }: BoxPlace): string {
  if (toBeat === null) return "First to play: set a low score.";
  return `To ${toBeat.score === 0 ? "tie" : "beat"}: ${toBeat.score}, by ${seats[toBeat.seat]?.name}.`;
}

export function describeNews(view: TableView): string | null {
  if (view.isEndedEarly) return null;
  const { played, box } = view;
  const { name } = lastToMove(view);
  const last = played.at(-1);
  if (last === undefined || !isBetweenBoxes(view)) {
    const turn = box.turns.at(-1);
    return box.roll
      ? `${name} threw ${listOf(box.roll)}.`
      : turn
        ? `${name} took down ${listOf(turn.tiles)}.`
        : null;
  }
  const ending =
    last.roll === null
      ? `${name} cleared the board! Score 0.`
      : `${name} had no move for ${listOf(last.roll)}, and scored ${scoreOfBox(last)}.`;
  return [ending, describeRoundWon(view)].filter(Boolean).join(" ");
}

export function describeOutlook(
  { aim }: BoxPlace,
  seat: Seat,
  moves: PendingJob<"diceMoves">,
): string | null {
  if (moves.hasFailed) return moves.wait;
  const [best] = moves.answer ?? [];
  // The figures are for best play, which a novice's is not.
  if (best === undefined || seat.kind === "novice") return null;
  if (aim === undefined) return `Best play scores about ${Math.round(best.expectedScore)} from here.`;
  return `Chance to win the round with best play: ${describeProspects(best)}.`;
}
