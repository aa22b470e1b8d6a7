import type { DiceEnding, DiceView } from "../../../dice/box.ts";
import type { Tiles } from "../../../dice/moves.ts";
import { describeDiceEnding, describeDiceGoal, describeTurn } from "../../../dice/wording.ts";
import type { Contest } from "../../session/match.ts";
import type { CoachScene, PendingJob } from "../../session/pending-job.ts";
import { type BoxScene, boxScene } from "./box-scene.ts";
import {
  type DiceHintScene,
  type DiceReviewScene,
  diceHintScene,
  diceReviewScene,
  waitScene,
} from "./coach-scenes.ts";
import type { DiceMatch } from "./definition.ts";
import { describeDiceLesson } from "./lesson.ts";
import { spokenBox } from "./wording.ts";

export interface LowestScores {
  /** The lowest score of this run, which starts as a full board's. */
  readonly ofRun: number;
  /** Such as "Lowest this run 31" and "Best ever 12". */
  readonly lines: readonly string[];
}

export interface DiceScene {
  readonly title: string;
  readonly goal: string;
  /** The position, for a screen reader that has just arrived. */
  readonly speech: string;
  /** What the lesson says now; null in any other game. */
  readonly lesson: string | null;
  readonly isResumed: boolean;
  readonly tags: readonly string[];
  readonly whyNotCounted: string | null;
  readonly contest: Contest | null;
  readonly box: BoxScene;
  readonly score: number;
  /** Null if the controller was given nowhere to read them. */
  readonly lowest: LowestScores | null;
  readonly turns: readonly string[];
  readonly hint: DiceHintScene | null;
  /** `isNewLow` is about this run alone, as plain mode tells it. The text claims only a best ever. */
  readonly ending: { readonly kind: DiceEnding; readonly text: string; readonly isNewLow: boolean } | null;
  readonly review: DiceReviewScene | null;
  /** What to show in place of a review that was asked for. */
  readonly reviewWait: CoachScene | null;
  /** The actions that work now. */
  readonly can: Readonly<Record<"play" | "undo" | "redo", boolean>>;
}

export interface DiceSceneParts {
  readonly match: DiceMatch;
  readonly view: DiceView;
  readonly isBestEver: boolean;
  readonly lowest: LowestScores | null;
  readonly isLesson: boolean;
  readonly picked: Tiles;
  readonly hint: PendingJob<"diceMoves">;
  readonly review: PendingJob<"diceReview">;
}

export function diceScene({
  match,
  view,
  isBestEver,
  lowest,
  isLesson,
  picked,
  hint,
  review,
}: DiceSceneParts): DiceScene {
  const { canUndo, canRedo } = match.store.getSnapshot();
  const { isNewLow } = match;
  return {
    title: view.rules.title,
    goal: describeDiceGoal(view.rules),
    speech: spokenBox(view),
    lesson: isLesson ? describeDiceLesson(view) : null,
    isResumed: match.isResumed,
    tags: match.tags,
    whyNotCounted: match.whyNotCounted,
    contest: match.contest,
    box: boxScene(view, picked),
    score: view.score,
    lowest,
    turns: view.turns.map(describeTurn),
    hint: diceHintScene(hint),
    ending: view.ending && {
      kind: view.ending,
      text: `${describeDiceEnding(view)}${isBestEver ? " New low score!" : ""}`,
      isNewLow,
    },
    review: review.answer && diceReviewScene(review.answer),
    reviewWait: waitScene(review),
    can: { play: !view.isOver, undo: canUndo, redo: canRedo },
  };
}
