import type { DiceEnding } from "../../../dice/box.ts";
import type { Contest } from "../../session/match.ts";
import type { CoachScene } from "../../session/pending-job.ts";
import type { BoxScene } from "./box-scene.ts";
import type { DiceHintScene, DiceReviewScene } from "./coach-scenes.ts";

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
