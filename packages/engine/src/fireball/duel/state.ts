// A duel: each player hides posts for the other, and they take turns to seek. Each side is a game of Fireball.

import { GAME_OVER } from "../../core/game.ts";
import { andThen, mapResult, ok, type Result, refuse } from "../../core/result.ts";
import { isPerson, type Seat } from "../../core/seats.ts";
import { duelRulesWords } from "../../words/duel-rules.ts";
import { type Cannon, type Cell, cellsOf, inReadingOrder } from "../geometry.ts";
import { type Level, settingOf } from "../levels.ts";
import { unknownCell } from "../parse.ts";
import { allowsPosts, isRange, rangeOf } from "../post-count.ts";
import {
  type FireballPuzzle,
  type FireballState,
  type MarkMove,
  openingState,
  playFireball,
} from "../state.ts";

export type SeatNumber = 0 | 1;

/** One for each seat. */
export type Both<Item> = readonly [Item, Item];

export const SEAT_NUMBERS = [0, 1] as const;

/** This many wrong answers put a player out. */
export const MOST_ANSWERS = 3;

export interface DuelPuzzle {
  readonly level: Level;
  /** The first goes first. */
  readonly seats: Both<Seat>;
  /** What each seat hides, unless a person chooses other cells. */
  readonly dealt: Both<readonly Cell[]>;
  /** Varies the computers' choices. It says nothing about the layouts. */
  readonly variation: number;
}

/** A shot and an answer are made by whoever is up. Marks and giving up are the holder's. */
export type DuelMove =
  /** `hide` with no cells hides the dealt layout. */
  | { readonly kind: "hide" | "answer"; readonly cells: readonly Cell[] }
  | { readonly kind: "fire"; readonly cannon: Cannon }
  | MarkMove
  | { readonly kind: "hand-over" | "give-up" };

/** One player's search for the other's posts. */
export interface Seeker {
  /** No answer ends it, since a wrong one must show nothing. */
  readonly board: FireballState;
  readonly wrongAnswers: readonly (readonly Cell[])[];
  /** The board as the latest turn ended it, if that turn was an answer. */
  readonly answered: FireballState | null;
}

export interface DuelEnding {
  /** Null for a draw. */
  readonly winner: SeatNumber | null;
  readonly gaveUp: SeatNumber | null;
}

export interface DuelState {
  readonly puzzle: DuelPuzzle;
  readonly seekers: Both<Seeker>;
  /** The people who have yet to hide their posts, in order. */
  readonly hiders: readonly SeatNumber[];
  readonly up: SeatNumber;
  /** Whose board is in use. Between two people it follows `up` only when it is handed over. */
  readonly holder: SeatNumber;
  readonly ending: DuelEnding | null;
}

export const NOT_HIDDEN = refuse("not-hidden", duelRulesWords.notHidden);
export const ALREADY_HIDDEN = refuse("hidden", duelRulesWords.alreadyHidden);
export const TURN_OVER = refuse("not-your-turn", duelRulesWords.turnOver);
export const NO_PERSON = refuse("not-your-turn", duelRulesWords.noPerson);
export const NO_TURNS = refuse("not-your-turn", duelRulesWords.noTurns);
const NO_HAND_OVER = refuse("no-such-move", duelRulesWords.noHandOver);

export function otherSeat(seat: SeatNumber): SeatNumber {
  return seat === 0 ? 1 : 0;
}

export function forBoth<Item>(make: (seat: SeatNumber) => Item): Both<Item> {
  return [make(0), make(1)];
}

export function isSolved({ answered }: Seeker): boolean {
  return answered?.ending === "solved";
}

export function isOut({ wrongAnswers }: Seeker): boolean {
  return wrongAnswers.length === MOST_ANSWERS;
}

export function needsHandOver({ puzzle, up, holder }: DuelState): boolean {
  return up !== holder && isPerson(puzzle.seats[up]);
}

/** A level's board with no shot limit. */
export function boardPuzzle(level: Level, posts: readonly Cell[]): FireballPuzzle {
  const { rules, size, postCount } = settingOf(level);
  return { rules, size, posts, ...rangeOf(postCount), shotLimit: null, isFair: true, kind: "standard" };
}

/** The cells in reading order, if they can be a layout of this level. */
export function checkLayout(level: Level, cells: readonly Cell[]): Result<Cell[]> {
  const { size, postCount } = settingOf(level);
  const board = cellsOf(size);
  const stray = cells.find((cell) => !board.includes(cell));
  if (stray !== undefined) return unknownCell(stray, size);
  const posts = inReadingOrder(new Set(cells));
  if (allowsPosts(postCount, posts.length)) return ok(posts);
  // In fog the number chosen so far is a secret, and this may stay in a transcript.
  return refuse(
    "wrong-count",
    isRange(postCount)
      ? duelRulesWords.chooseRange(postCount)
      : duelRulesWords.chooseCount({ count: postCount, chosen: posts.length }),
  );
}

