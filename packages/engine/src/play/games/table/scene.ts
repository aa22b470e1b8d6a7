import { listOf } from "../../../core/phrases.ts";
import { tidy } from "../../../core/reading.ts";
import type { Box } from "../../../dice/box.ts";
import { viewBox } from "../../../dice/box.ts";
import type { Tiles } from "../../../dice/moves.ts";
import { describeProspects } from "../../../dice/odds-wording.ts";
import type { TableView } from "../../../dice/table/game.ts";
import type { BoxReview } from "../../../dice/table/review.ts";
import type { BoxPlace, SeatScores } from "../../../dice/table/scores.ts";
import { leadersOf, placeOfBox, scoreOfBox, scoresOf } from "../../../dice/table/scores.ts";
import type { Seat } from "../../../dice/table/seats.ts";
import { describeWinner } from "../../../dice/table/wording.ts";
import type { PendingJob } from "../../session/pending-job.ts";
import type { BoxScene, DiceScene } from "../dice/scene.ts";
import { boxScene, diceHintScene } from "../dice/scene.ts";
import type { TableMatch } from "./definition.ts";

export interface ScoreRow extends SeatScores {
  readonly isUp: boolean;
  readonly isWinner: boolean;
}

export interface TableScene {
  readonly view: TableView;
  readonly title: string;
  /** Such as "Round 2 of 3". */
  readonly round: string;
  /** Whose turn it is or, at the end, a sentence that starts with "Winner". */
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
  readonly hint: DiceScene["hint"];
  readonly review: readonly BoxReview[] | null;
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

export const TIE_EXPLAINED = "A tie counts as half a win.";

export function seatUp(view: TableView, box?: number): Seat {
  return view.seats[placeOfBox(view, box).seat] as Seat;
}

export function isMachineUp(view: TableView): boolean {
  return !view.isOver && seatUp(view).kind !== "person";
}

function isUntouched({ turns, roll }: Box): boolean {
  return turns.length === 0 && roll === null;
}

function isBetweenBoxes({ played, box }: TableView): boolean {
  return played.length > 0 && isUntouched(box);
}

/** Long enough to follow, and longer while the box before is still on the table. */
function pauseOf(view: TableView): number | null {
  if (!isMachineUp(view)) return null;
  return isUntouched(view.box) ? 2200 : 1000;
}

function describeTarget({ seats }: TableView, { toBeat }: BoxPlace): string {
  if (toBeat === null) return "First to play: set a low score.";
  return `To ${toBeat.score === 0 ? "tie" : "beat"}: ${toBeat.score}, by ${seats[toBeat.seat]?.name}.`;
}

/** The seat whose move an undo would take back. */
export function lastToMove(view: TableView): Seat {
  return seatUp(view, view.played.length - Number(isBetweenBoxes(view)));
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

function describeOutlook({ aim }: BoxPlace, { kind }: Seat, moves: PendingJob<"diceMoves">): string | null {
  if (moves.hasFailed) return moves.wait;
  const [best] = moves.answer ?? [];
  // The figures are for best play, which a novice's is not.
  if (best === undefined || kind === "novice") return null;
  if (aim === undefined) return `Expected score with best play: ${best.expectedScore.toFixed(1)}.`;
  const play =
    kind === "computer" ? "The computer plays perfectly here. Its chance" : "With best play, the chance";
  return `${play} of winning the round${aim.kind === "beat" ? "" : " against a perfect reply"} is ${describeProspects(best)}. ${TIE_EXPLAINED}`;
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
  const shown = last ? { ...boxScene(viewBox(last)), offers: live.offers } : live;
  const shownNumber = played.length - Number(last !== undefined);

  return {
    view,
    title: view.box.rules.title,
    round: `Round ${Math.min(place.round + 1, view.rounds)} of ${view.rounds}`,
    headline: isOver ? describeWinner(view) : tidy(seat.name) === "you" ? "Your turn" : `${seat.name}'s turn`,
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
    })),
    hint: showsHint ? diceHintScene(moves) : null,
    review: review.answer,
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
