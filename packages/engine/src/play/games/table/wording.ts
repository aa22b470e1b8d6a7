// What a table says while a match goes on.

import type { Seat } from "../../../core/seats.ts";
import { shownName, subjectOf } from "../../../core/seats.ts";
import type { Box } from "../../../dice/box.ts";
import { describeProspects } from "../../../dice/odds-wording.ts";
import { titleOfRules } from "../../../dice/rule-sets.ts";
import type { TableView } from "../../../dice/table/game.ts";
import {
  type BoxPlace,
  placeOfBox,
  type SeatScores,
  scoreOfBox,
  scoresOf,
} from "../../../dice/table/scores.ts";
import { isBetweenBoxes, lastToMove, seatUp } from "../../../dice/table/turns.ts";
import { punctuationWords } from "../../../words/punctuation.ts";
import { tableWords } from "../../../words/table.ts";
import type { Question } from "../../session/controller.ts";
import type { PendingJob } from "../../session/pending-job.ts";

export function introduceMatch({ box, seats, rounds }: TableView): string {
  return tableWords.introduction({ game: titleOfRules(box.rules), playerList: seats.map(shownName), rounds });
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

export function endQuestion(): Question {
  return {
    title: tableWords.endTitle(),
    text: tableWords.endText(),
    details: [],
    ask: tableWords.endAsk(),
    yes: tableWords.endYes(),
    no: tableWords.keepPlaying(),
  };
}

/** The lowest score of the round and whose it is, as a message takes them. */
function leadOf(
  { seats }: TableView,
  { score, seat }: NonNullable<BoxPlace["toBeat"]>,
): Parameters<typeof tableWords.scoreBy>[0] {
  return { ...subjectOf(seats[seat] as Seat), score: `${score}` };
}

export function runningScores(view: TableView, seat: Seat, { toBeat }: BoxPlace): RunningScore[] {
  const own = { label: tableWords.runningScore(subjectOf(seat)), value: `${scoreOfBox(view.box)}` };
  if (toBeat === null) return [own];
  const label = toBeat.score === 0 ? tableWords.toTie() : tableWords.toBeat();
  return [own, { label, value: tableWords.scoreBy(leadOf(view, toBeat)) }];
}

/** Null unless the last box finished a round. */
function describeRoundWon(view: TableView): string | null {
  const round = view.played.length / view.seats.length;
  if (!Number.isInteger(round)) return null;
  const winners = scoresOf(view).filter(({ roundsWon }) => roundsWon.includes(round - 1));
  const [first, second] = winners;
  if (first && !second) return tableWords.wonRound({ ...subjectOf(first), round });
  const isYou = winners.some((seat) => seat.isYou);
  return tableWords.sharedRound({ playerList: winners.map(shownName), isYou, round });
}

/** How the last box compares with those before it in its round; null if it was the first. */
function describeLead(view: TableView, score: number): string | null {
  const { toBeat } = placeOfBox(view, view.played.length - 1);
  if (toBeat === null) return null;
  if (score < toBeat.score) return tableWords.lowestSoFar();
  const lead = leadOf(view, toBeat);
  return score === toBeat.score ? tableWords.ties(lead) : tableWords.lowestIsStill(lead);
}

export function describeTurnEnd(view: TableView, last: Box): TurnEnd {
  const player = subjectOf(lastToMove(view));
  const score = scoreOfBox(last);
  const why = last.roll === null ? tableWords.everyTileDown() : tableWords.noMoveFor({ diceList: last.roll });
  return {
    title:
      last.roll === null
        ? tableWords.clearedTitle(player)
        : tableWords.scoredTitle({ ...player, score: `${score}` }),
    text: [why, describeRoundWon(view) ?? describeLead(view, score)].filter(Boolean).join(" "),
    button: tableWords.startTurn(subjectOf(seatUp(view))),
  };
}

export function describeScores(seat: SeatScores): string {
  const { scores, roundsWon, total } = seat;
  const name = shownName(seat);
  if (scores.length === 0) return tableWords.noScores({ name });
  return tableWords.scores({
    name,
    scores: scores.join(punctuationWords.comma()),
    rounds: roundsWon.length,
    total: `${total}`,
  });
}

export function describeTarget(view: TableView, { toBeat }: BoxPlace): string {
  if (toBeat === null) return tableWords.firstToPlay();
  const lead = leadOf(view, toBeat);
  return toBeat.score === 0 ? tableWords.targetToTie(lead) : tableWords.targetToBeat(lead);
}

export function describeNews(view: TableView): string | null {
  if (view.isEndedEarly) return null;
  const { played, box } = view;
  const player = subjectOf(lastToMove(view));
  const last = played.at(-1);
  if (last === undefined || !isBetweenBoxes(view)) {
    if (box.roll) return tableWords.threw({ ...player, diceList: box.roll });
    const turn = box.turns.at(-1);
    return turn ? tableWords.tookDown({ ...player, tileList: turn.tiles }) : null;
  }
  const ending =
    last.roll === null
      ? tableWords.cleared(player)
      : tableWords.stuck({ ...player, diceList: last.roll, score: `${scoreOfBox(last)}` });
  return [ending, describeRoundWon(view)].filter(Boolean).join(" ");
}

/** Who has cleared the board in this match; null if nobody has. */
export function describeClearings(view: TableView): string | null {
  const clearers = scoresOf(view).filter(({ scores }) => scores.includes(0));
  const [seat, second] = clearers.sort((a, b) => Number(b.isYou === true) - Number(a.isYou === true));
  if (seat === undefined) return null;
  if (second !== undefined) return tableWords.severalCleared({ playerList: clearers.map(shownName) });
  if (view.rounds === 1) return tableWords.clearedTitle(subjectOf(seat));
  const roundList = seat.scores.flatMap((score, round) => (score === 0 ? `${round + 1}` : []));
  return tableWords.clearedInRounds({ ...subjectOf(seat), roundList, count: roundList.length });
}

export function describeOutlook(seat: Seat, moves: PendingJob<"diceMoves">): string | null {
  if (moves.hasFailed) return moves.wait;
  const [best] = moves.answer ?? [];
  // The figures are for best play, which a novice's is not.
  if (best === undefined || seat.kind === "novice") return null;
  return tableWords.winChance({ chance: describeProspects(best) });
}
