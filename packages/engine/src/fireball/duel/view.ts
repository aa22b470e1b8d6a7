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
  type Search,
  type SeatNumber,
} from "./state.ts";

export interface SearchView extends Pick<Search, "wrongAnswers"> {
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
  readonly searches: Both<SearchView>;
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
function endedBoard({ board, answered }: Search): FireballState {
  return answered ?? { ...board, ending: "gave-up" };
}

function viewSearch(search: Search, isOver: boolean): SearchView {
  const { board, wrongAnswers, answered } = search;
  const verdict = isSolved(search) ? "right" : "wrong";
  const shot = board.shots.length > 0 ? "shot" : null;
  return {
    board: viewFireball(isOver ? endedBoard(search) : board),
    wrongAnswers,
    turns: board.shots.length + wrongAnswers.length + Number(isSolved(search)),
    latest: answered === null ? shot : verdict,
    isSolved: isSolved(search),
    isOut: isOut(search),
  };
}

export function viewDuel(state: DuelState): DuelView {
  const { puzzle, searches, hiders, up, holder, ending } = state;
  const { level, seats, variation } = puzzle;
  const isOver = ending !== null;
  const people = seats.filter(isPerson).length;
  return {
    level,
    seats,
    variation,
    searches: forBoth((seat) => viewSearch(searches[seat], isOver)),
    hider: hiders[0] ?? null,
    people,
    ownPosts: people === 1 && hiders.length === 0 ? searches[otherSeat(holder)].board.puzzle.posts : null,
    up,
    holder,
    needsHandOver: !isOver && needsHandOver(state),
    isLastTurn: !isOver && isSolved(searches[0]),
    ending,
    isOver,
  };
}

export function turnsTaken({ searches }: DuelView): number {
  return searches[0].turns + searches[1].turns;
}

export function isComputerUp({ isOver, hider, seats, up }: DuelView): boolean {
  return !isOver && hider === null && !isPerson(seats[up]);
}

/** Whether the holder is a person who has turns to come. */
export function isHolderSeeking({ isOver, people, searches, holder }: DuelView): boolean {
  return !isOver && people > 0 && !searches[holder].isSolved && !searches[holder].isOut;
}
