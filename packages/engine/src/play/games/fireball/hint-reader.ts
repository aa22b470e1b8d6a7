import { ok, type Result, refuse } from "../../../core/result.ts";
import { isWholeLayout, movesFor } from "../../../fireball/hints/follow.ts";
import type { CoachPage, HintMoves, HintPage } from "../../../fireball/hints/hint-parts.ts";
import type { CaptionedPicture } from "../../../fireball/pictures/picture.ts";
import type { FireballView } from "../../../fireball/view.ts";
import { hintReaderWords } from "../../../words/hint-reader.ts";
import type { Coach } from "../../session/coach.ts";
import { PendingJob } from "../../session/pending-job.ts";
import type { Highlight } from "./board-scene.ts";
import { whatOutlasts } from "./outlasts.ts";
import type { HintButton, HintScene } from "./play-scene.ts";
import { spoken } from "./wording.ts";

/** What has just been opened. Plain mode prints all of `pages`, and a screen shows one. */
export interface HintEvent {
  readonly kind: "hint";
  readonly pages: readonly (HintPage | CaptionedPicture)[];
  /** The stage that the hint would open next. */
  readonly nextStage: HintPage["stage"] | null;
  readonly speech: string;
}

const speechOf = (pages: readonly CaptionedPicture[]): string =>
  hintReaderWords.speech({ text: spoken(pages.map(({ text, plainText }) => plainText ?? text).join(" ")) });

type Moves = ReturnType<typeof movesFor>;

/** Whether the page only asks, and gives no post away. */
const asks = (page?: HintPage): boolean => page?.stage === "look" || page?.stage === "way";

function applyLabelOf({ cannon, posts, maybes, empties }: HintMoves): string {
  if (cannon !== null) return hintReaderWords.fireIt();
  return hintReaderWords.mark({ count: posts.length + maybes.length || empties.length });
}

/** Where the player is in a hint, in no language. The coach gives the same pages for the same view. */
interface HintPlace {
  readonly view: FireballView;
  /** The numbers of the pages that are still true. */
  readonly pages: readonly number[];
  readonly at: number;
  readonly proof: { readonly view: FireballView; readonly at: number } | null;
  readonly showsDetails: boolean;
}

/** A hint, the proof behind it, and the player's place in each. */
export class HintReader {
  readonly hint: PendingJob<"hint">;
  readonly proof: PendingJob<"proof">;
  showsDetails = false;

  readonly #tell: (event: HintEvent) => void;
  /** The pages of the hint that are still true. */
  #pages: readonly HintPage[] = [];
  #at = 0;
  #proofAt = 0;
  /** The page that a move has just turned to. */
  #turnedTo: CoachPage | undefined;
  /** What the hint and the proof were asked about. Marks may have been made since. */
  #asked: { hint?: FireballView; proof?: FireballView } = {};
  /** The place to go back to, until its pages have come. */
  #reopening: HintPlace | null = null;

  /** A proof belongs to its hint, so `onHelp` hears only of the hint. */
  constructor(coach: Coach, onHelp: () => void, tell: (event: HintEvent) => void) {
    this.hint = new PendingJob(coach, "hint", ({ pages }) => {
      const place = this.#reopening;
      this.#pages = pages.filter((_, at) => place?.pages.includes(at) ?? true);
      this.#at = place?.at ?? 0;
      if (place === null) onHelp();
    });
    this.proof = new PendingJob(coach, "proof");
    this.#tell = tell;
  }

