import { isPerson } from "../../core/seats.ts";
import type { Cell } from "../geometry.ts";
import type { FireballState } from "../state.ts";
import { type FireballView, viewFireball } from "../view.ts";
import {
  type Both,
  type DuelPuzzle,
  type DuelState,
  forBoth,
  isOut,
  isSolved,
  needsHandOver,
  otherSeat,
  type SeatNumber,
  type Seeker,
} from "./state.ts";

export interface SeekerView extends Pick<Seeker, "wrongAnswers"> {
  /** It ends, and shows its posts, only with the duel. */
  readonly board: FireballView;
  readonly turns: number;
  /** What its latest turn was. */
  readonly latest: "shot" | "wrong" | "right" | null;
  readonly isSolved: boolean;
  readonly isOut: boolean;
}

/** Until the end it holds no hidden post, except those of a person who plays against a computer. */
export interface DuelView extends Omit<DuelPuzzle, "dealt">, Pick<DuelState, "up" | "holder" | "ending"> {
  readonly seekers: Both<SeekerView>;
  /** Who is to hide their posts; null once the race is on. */
  readonly hider: SeatNumber | null;
  readonly people: number;
  /** The posts that the only person has hidden. */
  readonly ownPosts: readonly Cell[] | null;
  readonly needsHandOver: boolean;
  /** Whether the seat that is up must answer rightly now, to draw. */
  readonly isLastTurn: boolean;
  readonly isOver: boolean;
}

/** A search that the end cut short is reviewed as one that was given up. */
function endedBoard({ board, answered }: Seeker): FireballState {
  return answered ?? { ...board, ending: "gave-up" };
}

function viewSeeker(seeker: Seeker, isOver: boolean): SeekerView {
  const { board, wrongAnswers, answered } = seeker;
  const verdict = isSolved(seeker) ? "right" : "wrong";
  const shot = board.shots.length > 0 ? "shot" : null;
  return {
    board: viewFireball(isOver ? endedBoard(seeker) : board),
    wrongAnswers,
    turns: board.shots.length + wrongAnswers.length + Number(isSolved(seeker)),
    latest: answered === null ? shot : verdict,
    isSolved: isSolved(seeker),
    isOut: isOut(seeker),
  };
}

export function viewDuel(state: DuelState): DuelView {
  const { puzzle, seekers, hiders, up, holder, ending } = state;
  const { level, seats, variation } = puzzle;
  const isOver = ending !== null;
  const people = seats.filter(isPerson).length;
  return {
    level,
    seats,
    variation,
    seekers: forBoth((seat) => viewSeeker(seekers[seat], isOver)),
    hider: hiders[0] ?? null,
    people,
    ownPosts: people === 1 && hiders.length === 0 ? seekers[otherSeat(holder)].board.puzzle.posts : null,
    up,
    holder,
    needsHandOver: !isOver && needsHandOver(state),
    isLastTurn: !isOver && isSolved(seekers[0]),
    ending,
    isOver,
  };
}

export function turnsTaken({ seekers }: DuelView): number {
  return seekers[0].turns + seekers[1].turns;
}

export function isComputerUp({ isOver, hider, seats, up }: DuelView): boolean {
  return !isOver && hider === null && !isPerson(seats[up]);
}

/** Whether the holder is a person who has turns to come. */
export function isHolderSeeking({ isOver, people, seekers, holder }: DuelView): boolean {
  return !isOver && people > 0 && !seekers[holder].isSolved && !seekers[holder].isOut;
}
