import { ok, type Result, refuse } from "../../../core/result.ts";
import { isWholeLayout, movesFor } from "../../../fireball/hints/follow.ts";
import type { Hint, HintPage } from "../../../fireball/hints/hint-parts.ts";
import type { CaptionedPicture } from "../../../fireball/pictures/picture.ts";
import type { FireballView } from "../../../fireball/view.ts";
import { hintReaderWords } from "../../../words/hint-reader.ts";
import type { Coach } from "../../session/coach.ts";
import { PendingJob } from "../../session/pending-job.ts";
import type { Highlight } from "./board-scene.ts";
import { whatOutlasts } from "./outlasts.ts";
import type { HintScene } from "./play-scene.ts";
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

function applyLabelOf({ cannon, posts, maybes }: Hint): string {
  if (cannon !== null) return hintReaderWords.fireIt();
  return hintReaderWords.mark({ count: Math.max(1, posts.length + maybes.length) });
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

  /** A proof belongs to its hint, so `onHelp` hears only of the hint. */
  constructor(coach: Coach, onHelp: () => void, tell: (event: HintEvent) => void) {
    this.hint = new PendingJob(coach, "hint", ({ pages }) => {
      this.#pages = pages;
      this.#at = 0;
      onHelp();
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
  get page(): CaptionedPicture | undefined {
    return this.proof.answer?.[this.#proofAt] ?? this.#hintPage;
  }

  get highlight(): Highlight | null {
    const hint = this.hint.answer;
    return hint && !this.#isProving && this.#hintPage?.stage === "do"
      ? { marks: { post: hint.posts, maybe: hint.maybes, empty: hint.empties } }
      : null;
  }

  /** What is left to do of the hint. */
  movesOn(view: FireballView): ReturnType<typeof movesFor> {
    return this.hint.answer === null ? [] : movesFor(this.hint.answer, view);
  }

  /** Asks for a hint, or reads on. `byStage` opens all the pages of the hint's next stage. */
  readOn(view: FireballView, byStage: boolean): void {
    if (this.hint.answer === null) return this.hint.isThinking ? undefined : this.hint.ask(view);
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

  prove(view: FireballView): Result<null> {
    const posts = this.hint.answer?.provable;
    if (posts === undefined) return refuse("no-hint", hintReaderWords.nothingToProve);
    if (posts.length === 0) return refuse("no-proof", hintReaderWords.noProof);
    this.#proofAt = 0;
    this.proof.ask({ ...view, posts });
    return ok(null);
  }

  openProof(pages: readonly CaptionedPicture[]): void {
    this.#open(pages, pages.slice(0, 1));
  }

  hide(): void {
    this.proof.clear();
    this.hint.clear();
  }

  afterMove(before: FireballView, view: FireballView): void {
    const hint = this.hint.answer;
    const left = hint === null ? "nothing" : whatOutlasts(hint, before, view);
    if (left === "nothing") return this.hide();
    if (left === "all") return;
    this.#pages = this.#pages.filter(({ stage }) => stage === "do");
    this.#at = 0;
  }

  scene(view: FireballView): HintScene | null {
    const { page } = this;
    const hint = this.hint.answer;
    const isProof = this.#isProving;
    const job = isProof ? this.proof : this.hint;
    const shown = job.wait === null ? page : undefined;
    const text = job.wait ?? shown?.text;
    if (text === undefined) return null;
    const [at, count] = isProof
      ? [this.#proofAt, this.proof.answer?.length ?? 0]
      : [this.#at, hint === null ? 0 : this.#pages.length];
    const isTold = hint !== null && (isProof || this.#hintPage?.stage !== "look");
    const canApply = isTold && this.movesOn(view).length > 0;
    return {
      title: shown?.title ?? hintReaderWords.coach(),
      text,
      plainText: shown?.plainText ?? text,
      details: shown?.details ?? null,
      showsDetails: this.showsDetails && shown?.details !== undefined,
      isThinking: job.isThinking,
      hasFailed: job.hasFailed,
      isProof,
      showsKey: shown !== undefined && (isProof || (isTold && hint.kind === "steps")),
      moreLabel: job.hasFailed
        ? hintReaderWords.tryAgain()
        : at + 1 >= count
          ? null
          : isTold
            ? hintReaderWords.next()
            : hintReaderWords.why(),
      applyLabel: canApply ? applyLabelOf(hint) : null,
      offersAnswer: isTold && !canApply && view.traits.hasAnswerToGive && isWholeLayout(hint),
      canProve: isTold && !isProof && hint.provable.length > 0,
      canGoBack: isProof || (hint !== null && at > 0),
    };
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
