import { GAME_OVER } from "../../../core/game.ts";
import { refuse } from "../../../core/result.ts";
import type { Cannon, Cell, Point } from "../../../fireball/geometry.ts";
import { medalLimitsOf } from "../../../fireball/medals.ts";
import { sayAll } from "../../../fireball/pictures/picture.ts";
import type { FireballView } from "../../../fireball/view.ts";
import { checkAnswer } from "../../../fireball/view.ts";
import { whyItTurned } from "../../../fireball/why-it-turned.ts";
import { describeShotsLeft } from "../../../fireball/wording.ts";
import { boardPlayWords } from "../../../words/board-play.ts";
import { hintReaderWords } from "../../../words/hint-reader.ts";
import { punctuationWords } from "../../../words/punctuation.ts";
import type { GameRequest } from "../../open.ts";
import type { Coach } from "../../session/coach.ts";
import { type Answer, Controller, stopAll } from "../../session/controller.ts";
import { type Help, helpQuestion } from "../../session/help-question.ts";
import { type KeptHints, keepingHint } from "../../session/kept-hints.ts";
import { PendingJob } from "../../session/pending-job.ts";
import { Afterwards, type News } from "./afterwards.ts";
import { truePaths } from "./board-scene.ts";
import type { FireballMatch } from "./definition.ts";
import type { IsDailyOpen } from "./ending-buttons.ts";
import type { HintEvent } from "./hint-reader.ts";
import { HintReader } from "./hint-reader.ts";
import { Marking, type MarkingAction, type MarkingEvent, type PathsSetting } from "./marking.ts";
import type { FireballScene } from "./scene.ts";
import { fireballScene } from "./scene.ts";
import type { Fired } from "./shooting.ts";
import { shoot } from "./shooting.ts";
import { answerQuestion, clashQuestion, giveUpQuestion, newPuzzleQuestion, spokenShot } from "./wording.ts";
import { wrongTryOf } from "./wrong-try.ts";

/** `isSure` is for an act that is deliberate already, such as a typed command, or the key for a hint. */
export type FireballAction =
  | { readonly kind: "fire"; readonly cannon: Cannon }
  | MarkingAction
  | { readonly kind: "check" | "give-up" | "next" | "odds"; readonly isSure?: boolean }
  /** Asks for a hint, or opens it further: by one page, or with `byStage` by all the pages of its next stage. */
  | { readonly kind: "hint"; readonly byStage?: boolean; readonly isSure?: boolean }
  | { readonly kind: "hint-back" | "prove" | "leave-proof" | "details" | "hide-hint" }
  /** Does what the hint's page says. A typed command, which follows no one page, does the whole hint. */
  | { readonly kind: "apply"; readonly isWhole?: boolean }
  /** Takes up an ending's offer of the next level or grade. */
  | { readonly kind: "harder" }
  /** Takes up the offer to hide a puzzle for the friend who sent this one, with any posts that were typed. */
  | { readonly kind: "hide-back"; readonly cells: readonly Cell[] };

export type FireballEvent = { readonly speech: string } & (
  | /** `why` explains the flight, where the posts are on show. */
  { readonly kind: "fired"; readonly fired: Fired; readonly why: string | null }
  | MarkingEvent
  | { readonly kind: News }
  | HintEvent
  | { readonly kind: "details"; readonly text: string }
  | { readonly kind: "odds"; readonly text: string }
  | { readonly kind: "ended"; readonly isWin: boolean; readonly routes: readonly (readonly Point[])[] }
  | { readonly kind: "next" }
  | { readonly kind: "harder"; readonly request: GameRequest }
  | { readonly kind: "hide-back"; readonly cells: readonly Cell[] }
);

const NO_ODDS = refuse("no-odds", boardPlayWords.riddleHasNoOdds);
const NO_HINT = refuse("no-hint", boardPlayWords.noHintToApply);
const NOTHING_ON_PAGE = refuse("no-hint", hintReaderWords.nothingToMark);
const NO_HARDER = refuse("no-offer", boardPlayWords.noHarder);
export const NO_HIDING_BACK = refuse("no-offer", boardPlayWords.noHidingBack);
const NO_DETAILS = refuse("no-details", boardPlayWords.noDetails);

export class FireballController extends Controller<FireballAction, FireballScene, FireballEvent> {
  readonly match: FireballMatch;

  readonly #reader: HintReader;
  readonly #odds: PendingJob<"odds">;
  readonly #afterwards: Afterwards;
  readonly #marking: Marking;
  readonly #isDailyOpen: IsDailyOpen | undefined;

