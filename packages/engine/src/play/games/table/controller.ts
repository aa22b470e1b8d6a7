import { GAME_OVER } from "../../../core/game.ts";
import type { Result } from "../../../core/result.ts";
import { ok, refuse } from "../../../core/result.ts";
import type { TableView } from "../../../dice/table/game.ts";
import { noviceMove, storyOfTable } from "../../../dice/table/machines.ts";
import type { BoxReview } from "../../../dice/table/review.ts";
import { tableStoryOf } from "../../../dice/table/review.ts";
import { isBetweenBoxes, isMachineUp, seatUp } from "../../../dice/table/turns.ts";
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
import { END_QUESTION } from "./wording.ts";

/**
 * `step` lets a machine make its next move, and `skip` all of them until a person is next. The apps set the pace.
 * `go-on` leaves a turn's end for the next box, and `end` ends the match early.
 */
export type TableAction =
  | BoxAction
  | { readonly kind: "hint" | "end"; readonly isSure?: boolean }
  | { readonly kind: "undo" | "redo" | "hide-hint" | "step" | "skip" | "go-on" | "review" | "next" };

export type TableEvent = { readonly speech: string } & (
  | { readonly kind: "moved"; readonly hasRolled: boolean }
  | { readonly kind: "hint"; readonly hint: DiceHintScene }
  | { readonly kind: "review"; readonly review: readonly BoxReview[] }
  | { readonly kind: "went-on" }
  | { readonly kind: "ended" }
  | { readonly kind: "next" }
);

const NOT_YOUR_TURN = refuse("not-your-turn", "Wait for the computer to finish its turn.");
const TURN_OVER = refuse("not-your-turn", "This turn is over. Start the next turn first.");
const TOO_LATE = refuse(
  "no-such-move",
  "There is nothing to undo. You can take back your move only until the next throw or the end of your turn.",
);
const NOT_FINISHED = refuse("not-over", "You can share a match once it is over.");

export class TableController extends Controller<TableAction, TableScene, TableEvent> {
  readonly match: TableMatch;
  /** Every legal move now, the best first. It serves the outlook, the hint and the computer. */
  readonly #moves: PendingJob<"diceMoves">;
  readonly #review: PendingJob<"tableReview">;
  readonly #picks = new Picks();
  readonly #opensReview: boolean;
  readonly #showsChances: boolean;
  /** How many boxes had been played when the players last went on from a turn's end. */
  #wentOnAfter: number;
  #showsHint = false;
  #stepsWanted = 0;
  #isStepping = false;

  /** With `opensReview`, a match that is over is reviewed without being asked. */
  constructor(match: TableMatch, coach: Coach, { opensReview = false, showsChances = false } = {}) {
    super();
    this.#opensReview = opensReview;
    this.#showsChances = showsChances;
    this.match = match;
    this.#wentOnAfter = match.store.view.played.length - Number(isBetweenBoxes(match.store.view));
    this.#moves = new PendingJob(coach, "diceMoves");
    this.#review = new PendingJob(coach, "tableReview");
  }

  get #view(): TableView {
    return this.match.store.view;
  }

  get #isTurnEnd(): boolean {
    const view = this.#view;
    return !view.isOver && isBetweenBoxes(view) && this.#wentOnAfter !== view.played.length;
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
      showsChances: this.#showsChances,
      isTurnEnd: this.#isTurnEnd,
      isAsking: this.question !== null,
      review: this.#review,
    });
  }

  protected perform(action: TableAction): void {
    const { store } = this.match;
    const isPersonsAct = ["throw", "remove", "pick", "hint"].includes(action.kind);
    if (isPersonsAct && this.#view.isOver) return this.attempt(GAME_OVER);
    if (isPersonsAct && isMachineUp(this.#view)) return this.attempt(NOT_YOUR_TURN);
    if (isPersonsAct && this.#isTurnEnd) return this.attempt(TURN_OVER);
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
        // Another window may have ended the turn.
        this.match.follow();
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
      case "go-on":
        return this.#goOn();
      case "end":
        if (this.#view.isOver) return this.attempt(GAME_OVER);
        this.#stepsWanted = 0;
        return this.askUnless(action.isSure, END_QUESTION, () => this.attempt(store.play({ kind: "quit" })));
      case "review":
        return this.#view.isOver ? this.#review.ask(tableStoryOf(this.#view)) : this.attempt(NOT_OVER);
      case "next":
        return this.emit({ kind: "next", speech: "" });
    }
  }

  #goOn(): void {
    if (!this.#isTurnEnd) return;
    this.#wentOnAfter = this.#view.played.length;
    const { headline, target } = this.scene();
    this.emit({ kind: "went-on", speech: `${headline}. ${target}` });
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
      if (this.#isTurnEnd) {
        this.#stepsWanted--;
        this.#goOn();
        continue;
      }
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
    const { news, headline } = this.scene();
    // Another window can start a turn without this one having gone on.
    const isNewTurn = !view.isOver && !this.#isTurnEnd && this.#wentOnAfter !== view.played.length;
    if (isNewTurn) this.#wentOnAfter = view.played.length;
    this.emit({
      kind: "moved",
      hasRolled: before.box.roll === null && !view.isEndedEarly,
      speech: [isNewTurn && `${headline}.`, news].filter(Boolean).join(" "),
    });
    if (view.isOver) this.emit({ kind: "ended", speech: "" });
    this.#askForMoves();
  }
}
