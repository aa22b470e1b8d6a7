import { GAME_OVER } from "../../../core/game.ts";
import { andThen, ok, type Result, refuse } from "../../../core/result.ts";
import {
  ALREADY_HIDDEN,
  checkIsNew,
  NO_PERSON,
  NO_TURNS,
  NOT_HIDDEN,
  otherSeat,
  type SeatNumber,
  TURN_OVER,
} from "../../../fireball/duel/state.ts";
import { type DuelView, isComputerUp, isHolderSeeking, turnsTaken } from "../../../fireball/duel/view.ts";
import { fly, type Shot } from "../../../fireball/flight.ts";
import type { Cannon, Cell } from "../../../fireball/geometry.ts";
import { knownShot } from "../../../fireball/shots.ts";
import { checkAnswer, type FireballView } from "../../../fireball/view.ts";
import { describeFlight, describeShot } from "../../../fireball/wording.ts";
import type { Sharing } from "../../../sharing/sharing.ts";
import { duelWords } from "../../../words/duel.ts";
import { punctuationWords } from "../../../words/punctuation.ts";
import type { ReviewedGame } from "../../review/controller.ts";
import type { Coach } from "../../session/coach.ts";
import { type Answer, stopAll } from "../../session/controller.ts";
import { type Turn, TurnController } from "../../session/turns.ts";
import { isMarking, Marking, type PathsSetting } from "../fireball/marking.ts";
import { firedOf } from "../fireball/shooting.ts";
import type { DidYouMean } from "../fireball/typed-commands.ts";
import { clashQuestion, spoken } from "../fireball/wording.ts";
import type { DuelAction, DuelEvent } from "./actions.ts";
import { Computers, isLastChance } from "./computers.ts";
import type { DuelMatch } from "./definition.ts";
import { eventsBetween, turnCall } from "./events.ts";
import { Hiding } from "./hiding.ts";
import { describeChosen, duelScene, hidingView } from "./phases.ts";
import { reviewOfSide } from "./review.ts";
import type { DuelScene } from "./scene.ts";
import { type DuelCommand, parseDuelCommand } from "./typed-commands.ts";
import {
  answerQuestion,
  dealQuestion,
  describeCloseness,
  describeTurn,
  giveUpQuestion,
  lastShotQuestion,
  newDuelQuestion,
} from "./wording.ts";

const NO_COACH = refuse("no-coach", duelWords.noCoach);
const NO_OFFER = refuse("no-offer", duelWords.noOffer);
const NOT_FINISHED = refuse("not-over", duelWords.shareWhenOver);

export interface DuelControllerOptions {
  /** With it, Paths stays on or off from one game to the next. */
  readonly settings?: PathsSetting;
  /** For a transcript, which cannot be covered: there are no covers, and turns hand themselves over. */
  readonly handsOver?: boolean;
}

export class DuelController extends TurnController<DuelAction, DuelScene, DuelEvent> {
  readonly match: DuelMatch;
  readonly #marking: Marking;
  readonly #computers: Computers;
  #hiding: Hiding;
  #isCovered: boolean;

