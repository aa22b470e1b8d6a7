import { range, sum } from "../../../core/numbers.ts";
import { describeTurnOver, describeWhoIsUp, shownName } from "../../../core/seats.ts";
import { viewBox } from "../../../dice/box.ts";
import type { Tiles } from "../../../dice/moves.ts";
import { titleOfRules } from "../../../dice/rule-sets.ts";
import type { BoxReview } from "../../../dice/table/review.ts";
import { placeOfBox, type SeatScores, scoresOf, winnersOf } from "../../../dice/table/scores.ts";
import { isBetweenBoxes, isMachineUp, isUntouched, seatUp } from "../../../dice/table/turns.ts";
import { describeWinner } from "../../../dice/table/wording.ts";
import { describeDiceGoal } from "../../../dice/wording.ts";
import { tableWords } from "../../../words/table.ts";
import { HOW_TO_PLAY } from "../../course/how-to-play.ts";
import { tallyOf } from "../../seats/tally.ts";
import type { Contest } from "../../session/match.ts";
import type { CoachScene, PendingJob } from "../../session/pending-job.ts";
import type { Interlude } from "../../session/turns.ts";
import { type BoxScene, boxScene } from "../dice/box-scene.ts";
import { type DiceHintScene, diceHintScene } from "../dice/coach-scenes.ts";
import type { TableMatch } from "./definition.ts";
import {
  describeClearings,
  describeNews,
  describeOutlook,
  describeScores,
  describeTarget,
  describeTurnEnd,
  introduceMatch,
  type RunningScore,
  runningScores,
  type TurnEnd,
} from "./wording.ts";

export interface ScoreRow extends SeatScores {
  readonly isUp: boolean;
  readonly isWinner: boolean;
  /** The whole row as a sentence. */
  readonly text: string;
}

export interface TableScene {
  readonly title: string;
  /** The game, the players and the number of rounds, in a sentence. */
  readonly introduction: string;
  readonly goal: string;
  readonly howToPlay: string;
  readonly isResumed: boolean;
  readonly isOver: boolean;
  /** Every round of the match, from 0. */
  readonly rounds: readonly number[];
  readonly boxesPlayed: number;
  /** Whether the box in play is the first of its round. */
  readonly isFirstBox: boolean;
  /** The throws and removals that stand. */
  readonly movesMade: number;
  /** Such as "Round 2 of 3". */
  readonly round: string;
  /** Whose turn it is or has just ended or, at the end, who won. */
  readonly headline: string;
  /** What the seat must beat. */
  readonly target: string | null;
  /** Its running score, and the score to beat if there is one. Empty while nobody is up. */
  readonly scores: readonly RunningScore[];
  /** While it is there, `box` is the one that has ended, and nothing can be played until `go-on`. */
  readonly turnEnd: TurnEnd | null;
  /** The matches won among these players, such as "Matches: Red 2, Blue 1". */
  readonly tally: string | null;
  /** Its chance where that is exact, and otherwise its expected score. Null unless it is wanted and known. */
  readonly outlook: string | null;
  /** Once the match is over, who cleared the board in it. */
  readonly clearings: string | null;
  /** What has just happened. */
  readonly news: string | null;
  /** A box that is over stays on the table for the turn's end, and at the end of the match. */
  readonly box: BoxScene;
  readonly rows: readonly ScoreRow[];
  readonly hint: DiceHintScene | null;
  readonly review: readonly BoxReview[] | null;
  /** What to show in place of a review that was asked for. */
  readonly reviewWait: CoachScene | null;
  readonly contest: Contest | null;
  readonly whyNotCounted: string | null;
  /** Also at a turn's end, if a machine is next. */
  readonly isMachineUp: boolean;
  /** While a computer cannot find its move. Its button sends `step`. */
  readonly stall: Interlude | null;
  readonly can: Readonly<Record<"play" | "undo" | "redo" | "review" | "end", boolean>>;
}

export interface TableSceneParts {
  readonly match: TableMatch;
  readonly picked: Tiles;
  readonly moves: PendingJob<"diceMoves">;
  readonly showsHint: boolean;
  readonly showsChances: boolean;
  readonly isTurnEnd: boolean;
  readonly stall: Interlude | null;
  readonly review: PendingJob<"tableReview">;
}

export function tableScene(parts: TableSceneParts): TableScene {
  const { match, picked, moves, showsHint, showsChances, isTurnEnd, stall, review } = parts;
  const { view, canUndo, canRedo } = match.store.getSnapshot();
  const { isOver, played } = view;
  const last = isTurnEnd || (isOver && isBetweenBoxes(view)) ? played.at(-1) : undefined;
  const shownNumber = played.length - Number(last !== undefined);
  const place = placeOfBox(view, shownNumber);
  const seat = seatUp(view, shownNumber);
  const winners = winnersOf(view).map(({ name }) => name);
  const isInPlay = !isOver && !isTurnEnd;
  const canPlay = isInPlay && !isMachineUp(view);
  // A move that ended a box is final.
  const canTakeBack = canPlay && canUndo && !isUntouched(view.box);
  const shown = last ? boxScene(viewBox(last)) : boxScene(view.box, picked);

  return {
    title: titleOfRules(view.box.rules),
    introduction: introduceMatch(view),
    goal: describeDiceGoal(view.box.rules),
    howToPlay: HOW_TO_PLAY.table,
    isResumed: match.isResumed,
    isOver,
    rounds: range(0, view.rounds - 1),
    boxesPlayed: played.length,
    isFirstBox: placeOfBox(view).toBeat === null,
    movesMade: sum([...played, view.box].map(({ turns, roll }) => 2 * turns.length + Number(roll !== null))),
    round: tableWords.round({ round: place.round + 1, rounds: view.rounds }),
    headline: isOver ? describeWinner(view) : (isTurnEnd ? describeTurnOver : describeWhoIsUp)(seat),
    target: isInPlay ? describeTarget(view, place) : null,
    scores: isInPlay ? runningScores(view, seat, place) : [],
    turnEnd: isTurnEnd && last ? describeTurnEnd(view, last) : null,
    tally: tallyOf(match, tableWords.matches()),
    // Shown after a move that can still be undone, it would let a player try out each move for free.
    outlook: showsChances && isInPlay && !canTakeBack ? describeOutlook(seat, moves) : null,
    clearings: isOver ? describeClearings(view) : null,
    news: isInPlay && isUntouched(view.box) ? null : describeNews(view),
    box: {
      ...shown,
      turn: shownNumber * view.box.rules.tileCount + shown.turn,
      ...(!canPlay && { offers: [], task: null, isPicking: false }),
    },
    rows: scoresOf(view).map((row, at) => ({
      ...row,
      name: shownName(row),
      isUp: !isOver && at === place.seat,
      isWinner: winners.includes(row.name),
      text: describeScores(row),
    })),
    hint: showsHint ? diceHintScene(moves) : null,
    review: review.answer,
    reviewWait: review.waitScene,
    contest: match.contest,
    whyNotCounted: match.whyNotCounted,
    isMachineUp: isMachineUp(view),
    stall,
    can: {
      play: canPlay,
      undo: canTakeBack,
      redo: canPlay && canRedo,
      end: !isOver,
      review: isOver && played.some((_, box) => seatUp(view, box).kind === "person"),
    },
  };
}
