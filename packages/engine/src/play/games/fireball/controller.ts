import { GAME_OVER } from "../../../core/game.ts";
import { listOf } from "../../../core/phrases.ts";
import type { Result } from "../../../core/result.ts";
import { refuse } from "../../../core/result.ts";
import type { Cannon, Cell, Point } from "../../../fireball/geometry.ts";
import { movesFor } from "../../../fireball/hints/follow.ts";
import { medalLimitsOf } from "../../../fireball/medals.ts";
import { knownShot } from "../../../fireball/shots.ts";
import type { Mark, MarkMove } from "../../../fireball/state.ts";
import type { FireballView } from "../../../fireball/view.ts";
import { checkAnswer, toggleLane, toggleMark } from "../../../fireball/view.ts";
import {
  CELL_FACE_WORDS,
  describeFlight,
  describeMarks,
  describeShot,
  describeShotsLeft,
  whatHappened,
  whatWouldHappen,
} from "../../../fireball/wording.ts";
import type { SettingsStore } from "../../../saves/settings.ts";
import type { GameRequest } from "../../open.ts";
import type { Coach } from "../../session/coach.ts";
import { Controller, stopAll } from "../../session/controller.ts";
import { type Help, helpQuestion } from "../../session/help-question.ts";
import { PendingJob } from "../../session/pending-job.ts";
import { Afterwards } from "./afterwards.ts";
import { clearAll, markMaybes } from "./all-marks.ts";
import { truePaths } from "./board-scene.ts";
import type { FireballMatch } from "./definition.ts";
import type { DiagramScene } from "./diagram.ts";
import { endingOf } from "./ending.ts";
import type { IsDailyOpen } from "./ending-buttons.ts";
import type { HintEvent } from "./hint-reader.ts";
import { HintReader } from "./hint-reader.ts";
import type { FireballScene } from "./scene.ts";
import { fireballScene, previewOf } from "./scene.ts";
import type { Fired } from "./shooting.ts";
import { shoot } from "./shooting.ts";
import {
  answerQuestion,
  clashQuestion,
  GIVE_UP_QUESTION,
  NEW_PUZZLE_QUESTION,
  spokenShot,
} from "./wording.ts";
import { wrongTryDiagram, wrongTryOf } from "./wrong-try.ts";

/** `isSure` is for an act that is deliberate already, such as a typed command, or the key for a hint. */
export type FireballAction =
  | { readonly kind: "fire" | "try" | "lane"; readonly cannon: Cannon }
  | MarkMove
  | { readonly kind: "toggle"; readonly cell: Cell; readonly mark: Mark }
  | { readonly kind: "check" | "give-up" | "next" | "odds"; readonly isSure?: boolean }
  /** Asks for a hint, or opens it further: by one page, or with `byStage` by all the pages of its next stage. */
  | { readonly kind: "hint"; readonly byStage?: boolean; readonly isSure?: boolean }
  | { readonly kind: "hint-back" | "prove" | "leave-proof" | "details" | "apply" | "hide-hint" }
  | { readonly kind: "undo" | "redo" | "paths" | "clear-all" | "mark-maybes" }
  /** Takes up an ending's offer of the next level or grade. */
  | { readonly kind: "harder" }
  /** Takes up the offer to hide a puzzle for the friend who sent this one, with any posts that were typed. */
  | { readonly kind: "hide-back"; readonly cells: readonly Cell[] };

export type FireballEvent = { readonly speech: string } & (
  | { readonly kind: "fired"; readonly fired: Fired }
  /** With a wrong try at a riddle, the shot that the marks break. */
  | { readonly kind: "marked"; readonly wrongTry: DiagramScene | null }
  | { readonly kind: "par" | "proof" }
  | HintEvent
  | { readonly kind: "details"; readonly text: string }
  | { readonly kind: "tried"; readonly text: string }
  | { readonly kind: "odds"; readonly text: string }
  | { readonly kind: "ended"; readonly isWin: boolean; readonly routes: readonly (readonly Point[])[] }
  | { readonly kind: "next" }
  | { readonly kind: "harder"; readonly request: GameRequest }
  | { readonly kind: "hide-back"; readonly cells: readonly Cell[] }
);

export type PathsSetting = Pick<SettingsStore, "getSnapshot" | "change">;

const NO_ODDS = refuse(
  "no-odds",
  "A riddle has no odds, as they would show its answer. Ask for a hint instead.",
);
const NO_HINT = refuse("no-hint", "There is no hint to apply. Ask for one first.");
const NO_HARDER = refuse("no-offer", "No harder puzzle is on offer now.");
export const NO_HIDING_BACK = refuse(
  "no-offer",
  "You can hide one back once you have finished a Fireball puzzle that a friend sent you, other than a daily.",
);
const NO_DETAILS = refuse("no-details", "There are no details to show.");

