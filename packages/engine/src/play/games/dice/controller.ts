import { GAME_OVER } from "../../../core/game.ts";
import type { DiceView } from "../../../dice/box.ts";
import { viewBox } from "../../../dice/box.ts";
import { THROW_FIRST } from "../../../dice/moves.ts";
import { describeDiceHint } from "../../../dice/odds-wording.ts";
import type { MoveOdds } from "../../../dice/ranking.ts";
import type { DiceReview } from "../../../dice/review.ts";
import type { Coach } from "../../session/coach.ts";
import { Controller, stopAll } from "../../session/controller.ts";
import { NOT_OVER } from "../../session/jobs.ts";
import { PendingJob } from "../../session/pending-job.ts";
import type { DiceMatch } from "./definition.ts";
import { Picks } from "./picks.ts";
import type { BoxAction, DiceScene } from "./scene.ts";
import { diceScene } from "./scene.ts";
import { quitQuestion, spokenTable } from "./wording.ts";

/** `isSure` is for an act that is deliberate already, such as a typed command. */
export type DiceAction =
  | BoxAction
  | { readonly kind: "quit"; readonly isSure?: boolean }
  | { readonly kind: "undo" | "redo" | "hint" | "hide-hint" | "review" | "next" };

export type DiceEvent = { readonly speech: string } & (
  | { readonly kind: "moved"; readonly hasRemoved: boolean; readonly hasRolled: boolean }
  | { readonly kind: "hint"; readonly moves: readonly MoveOdds[] }
  | { readonly kind: "review"; readonly review: DiceReview }
  | { readonly kind: "ended"; readonly isWin: boolean }
  | { readonly kind: "next" }
);

export class DiceController extends Controller<DiceAction, DiceScene, DiceEvent> {
  readonly match: DiceMatch;
  readonly #hint: PendingJob<"diceMoves">;
  readonly #review: PendingJob<"diceReview">;
  readonly #reviewsAtOnce: boolean;
  readonly #picks = new Picks();

  readonly #throwsDice: boolean;
  /** Whether the rules have rolled, and the player has still to throw the dice to see it. */
  #isInHand: boolean;

  /** Unless `reviewsAtOnce`, a finished game is reviewed only on request. With `throwsDice`, each roll waits for the player. */
  constructor(match: DiceMatch, coach: Coach, { reviewsAtOnce = true, throwsDice = false } = {}) {
    super();
    const { roll, isOver } = match.store.view;
    this.#throwsDice = throwsDice;
    this.#isInHand = throwsDice && roll !== null && !isOver && !match.isResumed;
    this.match = match;
    this.#hint = new PendingJob(coach, "diceMoves", () => match.store.assist("hint"));
    this.#review = new PendingJob(coach, "diceReview");
    this.#reviewsAtOnce = reviewsAtOnce;
  }

  get #view(): DiceView {
    const { view } = this.match.store;
    return this.#isInHand ? viewBox({ ...view, roll: null, ending: null }) : view;
  }

  connect(): () => void {
    const stop = stopAll(
      this.watchMatch(this.match, (before) => this.#afterMove(before)),
      this.watchJob(this.#hint, (moves) =>
        this.emit({ kind: "hint", moves, speech: `Coach: ${describeDiceHint(moves)}` }),
      ),
      this.watchJob(this.#review, (review) => this.emit({ kind: "review", review, speech: "" })),
    );
    if (this.#view.isOver && this.#reviewsAtOnce) this.#review.ask(this.#view);
    return stop;
  }

  protected scene(): DiceScene {
    return diceScene({
      match: this.match,
      view: this.#view,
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
        return this.#view.isOver ? this.attempt(GAME_OVER) : this.#hint.ask(this.#view);
      case "hide-hint":
        return this.#hint.clear();
      case "review":
        if (!this.#view.isOver) return this.attempt(NOT_OVER);
        if (this.#review.answer !== null)
          return this.emit({ kind: "review", review: this.#review.answer, speech: "" });
        return this.#review.isThinking ? undefined : this.#review.ask(this.#view);
      case "next":
        return this.emit({ kind: "next", speech: "" });
    }
  }

  /** The move may be the player's, or another window's. */
  #afterMove(before: DiceView): void {
    const { turns, roll } = this.match.store.view;
    this.#show(
      turns.length !== before.turns.length,
      this.#throwsDice && roll !== null && turns.length > before.turns.length,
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
      speech: spokenTable(view),
    });
    if (!view.isOver) return;
    this.emit({ kind: "ended", isWin: this.match.isNewLow || view.ending === "cleared", speech: "" });
    if (this.#reviewsAtOnce) this.#review.ask(view);
  }
}
