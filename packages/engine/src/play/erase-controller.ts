import type { Result } from "../core/result.ts";
import { Signal } from "../core/signal.ts";
import { ARCHIVED } from "../saves/game-records.ts";
import type { TransferController } from "../sharing/transfer-controller.ts";
import { eraseWords } from "../words/erase.ts";
import type { Run } from "./run.ts";
import type { Answer, Question } from "./session/controller.ts";

/** What an app could not remove, or chose to leave. */
export interface Removal {
  readonly isWhole: boolean;
  readonly lines: readonly string[];
}

/** What erasing needs of an app. */
export interface Eraser {
  /** Makes an export with the controller's transfer, and puts it somewhere that is not erased. The sentence says where. */
  saveExport(): Promise<Result<string>>;
  /** Resolves once other windows have had the time to stop saving. */
  stopOthers?(): Promise<void>;
  /** Removes every key of Tinderbox's own, except those to keep. */
  removeKeys(keep: readonly string[]): Removal;
  /** What the player should know before answering. */
  readonly warning?: string;
}

export type EraseScene =
  /** `problems` say what went wrong with an export. */
  | { readonly step: "offer"; readonly problems: readonly string[] }
  | { readonly step: "exporting" }
  | { readonly step: "question"; readonly question: Question }
  | { readonly step: "kept" }
  | { readonly step: "erasing" }
  /** The run is closed by now, and the app must start a new one. */
  | { readonly step: "erased"; readonly lines: readonly string[] };

/** Erase everything: it offers an export, then asks, and only then erases. */
export class EraseController extends Signal<EraseScene> {
  readonly #run: Run;
  readonly #transfer: TransferController;
  readonly #eraser: Eraser;

  constructor(run: Run, transfer: TransferController, eraser: Eraser) {
    super({ step: "offer", problems: [] });
    this.#run = run;
    this.#transfer = transfer;
    this.#eraser = eraser;
  }

  /** Only a whole export that was saved leads on to the question. */
  async export(): Promise<void> {
    if (!this.#isAt("offer")) return;
    this.set({ step: "exporting" });
    const saved = await this.#eraser.saveExport().catch(() => null);
    if (!this.#isAt("exporting")) return;
    const { report } = this.#transfer.getSnapshot();
    if (!saved?.ok || report === null)
      this.set({
        step: "offer",
        problems: [eraseWords.exportFailed(), ...(saved?.ok === false ? [saved.message] : [])],
      });
    else if (report.isGood) this.#ask([report.text, saved.value]);
    else this.set({ step: "offer", problems: [report.text, saved.value] });
  }

  skipExport(): void {
    if (this.#isAt("offer")) this.#ask([eraseWords.noExport()]);
  }

  async answer({ kind }: Answer): Promise<void> {
    if (kind === "confirm" && this.#isAt("question")) await this.#erase();
    else if (kind === "cancel" && !this.#isAt("erasing") && !this.#isAt("erased")) this.set({ step: "kept" });
  }

  #isAt(step: EraseScene["step"]): boolean {
    return this.getSnapshot().step === step;
  }

  #ask(details: readonly string[]): void {
    const { warning } = this.#eraser;
    const question = {
      title: eraseWords.sure(),
      text: eraseWords.cannotUndo(),
      details: warning === undefined ? details : [...details, warning],
      ask: eraseWords.sure(),
      yes: eraseWords.title(),
      no: eraseWords.keep(),
    };
    this.set({ step: "question", question });
  }

  async #erase(): Promise<void> {
    const { storage, saves } = this.#run;
    this.set({ step: "erasing" });
    await this.#eraser.stopOthers?.();
    // An archive that is blocked and was never used has nothing to leave behind.
    const isArchiveUsed = storage.read(ARCHIVED) !== null;
    storage.close();
    const staysArchived = await saves.archive?.erase().then(
      () => false,
      () => isArchiveUsed,
    );
    // Games that stay keep their mark, so that they can be seen and erased again.
    const { isWhole, lines } = this.#eraser.removeKeys(staysArchived ? [ARCHIVED] : []);
    const verdict = isWhole && !staysArchived ? eraseWords.erased() : eraseWords.notAllErased();
    this.set({
      step: "erased",
      lines: [verdict, ...(staysArchived ? [eraseWords.olderGamesStay()] : []), ...lines],
    });
  }
}