export class FireballController extends Controller<FireballAction, FireballScene, FireballEvent> {
  readonly match: FireballMatch;

  readonly #reader: HintReader;
  readonly #odds: PendingJob<"odds">;
  readonly #afterwards: Afterwards;
  readonly #settings: PathsSetting | undefined;
  readonly #isDailyOpen: IsDailyOpen | undefined;
  #showsPaths: boolean;
  #tried: Cannon | null = null;

  /**
   * With `settings`, Paths stays on or off from one of the player's own games to the next.
   * With `isDailyOpen`, the end of a daily puzzle offers the other one.
   */
  constructor(match: FireballMatch, coach: Coach, settings?: PathsSetting, isDailyOpen?: IsDailyOpen) {
    super();
    this.#isDailyOpen = isDailyOpen;
    this.#settings = match.isOwn ? settings : undefined;
    this.#showsPaths = this.#settings?.getSnapshot().showsPaths ?? false;
    this.match = match;
    this.#afterwards = new Afterwards(match, coach, (kind) => {
      if (kind !== null) this.emit({ kind, speech: "" });
      this.changed();
    });
    this.#reader = new HintReader(
      coach,
      () => match.store.assist("hint"),
      (event) => this.emit(event),
    );
    this.#odds = new PendingJob(coach, "odds", () => match.store.assist());
    if (match.isResumed && !this.#view.isOver)
      this.tell({ text: "This game is as you left it.", isEcho: true });
  }

  get #view(): FireballView {
    return this.match.store.view;
  }

  override get isThinking(): boolean {
    return super.isThinking || this.#afterwards.isThinking;
  }

  connect(): () => void {
    const stop = stopAll(
      this.watchMatch(this.match, (before) => this.#afterMove(before)),
      this.watchJob(this.#reader.hint, () => this.#reader.turnTo(0)),
      this.watchJob(this.#reader.proof, (pages) => this.#reader.openProof(pages)),
      this.watchJob(this.#odds, (odds) =>
        this.emit({ kind: "odds", text: odds.text, speech: `Coach: ${odds.text}` }),
      ),
      () => this.#afterwards.leave(),
    );
    if (this.#view.isOver) this.#afterwards.begin();
    return stop;
  }

  protected scene(): FireballScene {
    const isAsking = (this.question?.details.length ?? 0) > 0;
    return fireballScene({
      match: this.match,
      reader: this.#reader,
      odds: this.#odds,
      certainty: this.#afterwards.certainty,
      tried: this.#tried,
      showsPaths: this.#showsPaths,
      isAsking,
      isDailyOpen: this.#isDailyOpen,
    });
  }

  protected perform(action: FireballAction): void {
    const { store } = this.match;
    this.#tried = null;
    switch (action.kind) {
      case "try":
        return this.#try(action.cannon);
      case "lane":
        return this.perform(toggleLane(this.#view, action.cannon));
      case "fire":
        return this.#isOnlyForTrying ? this.#try(action.cannon) : this.#fire(action.cannon);
      case "mark":
        return this.#marked(
          store.play(action),
          `${listOf(action.cells)} ${CELL_FACE_WORDS[action.mark ?? "blank"]}`,
        );
      case "toggle":
        return this.perform(toggleMark(this.#view, action.cell, action.mark));
      case "clear-all":
        return this.#markAll(clearAll(this.#view), "All marks are off", "Undo brings them back.");
      case "mark-maybes":
        return this.#markAll(markMaybes(this.#view), "The maybes are now posts", "Undo turns them back.");
      case "harder": {
        const request = endingOf(this.match, null)?.suggestion?.request;
        return request ? this.emit({ kind: "harder", request, speech: "" }) : this.attempt(NO_HARDER);
      }
      case "hide-back":
        return this.match.canHideBack ? this.emit({ ...action, speech: "" }) : this.attempt(NO_HIDING_BACK);
      case "undo":
        return this.#marked(store.undo(), "Undone");
      case "redo":
        return this.#marked(store.redo(), "Redone");
      case "check":
        return this.#check(action.isSure ?? false);
      case "give-up":
        return this.askUnless(action.isSure || this.#view.isOver, GIVE_UP_QUESTION, () =>
          this.attempt(store.play({ kind: "give-up" })),
        );
      case "next":
        return this.askUnless(action.isSure || this.#view.isOver, NEW_PUZZLE_QUESTION, () =>
          this.emit({ kind: "next", speech: "" }),
        );
      case "hint":
        return this.#help("a hint", action.isSure || this.#reader.hint.isThinking, () =>
          this.#reader.readOn(this.#view, action.byStage ?? false),
        );
      case "hint-back":
        return this.#reader.turnBack();
      case "prove":
        return this.attempt(this.#view.isOver ? GAME_OVER : this.#reader.prove(this.#view));
      case "leave-proof":
        return this.#reader.turnTo();
      case "details":
        return this.#toggleDetails();
      case "apply":
        return this.#applyHint();
      case "hide-hint":
        return this.#reader.hide();
      case "odds":
        if (!this.#view.traits.hasOdds) return this.attempt(NO_ODDS);
        if (this.#odds.getSnapshot() !== null) return this.#odds.clear();
        return this.#help("the odds", action.isSure, () => this.#odds.ask(this.#view));
      case "paths":
        this.#showsPaths = !this.#showsPaths;
        this.#settings?.change({ showsPaths: this.#showsPaths });
    }
  }

  #help(help: Help, isSure: boolean | undefined, give: () => void): void {
    if (this.#view.isOver) return this.attempt(GAME_OVER);
    this.askUnless(isSure, helpQuestion(this.match, help, medalLimitsOf(this.#view) !== null), give);
  }

  /** No cannon can be fired in a riddle, so choosing one tries it on the player's marks. */
  get #isOnlyForTrying(): boolean {
    return !this.#view.traits.hasShotsToFire && !this.#view.isOver;
  }

  #fire(cannon: Cannon): void {
    this.attempt(shoot(this.match.store, cannon), (fired) => {
      const { isOver } = this.#view;
      if (!isOver)
        this.tell({
          text: `${describeShot(fired.shot)}${fired.isRepeat ? " (already known, so free)" : ""}`,
          isEcho: !fired.isRepeat,
        });
      const cost = fired.isRepeat ? "Already known, so free" : describeShotsLeft(this.#view);
      this.emit({
        kind: "fired",
        fired,
        speech: isOver ? spokenShot(fired) : `${spokenShot(fired)} ${cost}.`,
      });
    });
  }

  #try(cannon: Cannon): void {
    const flight = previewOf(this.#view, cannon);
    const { shots, traits } = this.#view;
    const known = knownShot(shots, cannon);
    const unfired = traits.hasShotsToFire ? "It has not been fired." : "A riddle has no more shots.";
    const truth = known === null ? unfired : `The real ball ${whatHappened(known.result)}.`;
    const text = `Through your marks, ${cannon} would ${whatWouldHappen(flight.result)}. ${truth}`;
    this.#tried = cannon;
    this.tell({ text });
    this.emit({ kind: "tried", text: describeFlight(flight), speech: text });
  }

  #toggleDetails(): void {
    const reader = this.#reader;
    const text = reader.page?.details;
    if (text === undefined) return this.attempt(NO_DETAILS);
    reader.showsDetails = !reader.showsDetails;
    this.emit({ kind: "details", text, speech: reader.showsDetails ? text : "" });
  }

  #marked(result: Result<FireballView>, done: string): void {
    this.attempt(result, (view) => {
      if (!view.isOver)
        this.emit({
          kind: "marked",
          wrongTry: wrongTryDiagram(view),
          speech: `${done}. ${describeMarks(view)}. ${wrongTryOf(view)?.caption ?? ""}`.trim(),
        });
    });
  }

  #markAll(move: Result<MarkMove>, done: string, wayBack: string): void {
    this.attempt(move, (marks) => {
      const result = this.match.store.play(marks);
      // The end of a riddle, or why its posts are wrong, matters more.
      if (result.ok && !result.value.isOver && wrongTryOf(result.value) === null)
        this.tell({ text: `${done}. ${wayBack}` });
      this.#marked(result, done);
    });
  }

  #check(isSure: boolean): void {
    const view = this.#view;
    const wrongTry = wrongTryOf(view);
    if (wrongTry !== null) return this.attempt(refuse("not-yet", wrongTry.caption));
    this.attempt(checkAnswer(view), (clashes) => {
      const question = clashes.length > 0 ? clashQuestion(view, clashes) : answerQuestion(view);
      this.askUnless(isSure && clashes.length === 0, question, () =>
        this.attempt(this.match.store.play({ kind: "answer" })),
      );
    });
  }

  #applyHint(): void {
    const hint = this.#reader.hint.answer;
    const moves = hint === null ? [] : movesFor(hint, this.#view);
    if (moves.length === 0) this.attempt(NO_HINT);
    // A riddle ends with its last post, which may come before the hint's other marks.
    for (const move of moves) if (!this.#view.isOver) this.perform(move);
  }

  /** The move may be the player's, or another window's. */
  #afterMove(before: FireballView): void {
    const view = this.#view;
    this.withdrawQuestion();
    this.#reader.afterMove(before, view);
    if (view.isOver) {
      this.#odds.clear();
      const routes = view.revealed ? truePaths(view.revealed, view.shots).map(({ route }) => route) : [];
      this.emit({ kind: "ended", isWin: view.ending === "solved", routes, speech: "" });
      this.#afterwards.begin();
    } else if (view.shots.length !== before.shots.length && this.#odds.getSnapshot() !== null) {
      this.#odds.ask(view);
    }
  }
}
