import { GAME_OVER } from "../../../core/game.ts";
import { Random } from "../../../core/random.ts";
import { ok, type Result, refuse } from "../../../core/result.ts";
import type { BoxMove } from "../../../dice/game.ts";
import type { DicePosition } from "../../../dice/ranking.ts";
import type { TableView } from "../../../dice/table/game.ts";
import { type BoxReview, boxesToReview } from "../../../dice/table/review.ts";
import { placeOfBox } from "../../../dice/table/scores.ts";
import { isBetweenBoxes, isMachineUp, seatUp } from "../../../dice/table/turns.ts";
import type { Sharing } from "../../../sharing/sharing.ts";
import { punctuationWords } from "../../../words/punctuation.ts";
import { tableWords } from "../../../words/table.ts";
import type { Coach } from "../../session/coach.ts";
import { stopAll } from "../../session/controller.ts";
import { helpQuestion } from "../../session/help-question.ts";
import { type KeptHints, keepingHint } from "../../session/kept-hints.ts";
import { PendingJob } from "../../session/pending-job.ts";
import { type Turn, type TurnAction, TurnController } from "../../session/turns.ts";
import { NOT_OVER } from "../../session/work.ts";
import { type BoxAction, Picks, parseTypedAction, type TypedAction } from "../dice/box-input.ts";
import { type DiceHintScene, hintEvent } from "../dice/coach-scenes.ts";
import type { TableMatch } from "./definition.ts";
import { type TableScene, tableScene } from "./scene.ts";
import { endQuestion } from "./wording.ts";

/** The box in play, and what its seat plays for. */
export function positionAtTable(view: TableView): DicePosition {
  const { rules, turns, roll, ending } = view.box;
  return { rules, turns, roll, ending, aim: placeOfBox(view).aim };
}

/** Any legal move. It is drawn from the rolls so far, so the same dice always give the same match. */
export function noviceMove({ played, box }: TableView): BoxMove {
  const random = new Random(JSON.stringify([played.length, played.at(-1)?.turns, box.turns, box.roll]));
  if (box.roll === null)
    return { kind: "throw", dice: box.choosingDice && random.integer(1, 2) === 1 ? 1 : 2 };
  return { kind: "remove", tiles: random.sample(box.removals, 1)[0] ?? [] };
}

/** `end` ends the match early. */
export type TableAction =
  | BoxAction
  | TurnAction
  | { readonly kind: "hint" | "end"; readonly isSure?: boolean }
  | { readonly kind: "undo" | "redo" | "hide-hint" | "review" | "next" };

export type TableEvent = { readonly speech: string } & (
  | { readonly kind: "moved"; readonly hasRolled: boolean }
  | { readonly kind: "hint"; readonly hint: DiceHintScene }
  | { readonly kind: "review"; readonly review: readonly BoxReview[] }
  | { readonly kind: "went-on" }
  | { readonly kind: "ended"; readonly isWin: boolean }
  | { readonly kind: "next" }
);

const NOT_YOUR_TURN = refuse("not-your-turn", tableWords.computerIsUp);
const TURN_OVER = refuse("not-your-turn", tableWords.turnIsOver);
const TOO_LATE = refuse("no-such-move", tableWords.tooLateToUndo);
const NOT_FINISHED = refuse("not-over", tableWords.shareWhenOver);

export class TableController extends TurnController<TableAction, TableScene, TableEvent> {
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
  #isHintCounted = false;

  /** With `opensReview`, a match that is over is reviewed without being asked. */
  constructor(
    match: TableMatch,
    coach: Coach,
    { opensReview = false, showsChances = false, handsOver = false } = {},
  ) {
    super(handsOver);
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

  override get isThinking(): boolean {
    return this.#moves.isThinking || super.isThinking;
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
      this.#moves.subscribe(() => {
        if (this.#showsHint) this.#giveHint();
        if (this.#moves.answer === null && !this.#moves.hasFailed) this.changed();
        else this.advance();
      }),
      () => this.#moves.clear(),
      this.watchJob(this.#review, (review) => this.emit({ kind: "review", review, speech: "" })),
    );
    this.rethink();
    this.advance();
    if (this.#opensReview && this.scene().can.review) this.act({ kind: "review" });
    return stop;
  }

  override keepHint(kept: KeptHints): () => void {
    const isOpen = (): true | null => (this.#showsHint && this.#isHintCounted) || null;
    return keepingHint(kept, this.match, isOpen, () => {
      this.#showsHint = true;
      this.#isHintCounted = true;
      this.changed();
    });
  }

  protected scene(): TableScene {
    return tableScene({
      match: this.match,
      picked: this.#picks.tiles,
      moves: this.#moves,
      showsHint: this.#showsHint,
      showsChances: this.#showsChances,
      isTurnEnd: this.#isTurnEnd,
      stall: this.stall,
      review: this.#review,
    });
  }

  protected act(action: TableAction): void {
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
        return this.askUnless(action.isSure, helpQuestion(this.match, "hint"), () => this.#showHint());
      case "hide-hint":
        this.#showsHint = false;
        return;
      case "end":
        if (this.#view.isOver) return this.attempt(GAME_OVER);
        return this.askUnless(action.isSure, endQuestion(), () => this.attempt(store.play({ kind: "quit" })));
      case "review":
        return this.#view.isOver ? this.#review.ask(boxesToReview(this.#view)) : this.attempt(NOT_OVER);
      case "next":
        return this.emit({ kind: "next", speech: "" });
    }
  }

  protected get turn(): Turn {
    const { hasFailed } = this.#moves;
    return { isComputerUp: isMachineUp(this.#view), needsHandOver: this.#isTurnEnd, hasFailed };
  }

  protected think(): void {
    const view = this.#view;
    const isAsked = this.#moves.isThinking || this.#moves.answer !== null;
    if (!isAsked && !view.isOver && seatUp(view).kind !== "novice") this.#moves.ask(positionAtTable(view));
  }

  protected playComputer(): boolean {
    const view = this.#view;
    const move = seatUp(view).kind === "novice" ? noviceMove(view) : this.#moves.answer?.[0]?.move;
    return move !== undefined && move.kind !== "quit" && this.match.store.play(move).ok;
  }

  protected goOn(): boolean {
    if (!this.#isTurnEnd) return false;
    this.#wentOnAfter = this.#view.played.length;
    const { headline, target } = this.scene();
    this.emit({ kind: "went-on", speech: `${punctuationWords.sentence({ text: headline })} ${target}` });
    return true;
  }

  #showHint(): void {
    this.#isHintCounted = false;
    this.#showsHint = true;
    if (this.#moves.hasFailed) this.think();
    else this.#giveHint();
  }

  #giveHint(): void {
    const { answer, hasFailed, wait } = this.#moves;
    if (hasFailed) this.emit({ kind: "refused", speech: wait ?? "" });
    if (answer === null) return;
    if (!this.#isHintCounted) this.match.store.assist("hint");
    this.#isHintCounted = true;
    this.emit(hintEvent(answer));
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
      speech: [isNewTurn && punctuationWords.sentence({ text: headline }), news].filter(Boolean).join(" "),
    });
    if (view.isOver) this.emit({ kind: "ended", isWin: this.match.result?.isWin ?? false, speech: "" });
    this.rethink();
  }
}
