import { GAME_OVER } from "../../../core/game.ts";
import type { Result } from "../../../core/result.ts";
import { ok, refuse } from "../../../core/result.ts";
import type { TableView } from "../../../dice/table/game.ts";
import { noviceMove, storyOfTable } from "../../../dice/table/machines.ts";
import type { BoxReview } from "../../../dice/table/review.ts";
import { tableStoryOf } from "../../../dice/table/review.ts";
import { isMachineUp, seatUp } from "../../../dice/table/turns.ts";
import type { Sharing } from "../../../sharing/sharing.ts";
import type { Coach } from "../../session/coach.ts";
import { Controller, stopAll } from "../../session/controller.ts";
import { helpQuestion } from "../../session/help-question.ts";
import { NOT_OVER } from "../../session/jobs.ts";
import { PendingJob } from "../../session/pending-job.ts";
import { type BoxAction, Picks, parseTypedAction, type TypedAction } from "../dice/box-input.ts";
import { type DiceHintScene, rankedHintScene } from "../dice/coach-scenes.ts";
import type { TableMatch } from "./definition.ts";
import type { TableScene } from "./scene.ts";
import { tableScene } from "./scene.ts";

/** `step` lets a machine make its next move, and `skip` all of them until a person is up. The apps set the pace. */
export type TableAction =
  | BoxAction
  | { readonly kind: "hint"; readonly isSure?: boolean }
  | { readonly kind: "undo" | "redo" | "hide-hint" | "step" | "skip" | "review" | "next" };

export type TableEvent = { readonly speech: string } & (
  | { readonly kind: "moved"; readonly hasRolled: boolean }
  | { readonly kind: "hint"; readonly hint: DiceHintScene }
  | { readonly kind: "review"; readonly review: readonly BoxReview[] }
  | { readonly kind: "ended" }
  | { readonly kind: "next" }
);

const NOT_YOUR_TURN = refuse("not-your-turn", "Wait for the computer to finish its turn.");
const TOO_LATE = refuse(
  "no-such-move",
  "There is nothing to undo. You can take back your move only until the next throw.",
);
const NOT_FINISHED = refuse("not-over", "You can share a match once it is over.");

export class TableController extends Controller<TableAction, TableScene, TableEvent> {
  readonly match: TableMatch;
  /** Every legal move now, the best first. It serves the outlook, the hint and the computer. */
  readonly #moves: PendingJob<"diceMoves">;
  readonly #review: PendingJob<"tableReview">;
  readonly #picks = new Picks();
  readonly #opensReview: boolean;
  #showsHint = false;
  #stepsWanted = 0;
  #isStepping = false;

  /** With `opensReview`, a match that is over is reviewed without being asked. */
  constructor(match: TableMatch, coach: Coach, { opensReview = false } = {}) {
    super();
    this.#opensReview = opensReview;
    this.match = match;
    this.#moves = new PendingJob(coach, "diceMoves");
    this.#review = new PendingJob(coach, "tableReview");
  }

  get #view(): TableView {
    return this.match.store.view;
  }

  /** A code holds the rolls to come. */
  share(): Result<Sharing> {
    return this.#view.isOver ? ok(this.match.share()) : NOT_FINISHED;
  }

  parse(line: string): Result<TypedAction> {
    return parseTypedAction(this.#view.box, line);
  }

  connect(): () => void {
    const stop = stopAll(
      this.watchMatch(this.match, (before) => this.#afterMove(before)),
      this.watchJob(this.#moves, () => (this.#showsHint ? this.#giveHint() : this.#step())),
      this.watchJob(this.#review, (review) => this.emit({ kind: "review", review, speech: "" })),
    );
    this.#askForMoves();
    if (this.#opensReview && this.scene().can.review) this.perform({ kind: "review" });
    return stop;
  }

  protected scene(): TableScene {
    return tableScene({
      match: this.match,
      picked: this.#picks.tiles,
      moves: this.#moves,
      showsHint: this.#showsHint,
      review: this.#review,
    });
  }

  protected perform(action: TableAction): void {
    const { store } = this.match;
    const isPersonsAct = ["throw", "remove", "pick", "hint"].includes(action.kind);
    if (isPersonsAct && this.#view.isOver) return this.attempt(GAME_OVER);
    if (isPersonsAct && isMachineUp(this.#view)) return this.attempt(NOT_YOUR_TURN);
    switch (action.kind) {
      case "throw":
      case "remove":
      case "pick":
      case "unpick":
        return this.attempt(
          this.#picks.moveFor(this.#view.box, action),
          (move) => move && this.attempt(store.play(move)),
        );
      case "undo":
        return this.attempt(this.scene().can.undo ? store.undo() : TOO_LATE);
      case "redo":
        return this.attempt(store.redo());
      case "hint":
        return this.askUnless(action.isSure, helpQuestion(this.match, "a hint"), () => this.#showHint());
      case "hide-hint":
        this.#showsHint = false;
        return;
      case "step":
      case "skip":
        this.#stepsWanted = Math.max(
          this.#stepsWanted,
          action.kind === "skip" ? Number.POSITIVE_INFINITY : 1,
        );
        if (this.#moves.answer === null && !this.#moves.isThinking) this.#askForMoves();
        return this.#step();
      case "review":
        return this.#view.isOver ? this.#review.ask(tableStoryOf(this.#view)) : this.attempt(NOT_OVER);
      case "next":
        return this.emit({ kind: "next", speech: "" });
    }
  }

  #askForMoves(): void {
    if (this.#view.isOver || seatUp(this.#view).kind === "novice") this.#moves.clear();
    else this.#moves.ask(storyOfTable(this.#view));
  }

  #showHint(): void {
    this.#showsHint = true;
    if (this.#moves.hasFailed) this.#askForMoves();
    else this.#giveHint();
  }

  #giveHint(): void {
    const moves = this.#moves.answer;
    if (moves === null) return;
    this.match.store.assist("hint");
    const hint = rankedHintScene(moves);
    this.emit({ kind: "hint", hint, speech: `Coach: ${hint.text}` });
  }

  /** A loop, since a coach without workers answers from inside each move. */
  #step(): void {
    if (this.#isStepping) return;
    this.#isStepping = true;
    while (this.#stepsWanted > 0 && isMachineUp(this.#view)) {
      const move =
        seatUp(this.#view).kind === "novice" ? noviceMove(this.#view) : this.#moves.answer?.[0]?.move;
      if (move === undefined || move.kind === "quit") break;
      this.#stepsWanted--;
      if (!this.match.store.play(move).ok) break;
    }
    if (!isMachineUp(this.#view)) this.#stepsWanted = 0;
    this.#isStepping = false;
  }

  /** The move may be made here, or in another window. */
  #afterMove(before: TableView): void {
    const view = this.#view;
    this.#picks.tiles = [];
    this.#showsHint = false;
    this.withdrawQuestion();
    this.#moves.clear();
    const { news, headline, target } = this.scene();
    const isNewBox = view.played.length !== before.played.length && !view.isOver;
    this.emit({
      kind: "moved",
      hasRolled: before.box.roll === null,
      speech: [news, ...(isNewBox ? [`${headline}.`, target] : [])].join(" "),
    });
    if (view.isOver) this.emit({ kind: "ended", speech: "" });
    this.#askForMoves();
  }
}
