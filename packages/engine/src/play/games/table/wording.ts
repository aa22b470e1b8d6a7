// What a table says while a match goes on.

import { counted, listOf } from "../../../core/phrases.ts";
import { tidy } from "../../../core/reading.ts";
import { describeProspects, TIE_EXPLAINED } from "../../../dice/odds-wording.ts";
import type { TableView } from "../../../dice/table/game.ts";
import { type BoxPlace, type SeatScores, scoreOfBox, scoresOf } from "../../../dice/table/scores.ts";
import type { Seat } from "../../../dice/table/seats.ts";
import { isBetweenBoxes, lastToMove } from "../../../dice/table/turns.ts";
import type { PendingJob } from "../../session/pending-job.ts";

export function introduceMatch({ box, seats, rounds }: TableView): string {
  return `${box.rules.title}: ${listOf(seats.map(({ name }) => name))}, ${counted(rounds, "round")}.`;
}

export function describeWhoIsUp({ name }: Seat): string {
  return tidy(name) === "you" ? "Your turn" : `${name}'s turn`;
}

export function describeScores({ name, scores, roundsWon, total }: SeatScores): string {
  return `${name}: ${scores.join(", ") || "no score yet"}; ${counted(roundsWon.length, "round")} won, total ${total}.`;
}

export function describeTarget({ seats }: TableView, { toBeat }: BoxPlace): string {
  if (toBeat === null) return "First to play: set a low score.";
  return `To ${toBeat.score === 0 ? "tie" : "beat"}: ${toBeat.score}, by ${seats[toBeat.seat]?.name}.`;
}

export function describeNews(view: TableView): string | null {
  const { played, box, seats } = view;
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
  if (played.length % seats.length !== 0) return ending;
  const round = played.length / seats.length;
  const winners = scoresOf(view).filter(({ roundsWon }) => roundsWon.includes(round - 1));
  return `${ending} ${listOf(winners.map((seat) => seat.name))} ${winners.length > 1 ? "shared" : "won"} round ${round}.`;
}

export function describeOutlook(
  { aim }: BoxPlace,
  { kind }: Seat,
  moves: PendingJob<"diceMoves">,
): string | null {
  if (moves.hasFailed) return moves.wait;
  const [best] = moves.answer ?? [];
  // The figures are for best play, which a novice's is not.
  if (best === undefined || kind === "novice") return null;
  if (aim === undefined) return `Expected score with best play: ${best.expectedScore.toFixed(1)}.`;
  const play =
    kind === "computer" ? "The computer plays perfectly here. Its chance" : "With best play, the chance";
  return `${play} of winning the round${aim.kind === "beat" ? "" : " against a perfect reply"} is ${describeProspects(best)}. ${TIE_EXPLAINED}`;
}
