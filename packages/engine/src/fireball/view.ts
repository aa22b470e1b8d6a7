import { GAME_OVER } from "../core/game.ts";
import { sum } from "../core/numbers.ts";
import { mapResult, type Result } from "../core/result.ts";
import { type Board, boardOf, contradicted, type Field, fieldOf, fly, isExit, type Shot } from "./flight.ts";
import type { Cannon, Cell } from "./geometry.ts";
import type { Setting } from "./levels.ts";
import { cellsBesideMirrors } from "./mirrors.ts";
import { type HiddenField, postCountOf, rangeOf } from "./post-count.ts";
import type { Grade } from "./riddles/grades.ts";
import { FIREBALL_RULES } from "./rule-sets.ts";
import type { FireballPuzzle } from "./state.ts";
import { checkPostCount, type FireballState, type Mark, type MarkMove, markAt } from "./state.ts";
import { type FireballTraits, TRAITS } from "./traits.ts";

const MISPLACED_POST_POINTS = 5;

export interface FireballView extends Setting, Board, Pick<FireballState, "shots" | "marks" | "ending"> {
  readonly isFair: boolean;
  readonly kind: FireballPuzzle["kind"];
  readonly traits: FireballTraits;
  /** How hard it is, for a puzzle that has been graded. */
  readonly grade: Grade | null;
  readonly shotsLeft: number | null;
  /** Points so far, under rules that keep a score. */
  readonly score: number | null;
  readonly isOver: boolean;
  /** The true board. Null until the game ends, except in the tutorial. */
  readonly revealed: HiddenField | null;
}

export function viewFireball(state: FireballState): FireballView {
  const { puzzle, shots, marks, ending } = state;
  const { rules, posts, shotLimit, isFair, kind } = puzzle;
  const traits = TRAITS[kind];
  const isOver = ending !== null;
  return {
    ...boardOf(puzzle),
    postCount: postCountOf(puzzle),
    shotLimit,
    isFair,
    kind,
    traits,
    grade: "grade" in puzzle ? puzzle.grade : null,
    shots,
    marks,
    ending,
    shotsLeft: shotLimit === null ? null : shotLimit - shots.length,
    score: FIREBALL_RULES[rules].isScored && traits.hasShotsToFire ? scoreOf(state) : null,
    isOver,
    revealed:
      isOver || traits.hasPostsOnShow ? { ...fieldOf(puzzle, posts), ...rangeOf(postCountOf(puzzle)) } : null,
  };
}

/** What shots cost under rules that keep a score. */
export function pointsOf(shots: readonly Shot[]): number {
  return sum(shots.map(({ result }) => (isExit(result) ? 2 : 1)));
}

function scoreOf({ puzzle, shots, marks, ending }: FireballState): number {
  const shotPoints = pointsOf(shots);
  if (ending === null || ending === "solved") return shotPoints;
  // Giving up gives no answer, so every post is misplaced, whatever was marked.
  const answer = ending === "gave-up" ? [] : marks.post;
  const found = puzzle.posts.filter((post) => answer.includes(post)).length;
  // In fog a post too many costs as much as one too few.
  return shotPoints + MISPLACED_POST_POINTS * (Math.max(puzzle.posts.length, answer.length) - found);
}

/** The board as the player has marked it. */
export function markedField(view: FireballView): Field {
  return fieldOf(view, view.marks.post);
}

/** The same with each *maybe* taken for a post. */
export function theoryField(view: Board & Pick<FireballView, "marks">): Field {
  return fieldOf(view, [...view.marks.post, ...view.marks.maybe]);
}

/**
 * The move that marks a cannon's whole lane empty, sparing other marks. If that is done already, it clears the lane.
 * A lane bends at a mirror, whose shaded cells need no mark.
 */
export function toggleLane(view: FireballView, cannon: Cannon): MarkMove {
  const barred = cellsBesideMirrors(view);
  const lane = [...new Set(fly(fieldOf(view, []), cannon).path)].filter((cell) => !barred.includes(cell));
  const blank = lane.filter((cell) => markAt(view, cell) === null);
  return blank.length > 0
    ? { kind: "mark", cells: blank, mark: "empty" }
    : { kind: "mark", cells: lane.filter((cell) => markAt(view, cell) === "empty"), mark: null };
}

/** Before answering: the fired shots that the marked posts contradict, or why there is no answer yet. */
export function checkAnswer(view: FireballView): Result<Shot[]> {
  if (view.isOver) return GAME_OVER;
  const marked = checkPostCount(view.marks.post, view.postCount);
  return mapResult(marked, () => contradicted(markedField(view), view.shots));
}

/** The move that puts `mark` on a cell, or takes it off if it is there already. */
export function toggleMark(view: FireballView, cell: Cell, mark: Mark): MarkMove {
  return { kind: "mark", cells: [cell], mark: markAt(view, cell) === mark ? null : mark };
}

/** What to draw on a cell. `hidden` is a post that the tutorial shows; the next three judge an answer; `twin` is where a twin layout has a post. */
export type CellFace = Mark | "blank" | "hidden" | "found" | "missed" | "mistaken" | "twin";

export function faceOf(view: FireballView, cell: Cell): CellFace {
  const mark = markAt(view, cell);
  const hasPost = view.revealed?.posts.includes(cell) ?? false;
  if (hasPost && mark === "post") return "found";
  if (hasPost) return view.ending === "wrong" || view.ending === "gave-up" ? "missed" : "hidden";
  if (mark === "post" && view.isOver && view.ending !== "solved") return "mistaken";
  return mark ?? "blank";
}
