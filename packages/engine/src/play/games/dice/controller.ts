import { GAME_OVER } from "../../../core/game.ts";
import type { Result } from "../../../core/result.ts";
import { type DiceView, viewBox } from "../../../dice/box.ts";
import { THROW_FIRST } from "../../../dice/moves.ts";
import type { DiceReview } from "../../../dice/review.ts";
import type { DiceRules } from "../../../dice/rule-sets.ts";
import type { Coach } from "../../session/coach.ts";
import { Controller, stopAll } from "../../session/controller.ts";
import { helpQuestion } from "../../session/help-question.ts";
import { NOT_OVER } from "../../session/jobs.ts";
import type { Contest } from "../../session/match.ts";
import { PendingJob } from "../../session/pending-job.ts";
import { type BoxAction, Picks, parseTypedAction, type TypedAction } from "./box-input.ts";
import {
  type DiceHintScene,
  type DiceReviewScene,
  diceReviewScene,
  rankedHintScene,
} from "./coach-scenes.ts";
import type { DiceMatch } from "./definition.ts";
import { type DiceScene, diceScene, type LowestScores } from "./scene.ts";
import { quitQuestion, spokenBox } from "./wording.ts";

/** `isSure` is for an act that is deliberate already, such as a typed command. */
export type DiceAction =
  | BoxAction
  | { readonly kind: "quit" | "hint"; readonly isSure?: boolean }
  | { readonly kind: "undo" | "redo" | "hide-hint" | "review" | "next" };

export type DiceEvent = { readonly speech: string } & (
  | { readonly kind: "moved"; readonly hasRemoved: boolean; readonly hasRolled: boolean }
  | { readonly kind: "hint"; readonly hint: DiceHintScene }
  | { readonly kind: "review"; readonly review: DiceReviewScene }
  | { readonly kind: "ended"; readonly isWin: boolean }
  | { readonly kind: "next" }
);

type Later = (work: () => void) => void;

/** Where the lowest scores are kept. A `Run` is one. */
interface ScoreKeeper {
  lowestScore(rules: DiceRules): number;
  tellLowestScores(rules: DiceRules, tell: (lines: string[]) => void, later: Later): () => void;
}

export interface DiceControllerOptions {
  /** If false, a finished game is reviewed only on request. */
  readonly reviewsAtOnce?: boolean;
  /** Whether each roll waits for the player. */
  readonly throwsDice?: boolean;
  readonly isLesson?: boolean;
  readonly scores?: ScoreKeeper;
  /** Gives the app a turn between batches of the history. Without it the history is not read, and `lowest` has no lines. */
  readonly later?: Later;
}

export class DiceController extends Controller<DiceAction, DiceScene, DiceEvent> {
  readonly match: DiceMatch;
  readonly #options: DiceControllerOptions;
  readonly #hint: PendingJob<"diceMoves">;
  readonly #review: PendingJob<"diceReview">;
  readonly #picks = new Picks();
  /** Whether the rules have rolled, and the player has still to throw the dice to see it. */
  #isInHand: boolean;
  /** Shown while the dice are in hand, since the match's own would tell whether the roll ends the game. */
  #contestBeforeRoll: Contest | null;
  #lowest: LowestScores | null = null;
  #stopReadingScores: (() => void) | undefined;

  constructor(match: DiceMatch, coach: Coach, options: DiceControllerOptions = {}) {
    super();
    const { roll, isOver } = match.store.view;
    this.match = match;
    this.#options = { reviewsAtOnce: true, ...options };
    this.#isInHand = options.throwsDice === true && roll !== null && !isOver && !match.isResumed;
    this.#contestBeforeRoll = match.contest;
    this.#hint = new PendingJob(coach, "diceMoves", () => match.store.assist("hint"));
    this.#review = new PendingJob(coach, "diceReview");
  }