function seekerOf(level: Level, posts: readonly Cell[]): Seeker {
  return { board: openingState(boardPuzzle(level, posts)), wrongAnswers: [], answered: null };
}

export function openDuel(puzzle: DuelPuzzle): DuelState {
  const hiders = SEAT_NUMBERS.filter((seat) => isPerson(puzzle.seats[seat]));
  const seekers = forBoth((seat) => seekerOf(puzzle.level, puzzle.dealt[otherSeat(seat)]));
  return { puzzle, seekers, hiders, up: 0, holder: hiders[0] ?? 0, ending: null };
}

export function withSeeker(state: DuelState, seat: SeatNumber, changes: Partial<Seeker>): DuelState {
  const seekers = forBoth((at) => (at === seat ? { ...state.seekers[at], ...changes } : state.seekers[at]));
  return { ...state, seekers };
}

export function playDuel(state: DuelState, move: DuelMove): Result<DuelState> {
  if (state.ending !== null) return GAME_OVER;
  const [hider] = state.hiders;
  if (move.kind === "hide") return hider === undefined ? ALREADY_HIDDEN : hide(state, hider, move.cells);
  if (hider !== undefined) return NOT_HIDDEN;
  if (move.kind === "hand-over")
    return needsHandOver(state) ? ok({ ...state, holder: state.up }) : NO_HAND_OVER;
  if (move.kind === "fire") return needsHandOver(state) ? TURN_OVER : fire(state, move.cannon);
  if (move.kind === "answer") return needsHandOver(state) ? TURN_OVER : answer(state, move.cells);
  if (!isPerson(state.puzzle.seats[state.holder])) return NO_PERSON;
  return move.kind === "mark" ? mark(state, move) : giveUp(state);
}

/** Whether a layout has a twin is checked when it is chosen, and not each time that a duel is read. */
function hide(state: DuelState, hider: SeatNumber, cells: readonly Cell[]): Result<DuelState> {
  const { level, dealt } = state.puzzle;
  return mapResult(checkLayout(level, cells.length === 0 ? dealt[hider] : cells), (posts) => ({
    ...withSeeker(state, otherSeat(hider), seekerOf(level, posts)),
    hiders: state.hiders.slice(1),
  }));
}

function mark(state: DuelState, move: MarkMove): Result<DuelState> {
  const before = state.seekers[state.holder].board;
  return mapResult(playFireball(before, move), (board) =>
    board === before ? state : withSeeker(state, state.holder, { board }),
  );
}

function fire(state: DuelState, cannon: Cannon): Result<DuelState> {
  const before = state.seekers[state.up].board;
  return mapResult(playFireball(before, { kind: "fire", cannon }), (board) =>
    board === before ? state : endTurn(withSeeker(state, state.up, { board, answered: null })),
  );
}

/** Refuses an answer that has been wrong before, which would only cost a turn. */
export function checkIsNew(
  wrongAnswers: Seeker["wrongAnswers"],
  posts: readonly Cell[],
): Result<readonly Cell[]> {
  return wrongAnswers.some((wrong) => wrong.join() === posts.join())
    ? refuse("same-answer", duelRulesWords.sameAnswer({ posts }))
    : ok(posts);
}

function answer(state: DuelState, cells: readonly Cell[]): Result<DuelState> {
  const { board, wrongAnswers } = state.seekers[state.up];
  const posts = andThen(checkLayout(state.puzzle.level, cells), (layout) => checkIsNew(wrongAnswers, layout));
  if (!posts.ok) return posts;
  const unmarked = { ...board, marks: { ...board.marks, post: [] } };
  const marked = playFireball(unmarked, { kind: "mark", cells: posts.value, mark: "post" });
  return mapResult(
    andThen(marked, (ready) => playFireball(ready, { kind: "answer" })),
    (answered) => {
      const wrong = answered.ending === "solved" ? [] : [posts.value];
      return endTurn(withSeeker(state, state.up, { answered, wrongAnswers: [...wrongAnswers, ...wrong] }));
    },
  );
}

/** Both get the same number of turns, so the first seat's right answer leaves the second one more. */
function endTurn(state: DuelState): DuelState {
  const [first, second] = state.seekers;
  const endedWith = (winner: SeatNumber | null): DuelState => ({
    ...state,
    ending: { winner, gaveUp: null },
  });
  if (isSolved(second)) return endedWith(isSolved(first) ? null : 1);
  if (isSolved(first) && (state.up === 1 || isOut(second))) return endedWith(0);
  if (isOut(first) && isOut(second)) return endedWith(null);
  const next = otherSeat(state.up);
  return isOut(state.seekers[next]) ? state : { ...state, up: next };
}

function giveUp(state: DuelState): Result<DuelState> {
  const { seekers, holder } = state;
  if (isSolved(seekers[holder]) || isOut(seekers[holder])) return NO_TURNS;
  const other = otherSeat(holder);
  return ok({ ...state, ending: { winner: isOut(seekers[other]) ? null : other, gaveUp: holder } });
}