  constructor(match: DuelMatch, coach: Coach, { settings, handsOver = false }: DuelControllerOptions = {}) {
    super(handsOver);
    this.match = match;
    this.#computers = new Computers(coach);
    this.#hiding = new Hiding(this.#view, match.storage, handsOver);
    this.#isCovered = this.#needsCover;
    this.#marking = new Marking(match.store, settings, {
      view: () => this.#board,
      attempt: (refusal) => this.attempt(refusal),
      tell: (notice) => this.tell(notice),
      emit: (event) => this.emit(event),
    });
  }

  get #view(): DuelView {
    return this.match.store.view;
  }

  /** The large board. */
  get #board(): FireballView {
    return this.#view.seekers[this.#view.holder].board;
  }

  get #needsCover(): boolean {
    const view = this.#view;
    return !this.handsOver && view.people === 2 && !view.isOver && turnsTaken(view) === 0;
  }

  get #isLastChance(): boolean {
    return isLastChance(this.#view, this.#computers.progress[otherSeat(this.#view.holder)]);
  }

  override get isThinking(): boolean {
    return this.#computers.isThinking;
  }

  /** Whom the duel waits for, as a `turn` event would say it. Null unless that is a person. */
  get turnText(): string | null {
    return this.#view.isOver || isComputerUp(this.#view) ? null : describeTurn(this.#view);
  }

  /** A code holds the posts. */
  share(): Result<Sharing> {
    return this.#view.isOver ? ok(this.match.share()) : NOT_FINISHED;
  }

  /** For a `ReviewController`, once the duel is over. */
  reviewOf(seat: SeatNumber): ReviewedGame {
    return reviewOfSide(this.match, seat);
  }

  parse(line: string, didYouMean: DidYouMean): Result<DuelCommand> {
    return parseDuelCommand(this.#view, line, didYouMean);
  }

  override absorbs(action: DuelAction | Answer): boolean {
    return this.#marking.absorbs(action);
  }

  connect(): () => void {
    const stop = stopAll(
      this.watchMatch(this.match, (before) => this.#afterMove(before)),
      this.#computers.watch((seat) => this.#tellProgress(seat), this.advance),
    );
    this.rethink();
    this.advance();
    return stop;
  }

  protected get turn(): Turn {
    const view = this.#view;
    const hasFailed = this.#computers.hasFailed(view.up);
    // The second seat's turn lasts until its shot is counted, as the count may make the next turn the last.
    const isCounting = view.seekers[1].turns > 0 && this.#computers.isCounting(1);
    return { isComputerUp: isComputerUp(view) || isCounting, needsHandOver: view.needsHandOver, hasFailed };
  }

  protected think(): void {
    this.#computers.think(this.#view);
  }

  protected playComputer(): boolean {
    const move = this.#computers.moveOf(this.#view.up);
    return move !== null && this.match.store.play(move).ok;
  }

  protected scene(): DuelScene {
    const { question } = this;
    return duelScene({
      match: this.match,
      isCovered: this.#isCovered,
      hiding: this.#hiding,
      marking: this.#marking,
      computers: this.#computers,
      stall: this.stall,
      asking: question && (question.details.length > 0 ? "clash" : "other"),
    });
  }

  protected act(action: DuelAction): void {
    const view = this.#view;
    this.#marking.putDown(action);
    this.#hiding.tried = null;
    if (action.kind === "next")
      return this.askUnless(action.isSure || view.isOver, newDuelQuestion(), () =>
        this.emit({ kind: "next", speech: "" }),
      );
    if (action.kind === "hint" || action.kind === "odds") return this.attempt(NO_COACH);
    if (view.isOver) return this.attempt(GAME_OVER);
    if (this.#isCovered) return;
    if (view.people === 0) return this.attempt(NO_PERSON);
    return view.hider === null ? this.#seek(action) : this.#prepare(action);
  }

  protected goOn(): boolean {
    if (!this.#isCovered) return this.#view.needsHandOver && this.match.store.play({ kind: "hand-over" }).ok;
    this.#isCovered = false;
    this.emit(turnCall(this.#view));
    return true;
  }

  #prepare(action: DuelAction): void {
    const { chosen, field, offer } = this.#hiding;
    const without = (cells: readonly Cell[]): Cell[] => chosen.filter((cell) => !cells.includes(cell));
    switch (action.kind) {
      case "toggle":
        return this.#choose(chosen.includes(action.cell) ? without([action.cell]) : [...chosen, action.cell]);
      case "mark":
        return this.#choose(action.mark === "post" ? [...chosen, ...action.cells] : without(action.cells));
      case "clear-all":
        return this.#choose([]);
      case "fire":
      case "try": {
        // In a transcript a shot this early is a mistake, and its path would give the chosen cells away.
        if (this.handsOver) return this.attempt(NOT_HIDDEN);
        const text = describeFlight(fly(field, action.cannon));
        this.#hiding.tried = action.cannon;
        return this.emit({ kind: "tried", text, speech: spoken(text) });
      }
      case "deal":
        return this.askUnless(action.isSure || chosen.length === 0, dealQuestion(), () =>
          this.attempt(this.match.store.play({ kind: "hide", cells: [] })),
        );
      case "hide-fair":
        return this.attempt(offer ? this.match.store.play({ kind: "hide", cells: offer }) : NO_OFFER);
      case "hide":
        if (action.cells !== undefined) this.#hiding.choose(action.cells);
        return this.#hide();
      case "check":
        return this.#hide();
      default:
        return this.attempt(NOT_HIDDEN);
    }
  }

  #choose(cells: readonly Cell[]): void {
    this.#hiding.choose(cells);
    this.emit({
      kind: "marked",
      wrongTry: null,
      speech: punctuationWords.sentence({ text: describeChosen(hidingView(this.#view, this.#hiding)) }),
    });
  }

  #hide(): void {
    const hiding = this.#hiding;
    this.attempt(andThen(hiding.check(), (cells) => this.match.store.play({ kind: "hide", cells })));
    const description = hiding.twinText;
    if (description !== null)
      this.emit({ kind: "twin", diagram: { board: hiding.board(), description }, speech: "" });
  }

  #seek(action: DuelAction): void {
    const view = this.#view;
    if (isMarking(action)) {
      // An answer that waits was meant for the marks as they were.
      if (this.waiting?.kind === "check") this.waiting = { kind: "check" };
      return this.#marking.perform(action);
    }
    if (["hide", "hide-fair", "deal"].includes(action.kind)) return this.attempt(ALREADY_HIDDEN);
    const known = action.kind === "fire" ? knownShot(this.#board.shots, action.cannon) : null;
    if (known !== null) return this.#repeat(known);
    if (action.kind !== "fire" && action.kind !== "check" && action.kind !== "give-up")
      return this.attempt(NO_COACH);
    if (!isHolderSeeking(view)) return this.attempt(NO_TURNS);
    if (action.kind === "give-up")
      return this.askUnless(action.isSure, giveUpQuestion(view), () =>
        this.attempt(this.match.store.play({ kind: "give-up" })),
      );
    if (view.needsHandOver) return this.attempt(TURN_OVER);
    if (this.turn.isComputerUp) {
      this.waiting = action;
      return this.wantSteps(1);
    }
    return action.kind === "fire" ? this.#fire(action.cannon) : this.#check(action.isSure ?? false);
  }

  #repeat(shot: Shot): void {
    const text = duelWords.knownShot({ shot: describeShot(shot) });
    const fired = firedOf(this.#board.size, shot, null, true);
    this.tell({ text });
    this.emit({ kind: "fired", seat: this.#view.holder, isLarge: true, fired, text, speech: spoken(text) });
  }

  #fire(cannon: Cannon): void {
    // A transcript's shots are typed out, and so are deliberate already.
    this.askUnless(!this.#isLastChance || this.handsOver, lastShotQuestion(cannon), () =>
      this.attempt(this.match.store.play({ kind: "fire", cannon })),
    );
  }

  #check(isSure: boolean): void {
    const view = this.#view;
    const { board, wrongAnswers } = view.seekers[view.holder];
    const cells = board.marks.post;
    this.attempt(
      andThen(checkIsNew(wrongAnswers, cells), () => checkAnswer(board)),
      (clashes) => {
        const question =
          clashes.length > 0 ? clashQuestion(board, clashes) : answerQuestion(view, this.#isLastChance);
        this.askUnless(isSure && clashes.length === 0, question, () =>
          this.attempt(this.match.store.play({ kind: "answer", cells })),
        );
      },
    );
  }

  #tellProgress(seat: SeatNumber): void {
    const progress = this.#computers.progress[seat];
    if (progress === null || this.#view.seekers[seat].turns === 0) return;
    const text = describeCloseness(this.#view, seat, progress);
    this.emit({ kind: "closer", text, speech: text });
  }

  /** The move may be made here, or in another window. */
  #afterMove(before: DuelView): void {
    const view = this.#view;
    this.withdrawQuestion();
    if (view.hider !== before.hider) {
      this.#hiding.forget();
      this.#hiding = new Hiding(view, this.match.storage, this.handsOver);
    }
    this.#isCovered = (this.#isCovered || view.hider !== before.hider) && this.#needsCover;
    if (view.holder !== before.holder) this.#marking.putDown();
    for (const event of eventsBetween(before, view, this.match.result?.isWin ?? false)) {
      if (event.kind === "answered" && event.seat === view.holder && !event.isRight && !view.isOver)
        this.tell({ text: event.text, tone: "bad" });
      if (event.kind !== "turn" || !this.#isCovered) this.emit(event);
    }
    if (view.isOver) this.waiting = null;
    this.rethink();
  }
}