  get #isProving(): boolean {
    return this.proof.getSnapshot() !== null;
  }

  get #hintPage(): HintPage | undefined {
    return this.hint.answer === null ? undefined : this.#pages[this.#at];
  }

  /** The hint's picture stays up until its proof has come. */
  get page(): CoachPage | undefined {
    return this.proof.answer?.[this.#proofAt] ?? this.#hintPage;
  }

  get highlight(): Highlight | null {
    const hint = this.hint.answer;
    if (hint === null) return null;
    const { posts = [], maybes = [], empties = [], cannon = null } = this.page?.moves ?? {};
    return {
      marks: { post: posts, maybe: maybes, empty: empties },
      aim: cannon,
      ...(hint.kind === "idea" && this.proof.answer === null && { verdict: hint }),
    };
  }

  get place(): HintPlace | null {
    const { hint: view, proof } = this.#asked;
    const pages = this.hint.answer?.pages;
    if (view === undefined || pages === undefined) return this.#reopening;
    return {
      view,
      pages: this.#pages.map((page) => pages.indexOf(page)),
      at: this.#at,
      proof: proof && this.#isProving ? { view: proof, at: this.#proofAt } : null,
      showsDetails: this.showsDetails,
    };
  }

  reopen(place: HintPlace): void {
    this.#reopening = place;
    this.#ask(place.view);
  }

  /** Tells of the hint that has just come. */
  openHint(): void {
    const place = this.#reopening;
    this.#reopening = null;
    this.turnTo();
    if (place?.proof) this.prove(place.proof.view, place.proof.at);
    else this.showsDetails = place?.showsDetails ?? false;
  }

  #ask(view: FireballView): void {
    this.#asked = { hint: view };
    this.hint.ask(view);
  }

  /** What is left to do of the whole hint. */
  movesOn(view: FireballView): Moves {
    return this.hint.answer === null ? [] : movesFor(this.hint.answer, view);
  }

  /** What is left to do of the page. One that only asks stands for the whole hint. */
  movesOfPage(view: FireballView): Moves {
    return asks(this.#hintPage) && !this.#isProving ? this.movesOn(view) : this.#leftOf(this.page, view);
  }

  /** Asks for a hint, or reads on. `byStage` opens all the pages of the hint's next stage. */
  readOn(view: FireballView, byStage: boolean): void {
    if (this.hint.answer === null)
      return this.hint.isThinking ? undefined : this.#ask(this.#reopening?.view ?? view);
    if (!byStage && this.proof.isThinking) return;
    if (!byStage && this.proof.hasFailed) return void this.prove(view);
    if (!byStage && this.#proofAt + 1 < (this.proof.answer?.length ?? 0))
      return this.#turnProof(this.#proofAt + 1);
    const pages = this.#pages;
    const first = Math.min(this.#at + 1, pages.length - 1);
    this.turnTo(first, byStage ? pages.findLastIndex(({ stage }) => stage === pages[first]?.stage) : first);
  }

  turnBack(): void {
    if (this.proof.answer !== null && this.#proofAt > 0) this.#turnProof(this.#proofAt - 1);
    else this.turnTo(this.#isProving ? this.#at : Math.max(0, this.#at - 1));
  }

  /** Leaves any proof, tells the hint's pages from `first` to `last`, and stays on the last. */
  turnTo(first = this.#at, last = first): void {
    if (this.hint.answer === null) return;
    this.proof.clear();
    this.#at = last;
    this.#open(this.#pages.slice(first, last + 1));
  }

  prove(view: FireballView, at = 0): Result<null> {
    const posts = this.hint.answer?.provable;
    if (posts === undefined) return refuse("no-hint", hintReaderWords.nothingToProve);
    if (posts.length === 0) return refuse("no-proof", hintReaderWords.noProof);
    this.#proofAt = at;
    this.#asked.proof = view;
    this.proof.ask({ ...view, posts });
    return ok(null);
  }

  openProof(pages: readonly CaptionedPicture[]): void {
    this.#open(pages, pages.slice(this.#proofAt, this.#proofAt + 1));
  }

  hide(): void {
    this.#reopening = null;
    this.proof.clear();
    this.hint.clear();
  }

  /** Once a page's marks are made, in whatever way, the next page that has news opens. */
  afterMove(before: FireballView, view: FireballView): void {
    const hint = this.hint.answer;
    const { page } = this;
    const proof = this.proof.answer ?? [];
    const provedPosts = proof.flatMap(({ moves }) => moves?.posts ?? []);
    const left = hint === null ? "nothing" : whatOutlasts(hint, before, view, provedPosts);
    // A player who has answered the question is not shown the idea unasked.
    if (left === "nothing" || (left === "marks" && asks(this.#hintPage))) return this.hide();

    const isToDo = (each: CoachPage): boolean => this.#leftOf(each, view).length > 0;
    const nextAfter = (pages: readonly CoachPage[], at: number): number =>
      pages.findIndex((each, index) => index > at && (each.moves === null || isToDo(each)));
    const isDone = page !== undefined && this.#leftOf(page, before).length > 0 && !isToDo(page);
    const hintPage = this.#hintPage;
    if (left === "marks") this.#pages = this.#pages.filter(isToDo);
    this.#at = this.#pages.indexOf(hintPage as HintPage);
    if (isDone && nextAfter(proof, this.#proofAt) >= 0) {
      this.#proofAt = nextAfter(proof, this.#proofAt);
    } else if (isDone && proof.length > 0) {
      this.proof.clear();
    } else if (isDone) {
      this.#at = nextAfter(this.#pages, this.#at);
    }
    if (this.#at < 0) this.#at = Math.max(0, this.#pages.findIndex(isToDo));
    if (this.page === page) return;
    this.showsDetails = false;
    this.#turnedTo = this.page;
  }

  /** For a screen reader, once: the page that the last move turned to. */
  takeSpeech(): string {
    const page = this.#turnedTo;
    this.#turnedTo = undefined;
    return page !== undefined && page === this.page ? speechOf([page]) : "";
  }

  scene(view: FireballView): HintScene | null {
    const hint = this.hint.answer;
    const isProof = this.#isProving;
    const job = isProof ? this.proof : this.hint;
    const shown = job.wait === null ? this.page : undefined;
    const text = job.wait ?? shown?.text;
    if (text === undefined) return null;
    const isTold = hint !== null && (isProof || !asks(this.#hintPage));
    const canProve = isTold && !isProof && hint.provable.length > 0;
    const moreLabel = job.hasFailed ? hintReaderWords.tryAgain() : this.#moreLabel;
    return {
      title: shown?.title ?? hintReaderWords.coach(),
      text,
      pieces: shown?.pieces,
      plainText: shown?.plainText ?? text,
      details: shown?.details ?? null,
      showsDetails: this.showsDetails && shown?.details !== undefined,
      isThinking: job.isThinking,
      hasFailed: job.hasFailed,
      isProof,
      showsKey: shown !== undefined && (isProof || (isTold && hint.kind === "steps")),
      moreLabel,
      main: this.#mainButton(view, shown, moreLabel),
      canProve,
      offersProof: canProve && hint.hasShortProof,
      canGoBack: isProof || (hint !== null && this.#at > 0),
    };
  }

  get #moreLabel(): string | null {
    if (this.#isProving)
      return this.#proofAt + 1 < (this.proof.answer?.length ?? 0) ? hintReaderWords.next() : null;
    const [page, next] = [this.#hintPage, this.#pages[this.#at + 1]];
    if (page === undefined || next === undefined) return null;
    if (!asks(page) || page.stage === next.stage) return hintReaderWords.next();
    if (next.stage === "way") return hintReaderWords.wayIn();
    // An idea gives a post away, and its button must say so.
    return page.stage === "way" || this.hint.answer?.kind === "idea"
      ? hintReaderWords.showMe()
      : hintReaderWords.why();
  }

  #mainButton(view: FireballView, page: CoachPage | undefined, moreLabel: string | null): HintButton | null {
    const hint = this.hint.answer;
    if (page?.moves && this.#leftOf(page, view).length > 0)
      return { kind: "apply", label: applyLabelOf(page.moves) };
    if (moreLabel !== null) return { kind: "hint", label: moreLabel };
    if (page === undefined || hint === null) return null;
    if (this.#isProving) return { kind: "leave-proof", label: hintReaderWords.theIdea() };
    if (isWholeLayout(hint) && view.traits.hasAnswerToGive)
      return { kind: "check", label: hintReaderWords.answer() };
    return null;
  }

  #leftOf(page: CoachPage | undefined, view: FireballView): Moves {
    const hint = this.hint.answer;
    return hint && page?.moves ? movesFor(hint, view, page.moves) : [];
  }

  #turnProof(at: number): void {
    this.#proofAt = at;
    this.#open(this.proof.answer?.slice(at, at + 1) ?? []);
  }

  #open(pages: readonly CaptionedPicture[], said = pages): void {
    this.showsDetails = false;
    const nextStage = this.#pages[this.#at + 1]?.stage ?? null;
    this.#tell({ kind: "hint", pages, nextStage, speech: speechOf(said) });
  }
}