  get #view(): DiceView {
    const { view } = this.match.store;
    return this.#isInHand ? viewBox({ ...view, roll: null, ending: null }) : view;
  }

  parse(line: string): Result<TypedAction> {
    return parseTypedAction(this.#view, line);
  }

  connect(): () => void {
    const stop = stopAll(
      this.watchMatch(this.match, (before) => this.#afterMove(before)),
      this.watchJob(this.#hint, (moves) => {
        const hint = rankedHintScene(moves);
        this.emit({ kind: "hint", hint, speech: `Coach: ${hint.text}` });
      }),
      this.watchJob(this.#review, (review) => this.#giveReview(review)),
      () => this.#stopReadingScores?.(),
    );
    this.#readScores();
    if (this.#view.isOver && this.#options.reviewsAtOnce) this.#review.ask(this.#view);
    return stop;
  }

  protected scene(): DiceScene {
    return diceScene({
      match: this.match,
      view: this.#view,
      contest: this.#isInHand ? this.#contestBeforeRoll : this.match.contest,
      lowest: this.#lowest,
      isLesson: this.#options.isLesson === true,
      picked: this.#picks.tiles,
      hint: this.#hint,
      review: this.#review,
    });
  }

  protected perform(action: DiceAction): void {
    const { store } = this.match;
    if (this.#isInHand && action.kind === "throw") return this.#show(false, false);
    if (this.#isInHand && action.kind !== "unpick") return this.attempt(THROW_FIRST);
    switch (action.kind) {
      case "remove":
      case "throw":
      case "pick":
      case "unpick":
        return this.attempt(
          this.#picks.moveFor(this.#view, action),
          (move) => move && this.attempt(store.play(move)),
        );
      case "quit":
        return this.askUnless(action.isSure || this.#view.isOver, quitQuestion(this.#view.score), () =>
          this.attempt(store.play({ kind: "quit" })),
        );
      case "undo":
        return this.attempt(store.undo());
      case "redo":
        return this.attempt(store.redo());
      case "hint":
        if (this.#view.isOver) return this.attempt(GAME_OVER);
        return this.askUnless(action.isSure, helpQuestion(this.match, "a hint"), () =>
          this.#hint.ask(this.#view),
        );
      case "hide-hint":
        return this.#hint.clear();
      case "review":
        if (!this.#view.isOver) return this.attempt(NOT_OVER);
        if (this.#review.answer !== null) return this.#giveReview(this.#review.answer);
        return this.#review.isThinking ? undefined : this.#review.ask(this.#view);
      case "next":
        return this.emit({ kind: "next", speech: "" });
    }
  }

  #giveReview(review: DiceReview): void {
    this.emit({ kind: "review", review: diceReviewScene(review), speech: "" });
  }

  #readScores(): void {
    const { scores, later } = this.#options;
    if (scores === undefined) return;
    const { rules } = this.#view;
    const ofRun = scores.lowestScore(rules);
    const show = (lines: readonly string[]): void => {
      this.#lowest = { ofRun, lines };
      this.changed();
    };
    this.#stopReadingScores?.();
    if (later === undefined) show([]);
    else this.#stopReadingScores = scores.tellLowestScores(rules, show, later);
  }

  /** The move may be the player's, or another window's. */
  #afterMove(before: DiceView): void {
    const { turns, roll, isOver } = this.match.store.view;
    if (!isOver) this.#contestBeforeRoll = this.match.contest;
    this.#show(
      turns.length !== before.turns.length,
      this.#options.throwsDice === true && roll !== null && turns.length > before.turns.length,
    );
  }

  #show(hasRemoved: boolean, isInHand: boolean): void {
    this.#isInHand = isInHand;
    const view = this.#view;
    this.#picks.tiles = [];
    this.#hint.clear();
    this.withdrawQuestion();
    const hasRolled = view.roll !== null && view.ending !== "quit";
    this.emit({
      kind: "moved",
      hasRemoved,
      hasRolled,
      speech: spokenBox(view),
    });
    if (!view.isOver) return;
    this.#readScores();
    this.emit({ kind: "ended", isWin: this.match.isNewLow || view.ending === "cleared", speech: "" });
    if (this.#options.reviewsAtOnce) this.#review.ask(view);
  }
}
