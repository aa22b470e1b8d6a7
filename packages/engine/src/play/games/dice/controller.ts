import { GAME_OVER } from "../../../core/game.ts";
import type { Result } from "../../../core/result.ts";
import { type DiceView, viewBox } from "../../../dice/box.ts";
import type { BoxMove } from "../../../dice/game.ts";
import { THROW_FIRST } from "../../../dice/moves.ts";
import type { DiceReview } from "../../../dice/review.ts";
import { titleOfRules } from "../../../dice/rule-sets.ts";
import { describeDiceEnding, describeDiceGoal, describeTurn } from "../../../dice/wording.ts";
import { dicePlayWords } from "../../../words/dice-play.ts";
import type { Run } from "../../run.ts";
import type { Coach } from "../../session/coach.ts";
import { Controller, stopAll } from "../../session/controller.ts";
import { helpQuestion } from "../../session/help-question.ts";
import { type KeptHints, keepingHint } from "../../session/kept-hints.ts";
import { PendingJob } from "../../session/pending-job.ts";
import { NOT_OVER } from "../../session/work.ts";
import { type BoxAction, Picks, parseTypedAction, type TypedAction } from "./box-input.ts";
import { boxScene } from "./box-scene.ts";
import {
  type DiceHintScene,
  type DiceReviewScene,
  diceHintScene,
  diceReviewScene,
  hintEvent,
} from "./coach-scenes.ts";
import type { DiceMatch } from "./definition.ts";
import { describeDiceLesson } from "./lesson.ts";
import type { DiceScene, LowestScores } from "./scene.ts";
import { describeComingThrow, quitQuestion, spokenBox, undoQuestion } from "./wording.ts";

/** `isSure` is for an act that is deliberate already, such as a typed command. */
export type DiceAction =
  | BoxAction
  | { readonly kind: "quit" | "hint" | "undo"; readonly isSure?: boolean }
  | { readonly kind: "redo" | "hide-hint" | "review" | "next" };

export type DiceEvent = { readonly speech: string } & (
  | { readonly kind: "moved"; readonly hasRemoved: boolean; readonly hasRolled: boolean }
  | { readonly kind: "hint"; readonly hint: DiceHintScene }
  | { readonly kind: "review"; readonly review: DiceReviewScene }
  | { readonly kind: "ended"; readonly isWin: boolean }
  | { readonly kind: "next" }
);

export interface DiceControllerOptions {
  /** If false, a finished game is reviewed only on request. */
  readonly reviewsAtOnce?: boolean;
  /** Whether each roll waits for the player. */
  readonly throwsDice?: boolean;
  readonly isLesson?: boolean;
  readonly scores?: Pick<Run, "lowestScore" | "lowestScoresOf">;
  /** Without it the history is not read, and `lowest` has no lines. */
  readonly showsBest?: boolean;
}

export class DiceController extends Controller<DiceAction, DiceScene, DiceEvent> {
  readonly match: DiceMatch;
  readonly #options: DiceControllerOptions;
  readonly #hint: PendingJob<"diceMoves">;
  readonly #review: PendingJob<"diceReview">;
  readonly #picks = new Picks();
  /** The best score that counted before this game: null if there is none, and undefined until that is known. */
  #bestBefore: number | null | undefined;
  /** Whether the hint was counted on an earlier screen. */
  #isHintKept = false;
  #lowest: LowestScores | null = null;

  constructor(match: DiceMatch, coach: Coach, options: DiceControllerOptions = {}) {
    super();
    this.match = match;
    this.#options = { reviewsAtOnce: true, ...options };
    // The setting was turned off, or the game has come to plain mode.
    if (!options.throwsDice && this.#mustThrow) match.store.play({ kind: "throw", dice: 2 });
    this.#hint = new PendingJob(coach, "diceMoves", () => this.#isHintKept || match.store.assist("hint"));
    this.#review = new PendingJob(coach, "diceReview");
  }

  get #hidesFirstRoll(): boolean {
    return this.#options.throwsDice === true && this.match.logWords.every((words) => words === "quit");
  }

