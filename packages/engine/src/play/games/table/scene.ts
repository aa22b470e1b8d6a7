import { range, sum } from "../../../core/numbers.ts";
import { viewBox } from "../../../dice/box.ts";
import type { Tiles } from "../../../dice/moves.ts";
import type { TableView } from "../../../dice/table/game.ts";
import type { BoxReview } from "../../../dice/table/review.ts";
import { leadersOf, placeOfBox, type SeatScores, scoresOf } from "../../../dice/table/scores.ts";
import { isBetweenBoxes, isMachineUp, isUntouched, lastToMove, seatUp } from "../../../dice/table/turns.ts";
import { describeWinner } from "../../../dice/table/wording.ts";
import { describeDiceGoal } from "../../../dice/wording.ts";
import { HOW_TO_PLAY } from "../../course/how-to-play.ts";
import type { Contest } from "../../session/match.ts";
import type { CoachScene, PendingJob } from "../../session/pending-job.ts";
import { type BoxScene, boxScene } from "../dice/box-scene.ts";
import { type DiceHintScene, diceHintScene, waitScene } from "../dice/coach-scenes.ts";
import type { TableMatch } from "./definition.ts";
import {
  describeNews,
  describeOutlook,
  describeScores,
  describeTarget,
  describeWhoIsUp,
  introduceMatch,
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
  /** Whose turn it is or, at the end, who won. */
  readonly headline: string;
  /** What the seat must beat. */
  readonly target: string | null;
  /** Its chance where that is exact, and otherwise its expected score. Null until it is known. */
  readonly outlook: string | null;
  /** What has just happened. */
  readonly news: string | null;
  /** A box that is over stays on the table until the next throw. */
  readonly box: BoxScene;
  readonly rows: readonly ScoreRow[];
  readonly hint: DiceHintScene | null;
  readonly review: readonly BoxReview[] | null;
  /** What to show in place of a review that was asked for. */
  readonly reviewWait: CoachScene | null;
  readonly contest: Contest | null;
  readonly whyNotCounted: string | null;
  readonly isMachineUp: boolean;
  /** The milliseconds that an app waits before a machine's next move; null if no machine is up. */
  readonly pause: number | null;
  readonly can: Readonly<Record<"play" | "undo" | "redo" | "review", boolean>>;
}

export interface TableSceneParts {
  readonly match: TableMatch;
  readonly picked: Tiles;
  readonly moves: PendingJob<"diceMoves">;
  readonly showsHint: boolean;
  readonly review: PendingJob<"tableReview">;
}

/** Long enough to follow, and longer while the box before is still on the table. */
function pauseOf(view: TableView): number | null {
  if (!isMachineUp(view)) return null;
  return isUntouched(view.box) ? 2200 : 1000;
}

export function tableScene({ match, picked, moves, showsHint, review }: TableSceneParts): TableScene {
  const { view, canUndo, canRedo } = match.store.getSnapshot();
  const { isOver, seats, played } = view;
  const place = placeOfBox(view);
  const seat = seatUp(view);
  const all = scoresOf(view);
  const winners = isOver ? leadersOf(all) : [];
  const canPlay = !isOver && !isMachineUp(view);
  const canTakeBack = canUndo && lastToMove(view).kind === "person";
  const live = boxScene(view.box, picked);
  const last = isBetweenBoxes(view) ? played.at(-1) : undefined;
  const shown = last ? { ...boxScene(viewBox(last)), offers: live.offers, step: live.step } : live;
  const shownNumber = played.length - Number(last !== undefined);

  return {
    title: view.box.rules.title,
    introduction: introduceMatch(view),
    goal: describeDiceGoal(view.box.rules),
    howToPlay: HOW_TO_PLAY.table,
    isResumed: match.isResumed,
    isOver,
    rounds: range(0, view.rounds - 1),
    boxesPlayed: played.length,
    isFirstBox: place.toBeat === null,
    movesMade: sum([...played, view.box].map(({ turns, roll }) => 2 * turns.length + Number(roll !== null))),
    round: `Round ${Math.min(place.round + 1, view.rounds)} of ${view.rounds}`,
    headline: isOver ? describeWinner(view) : describeWhoIsUp(seat),
    target: isOver ? null : describeTarget(view, place),
    // Shown after a move that can still be undone, it would let a player try out each move for free.
    outlook: isOver || canTakeBack ? null : describeOutlook(place, seat, moves),
    news: describeNews(view),
    box: {
      ...shown,
      turn: shownNumber * view.box.rules.tileCount + shown.turn,
      ...(!canPlay && { offers: [], task: null, isPicking: false }),
      ...(last?.ending === "cleared" && { task: `${lastToMove(view).name} cleared the board!` }),
    },
    rows: all.map((row, at) => ({
      ...row,
      isUp: !isOver && at === place.seat,
      isWinner: winners.includes(row),
      text: describeScores(row),
    })),
    hint: showsHint ? diceHintScene(moves) : null,
    review: review.answer,
    reviewWait: waitScene(review),
    contest: match.contest,
    whyNotCounted: match.whyNotCounted,
    isMachineUp: isMachineUp(view),
    pause: pauseOf(view),
    can: {
      play: canPlay,
      undo: canTakeBack,
      redo: canRedo,
      review: isOver && seats.some(({ kind }) => kind === "person"),
    },
  };
}