  /**
   * With `settings`, Paths stays on or off from one of the player's own games to the next.
   * With `isDailyOpen`, the end of a daily puzzle offers the other one.
   */
  constructor(match: FireballMatch, coach: Coach, settings?: PathsSetting, isDailyOpen?: IsDailyOpen) {
    super();
    this.#isDailyOpen = isDailyOpen;
    this.#marking = new Marking(match.store, match.isOwn ? settings : undefined, {
      view: () => this.#view,
      attempt: (result) => this.attempt(result),
      tell: (notice) => this.tell(notice),
      emit: (event) => this.emit({ ...event, speech: `${event.speech} ${this.#reader.takeSpeech()}`.trim() }),
    });
    this.match = match;
    this.#afterwards = new Afterwards(match, coach, (kind) => {
      if (kind !== null) this.emit({ kind, speech: kind === "key-idea" ? this.#keyIdeaAloud : "" });
      this.changed();
    });
    this.#reader = new HintReader(
      coach,
      () => match.store.assist("hint"),
      (event) => this.emit(event),
    );
    this.#odds = new PendingJob(coach, "odds", () => match.store.assist());
    if (match.isResumed && !this.#view.isOver) this.tell({ text: boardPlayWords.resumed(), isEcho: true });
  }

  get #view(): FireballView {
    return this.match.store.view;
  }

  get #keyIdeaAloud(): string {
    return this.#afterwards.keyIdea?.picture.caption ?? "";
  }

  override get isThinking(): boolean {
    return super.isThinking || this.#afterwards.isThinking;
  }

  override absorbs(action: FireballAction | Answer): boolean {
    return this.#marking.absorbs(action);
  }

  connect(): () => void {
    const stop = stopAll(
      this.watchMatch(this.match, (before) => this.#afterMove(before)),
      this.watchJob(this.#reader.hint, () => this.#reader.openHint()),
      this.watchJob(this.#reader.proof, (pages) => this.#reader.openProof(pages)),
      this.watchJob(this.#odds, (odds) =>
        this.emit({
          kind: "odds",
          text: odds.text,
          speech: boardPlayWords.coachSays({ sentences: odds.text }),
        }),
      ),
      () => this.#afterwards.leave(),
    );
    if (this.#view.isOver) this.#afterwards.begin();
    return stop;
  }

  override keepHint(kept: KeptHints): () => void {
    const reader = this.#reader;
    return keepingHint(
      kept,
      this.match,
      () => reader.place,
      (place) => reader.reopen(place),
    );
  }

  protected scene(): FireballScene {
    const isAsking = (this.question?.details.length ?? 0) > 0;
    return fireballScene({
      match: this.match,
      reader: this.#reader,
      odds: this.#odds,
      certainty: this.#afterwards.certainty,
      keyIdea: this.#afterwards.keyIdea,
      tried: this.#marking.tried,
      sketch: this.#marking.sketch,
      showsPaths: this.#marking.showsPaths,
      isAsking,
      isDailyOpen: this.#isDailyOpen,
    });
  }

  protected perform(action: FireballAction): void {
    const { store } = this.match;
    this.#marking.putDown(action);
    switch (action.kind) {
      case "fire":
        return this.#isOnlyForTrying
          ? this.#marking.perform({ ...action, kind: "try" })
          : this.#fire(action.cannon);
      case "harder": {
        const request = this.match.late?.endingOf(this.match, null)?.suggestion?.request;
        return request ? this.emit({ kind: "harder", request, speech: "" }) : this.attempt(NO_HARDER);
      }
      case "hide-back":
        return this.match.canHideBack ? this.emit({ ...action, speech: "" }) : this.attempt(NO_HIDING_BACK);
      case "check":
        return this.#check(action.isSure ?? false);
      case "give-up":
        return this.askUnless(action.isSure || this.#view.isOver, giveUpQuestion(), () =>
          this.attempt(store.play({ kind: "give-up" })),
        );
      case "next":
        return this.askUnless(action.isSure || this.#view.isOver, newPuzzleQuestion(), () =>
          this.emit({ kind: "next", speech: "" }),
        );
      case "hint":
        return this.#help("hint", action.isSure || this.#reader.hint.isThinking, () =>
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
        return this.#applyHint(action.isWhole ?? false);
      case "hide-hint":
        return this.#reader.hide();
      case "odds":
        if (!this.#view.traits.hasOdds) return this.attempt(NO_ODDS);
        if (this.#odds.getSnapshot() !== null) return this.#odds.clear();
        return this.#help("odds", action.isSure, () => this.#odds.ask(this.#view));
      default:
        return this.#marking.perform(action);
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
      const { isOver, traits, revealed } = this.#view;
      const why = traits.hasPostsOnShow && revealed ? sayAll(whyItTurned(revealed, cannon)) : null;
      if (why !== null) this.tell({ text: why });
      else if (!isOver)
        this.tell({
          text: fired.isRepeat ? boardPlayWords.repeatedShot({ shot: fired.text }) : fired.text,
          isEcho: !fired.isRepeat,
        });
      const cost = fired.isRepeat ? boardPlayWords.repeatIsFree() : describeShotsLeft(this.#view);
      this.emit({
        kind: "fired",
        fired,
        why,
        speech: [spokenShot(fired), why, !isOver && punctuationWords.sentence({ text: cost })]
          .filter(Boolean)
          .join(" "),
      });
    });
  }

  #toggleDetails(): void {
    const reader = this.#reader;
    const text = reader.page?.details;
    if (text === undefined) return this.attempt(NO_DETAILS);
    reader.showsDetails = !reader.showsDetails;
    this.emit({ kind: "details", text, speech: reader.showsDetails ? text : "" });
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

  #applyHint(isWhole: boolean): void {
    const whole = this.#reader.movesOn(this.#view);
    const moves = isWhole ? whole : this.#reader.movesOfPage(this.#view);
    if (moves.length === 0) this.attempt(whole.length === 0 ? NO_HINT : NOTHING_ON_PAGE);
    // A riddle ends with its last post, which may come before the hint's other marks.
    for (const move of moves) if (!this.#view.isOver) this.perform(move);
  }

  /** The move may be the player's, or another window's. */
  #afterMove(before: FireballView): void {
    const view = this.#view;
    this.withdrawQuestion();
    this.#marking.putDown();
    this.#reader.afterMove(before, view);
    this.#afterwards.prepare();
    if (view.isOver) {
      this.#odds.clear();
      // A key idea's picture runs its own balls.
      const paths = view.revealed && !this.#afterwards.keyIdea ? truePaths(view.revealed, view.shots) : [];
      const routes = paths.map(({ route }) => route);
      this.emit({ kind: "ended", isWin: view.ending === "solved", routes, speech: this.#keyIdeaAloud });
      this.#afterwards.begin();
    } else if (view.shots.length !== before.shots.length && this.#odds.getSnapshot() !== null) {
      this.#odds.ask(view);
    }
  }
}