  get #view(): DiceView {
    const { view } = this.match.store;
    return this.#hidesFirstRoll ? viewBox({ ...view, roll: null }) : view;
  }

  /** Whether the dice wait for a throw, with nothing to choose. */
  get #mustThrow(): boolean {
    const { isOver, roll, choosingDice } = this.#view;
    return !isOver && roll === null && !choosingDice;
  }

  /** Whether the game has ended below every other, both of this run and of those that count. */
  get #isBestEver(): boolean {
    const { isNewLow, standing, store } = this.match;
    if (!isNewLow || standing !== "counted" || this.#bestBefore === undefined) return false;
    return this.#bestBefore === null || store.view.score < this.#bestBefore;
  }

  parse(line: string): Result<TypedAction> {
    return parseTypedAction(this.#view, line);
  }

  connect(): () => void {
    const stop = stopAll(
      this.watchMatch(this.match, (before) => this.#afterMove(before)),
      this.watchJob(this.#hint, (moves) => this.emit(hintEvent(moves))),
      this.watchJob(this.#review, (review) => this.#giveReview(review)),
    );
    this.#readScores();
    if (this.#view.isOver && this.#options.reviewsAtOnce) this.#review.ask(this.#view);
    return stop;
  }

  override keepHint(kept: KeptHints): () => void {
    const isOpen = (): true | null => this.#isHintKept || this.#hint.answer !== null || null;
    return keepingHint(kept, this.match, isOpen, () => {
      this.#isHintKept = true;
      this.#hint.ask(this.#view);
    });
  }

  protected scene(): DiceScene {
    const { match } = this;
    const view = this.#view;
    const { canUndo, canRedo } = match.store.getSnapshot();
    return {
      title: titleOfRules(view.rules),
      goal: describeDiceGoal(view.rules),
      // Plain mode shows neither this nor the turns, and so need not wait for the first list to be formatted.
      get speech(): string {
        return spokenBox(view);
      },
      lesson: this.#options.isLesson ? describeDiceLesson(view) : null,
      isResumed: match.isResumed,
      tags: match.tags,
      whyNotCounted: match.whyNotCounted,
      contest: match.contest,
      box: boxScene(view, this.#picks.tiles),
      score: view.score,
      lowest: this.#lowest,
      get turns(): string[] {
        return view.turns.map(describeTurn);
      },
      hint: diceHintScene(this.#hint),
      ending: view.ending && {
        kind: view.ending,
        text: `${describeDiceEnding(view)}${this.#isBestEver ? ` ${dicePlayWords.newLow()}` : ""}`,
        isNewLow: match.isNewLow,
      },
      review: this.#review.answer && diceReviewScene(this.#review.answer),
      reviewWait: this.#review.waitScene,
      can: { play: !view.isOver, undo: canUndo, redo: canRedo },
    };
  }

  protected perform(action: DiceAction): void {
    const { store } = this.match;
    switch (action.kind) {
      case "remove":
      case "throw":
      case "pick":
      case "unpick":
        return this.attempt(this.#picks.moveFor(this.#view, action), (move) => move && this.#play(move));
      case "quit":
        return this.askUnless(action.isSure || this.#view.isOver, quitQuestion(this.#view.score), () =>
          this.attempt(store.play({ kind: "quit" })),
        );
      case "undo":
        return this.askUnless(action.isSure, undoQuestion(this.match), () => this.#undo());
      case "redo":
        return this.attempt(store.redo());
      case "hint":
        if (this.#view.isOver) return this.attempt(GAME_OVER);
        if (this.#mustThrow) return this.#tellOfThrow();
        return this.askUnless(action.isSure, helpQuestion(this.match, "hint"), () =>
          this.#hint.ask(this.#view),
        );
      case "hide-hint":
        this.#isHintKept = false;
        return this.#hint.clear();
      case "review":
        if (!this.#view.isOver) return this.attempt(NOT_OVER);
        if (this.#review.answer !== null) return this.#giveReview(this.#review.answer);
        return this.#review.isThinking ? undefined : this.#review.ask(this.#view);
      case "next":
        return this.emit({ kind: "next", speech: "" });
    }
  }

  #play(move: BoxMove): void {
    const { store } = this.match;
    if (this.#hidesFirstRoll && !this.match.isOver)
      return this.attempt(move.kind === "throw" ? store.play({ kind: "first-throw" }) : THROW_FIRST);
    const holdsDice = move.kind === "remove" && this.#options.throwsDice;
    this.attempt(store.play(holdsDice ? { ...move, holdsDice } : move));
  }

  /** A throw that left nothing to choose goes back with the move before it. */
  #undo(): void {
    const { store } = this.match;
    this.attempt(store.undo(), () => this.#mustThrow && store.undo());
  }

  /** With nothing to choose, a hint is no help, and costs no record. */
  #tellOfThrow(): void {
    const text = describeComingThrow(this.#view);
    this.tell({ text });
    this.emit({ kind: "hint", hint: { text, isThinking: false, rows: [] }, speech: text });
  }

  #giveReview(review: DiceReview): void {
    this.emit({ kind: "review", review: diceReviewScene(review), speech: "" });
  }

  #readScores(): void {
    const { scores, showsBest } = this.#options;
    if (scores === undefined) return;
    const { rules } = this.#view;
    const { lines, best } = showsBest ? scores.lowestScoresOf(rules) : { lines: [], best: undefined };
    // After the end the best may be this game's own, but a lower one is another window's.
    const isAnothers = !this.match.isOver || (typeof best === "number" && best < this.#view.score);
    if (isAnothers) this.#bestBefore = best;
    this.#lowest = { ofRun: scores.lowestScore(rules), lines };
    this.changed();
  }

  /** The move may be the player's, or another window's. */
  #afterMove(before: DiceView): void {
    const view = this.#view;
    this.#picks.tiles = [];
    this.#hint.clear();
    this.#isHintKept = false;
    this.withdrawQuestion();
    const hasRolled = view.roll !== null && view.ending !== "quit";
    this.emit({
      kind: "moved",
      hasRemoved: view.turns.length !== before.turns.length,
      hasRolled,
      speech: spokenBox(view),
    });
    if (!view.isOver) return;
    this.#readScores();
    this.emit({ kind: "ended", isWin: this.#isBestEver || view.ending === "cleared", speech: "" });
    if (this.#options.reviewsAtOnce) this.#review.ask(view);
  }
}
