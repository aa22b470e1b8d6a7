import { GAME_OVER } from "../core/game.ts";
import { mapResult, ok, type Result, refuse } from "../core/result.ts";
import { boardRulesWords } from "../words/board-rules.ts";
import { contradicted, type Field, fly, flyAll, type Shot, turnsAtPosts } from "./flight.ts";
import { type Cannon, type Cell, cannonsOf, cellsOf, inReadingOrder } from "./geometry.ts";
import { cellsBesideMirrors } from "./mirrors.ts";
import { unknownCannon, unknownCell } from "./parse.ts";
import { allowsPosts, type HiddenField, isRange, type PostCount, postCountOf } from "./post-count.ts";
import type { Grade } from "./riddles/grades.ts";
import { endsOf, knownShot, looseShots } from "./shots.ts";
import { TRAITS } from "./traits.ts";

interface PuzzleBasics extends HiddenField {
  readonly shotLimit: number | null;
  /** Whether the layout was dealt with the promise that it has no twin. */
  readonly isFair: boolean;
}

/** What a twist tells of a ball, beyond or in place of where it ended. */
export interface Telling {
  readonly ember?: Cell;
  /** The exit is hidden: its turns are counted instead, or its two ends lie among those of other balls. */
  readonly exit?: "counted" | "tangled";
}

export interface RiddlePuzzle extends PuzzleBasics {
  readonly kind: "riddle";
  /** The cannons that have been fired for the player. No others can be. */
  readonly given: readonly Cannon[];
  readonly told?: Readonly<Partial<Record<Cannon, Telling>>>;
  /** A twist has none. */
  readonly grade: Grade | null;
}

/** A tutorial shows its posts. */
export type FireballPuzzle = RiddlePuzzle | (PuzzleBasics & { readonly kind: "standard" | "tutorial" });

export function givenShots(riddle: Field & Pick<RiddlePuzzle, "given" | "told">): Shot[] {
  const { size, given, told } = riddle;
  const flights = given.map((cannon) => fly(riddle, cannon));
  const tangled = flights.filter(({ cannon }) => told?.[cannon]?.exit === "tangled");
  const shots = flights
    .filter((flight) => !tangled.includes(flight))
    .map((flight): Shot => {
      const { cannon, result } = flight;
      const { ember, exit } = told?.[cannon] ?? {};
      const end = exit ? { result: "out" as const, turns: turnsAtPosts(riddle, flight) } : { result };
      return { cannon, ...end, ...(ember && { ember }) };
    });
  // In the board's order, which says nothing of the pairs.
  const ends = cannonsOf(size).filter((cannon) => endsOf(tangled).includes(cannon));
  return [...looseShots(ends), ...shots];
}

export const MARKS = ["post", "maybe", "empty"] as const;

export type Mark = (typeof MARKS)[number];

export interface MarkMove {
  readonly kind: "mark";
  readonly cells: readonly Cell[];
  /** Null takes the marks off. */
  readonly mark: Mark | null;
}

export type FireballMove =
  | { readonly kind: "fire"; readonly cannon: Cannon }
  | MarkMove
  | { readonly kind: "answer" }
  | { readonly kind: "give-up" };

export type FireballEnding = "solved" | "wrong" | "gave-up";

export interface FireballState {
  readonly puzzle: FireballPuzzle;
  /** The shots that were paid for, in order. Free repeats are not listed. */
  readonly shots: readonly Shot[];
  readonly marks: Readonly<Record<Mark, readonly Cell[]>>;
  readonly ending: FireballEnding | null;
}

export function openingState(puzzle: FireballPuzzle): FireballState {
  const shots = "given" in puzzle ? givenShots(puzzle) : [];
  return { puzzle, shots, marks: { post: [], maybe: [], empty: [] }, ending: null };
}

export function playFireball(state: FireballState, move: FireballMove): Result<FireballState> {
  if (state.ending !== null) return GAME_OVER;
  switch (move.kind) {
    case "fire":
      return fire(state, move.cannon);
    case "mark":
      return mapResult(markCells(state, move.cells, move.mark), endIfExplained);
    case "answer":
      return answer(state);
    case "give-up":
      return ok({ ...state, ending: "gave-up" });
  }
}

function fire(state: FireballState, cannon: Cannon): Result<FireballState> {
  const { puzzle, shots } = state;
  if (!cannonsOf(puzzle.size).includes(cannon)) return unknownCannon(cannon, puzzle.size);
  if (knownShot(shots, cannon) !== null) return ok(state);
  if (!TRAITS[puzzle.kind].hasShotsToFire) return refuse("no-shots", boardRulesWords.riddleHasNoShots());
  if (shots.length === puzzle.shotLimit) {
    return refuse("no-shots", boardRulesWords.noShotsLeft());
  }
  return ok({ ...state, shots: [...shots, { cannon, result: fly(puzzle, cannon).result }] });
}

function markCells(state: FireballState, cells: readonly Cell[], mark: Mark | null): Result<FireballState> {
  const board = cellsOf(state.puzzle.size);
  const stray = cells.find((cell) => !board.includes(cell));
  if (stray !== undefined) return unknownCell(stray, state.puzzle.size);
  const barred = cellsBesideMirrors(state.puzzle).find((cell) => cells.includes(cell));
  if (barred !== undefined && (mark === "post" || mark === "maybe"))
    return refuse(
      "beside-mirror",
      boardRulesWords.besideMirror({ cell: barred, isOn: barred in (state.puzzle.mirrors ?? {}) }),
    );
  if (cells.every((cell) => markAt(state, cell) === mark)) return ok(state);

  const marked = (kind: Mark): Cell[] => {
    const before = state.marks[kind];
    return kind === mark
      ? inReadingOrder(new Set([...before, ...cells]))
      : before.filter((cell) => !cells.includes(cell));
  };
  return ok({ ...state, marks: { post: marked("post"), maybe: marked("maybe"), empty: marked("empty") } });
}

function endIfExplained(state: FireballState): FireballState {
  const { puzzle, marks, shots } = state;
  const isSolved =
    !TRAITS[puzzle.kind].hasAnswerToGive &&
    marks.post.length === puzzle.posts.length &&
    contradicted({ ...puzzle, posts: marks.post }, shots).length === 0;
  return isSolved ? { ...state, ending: "solved" } : state;
}

function answer(state: FireballState): Result<FireballState> {
  const { puzzle, marks } = state;
  const guess = checkPostCount(marks.post, postCountOf(puzzle));
  if (!guess.ok) return guess;
  // Marks that explained every shot would have ended it already.
  if (!TRAITS[puzzle.kind].hasAnswerToGive) return refuse("not-yet", boardRulesWords.riddleNotExplained());
  // No shot tells a twin from the hidden layout, so a twin wins too.
  const isRight = contradicted({ ...puzzle, posts: guess.value }, flyAll(puzzle)).length === 0;
  return ok({ ...state, ending: isRight ? "solved" : "wrong" });
}

export function checkPostCount(marked: readonly Cell[], postCount: PostCount): Result<readonly Cell[]> {
  if (allowsPosts(postCount, marked.length)) return ok(marked);
  return refuse(
    "wrong-count",
    isRange(postCount)
      ? boardRulesWords.markRangeFirst({ ...postCount, marked: marked.length })
      : boardRulesWords.markCountFirst({ count: postCount, marked: marked.length }),
  );
}

export function markAt({ marks }: Pick<FireballState, "marks">, cell: Cell): Mark | null {
  return MARKS.find((mark) => marks[mark].includes(cell)) ?? null;
}
