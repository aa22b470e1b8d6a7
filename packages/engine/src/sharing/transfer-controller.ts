import { Signal } from "../core/signal.ts";
import { finishInTurns, type Steps } from "../core/steps.ts";
import { MOST_EXPORT_MEGABYTES } from "../saves/limits.ts";
import { transferWords } from "../words/transfer.ts";
import { type PlayerData, writeExport } from "./export-file.ts";
import { importing } from "./transfer.ts";

export interface TransferScene {
  readonly isBusy: boolean;
  readonly progress: { readonly task: string; readonly text: string; readonly share: number } | null;
  /** How the last export or import went, if there is anything to say. */
  readonly report: { readonly text: string; readonly isGood: boolean } | null;
}

const IDLE: TransferScene = { isBusy: false, progress: null, report: null };

/** Export and import, with their progress. */
export class TransferController extends Signal<TransferScene> {
  /** The largest file that an app should read. */
  readonly mostMegabytes: number = MOST_EXPORT_MEGABYTES;
  readonly #data: PlayerData;
  readonly #pause: () => Promise<unknown>;

  /** `pause` gives the app a turn to draw and to take input. */
  constructor(data: PlayerData, pause: () => Promise<unknown>) {
    super(IDLE);
    this.#data = data;
    this.#pause = pause;
  }

  /** The file's text. The report says how many games it holds, and what it lacks. */
  async export(): Promise<string> {
    const { text, games, missing } = await this.#take(writeExport(this.#data));
    this.set({
      ...IDLE,
      report: { text: missing ?? transferWords.exported({ games }), isGood: missing === null },
    });
    return text;
  }

  async import(text: string): Promise<void> {
    const outcome = await this.#take(importing(this.#data, text));
    this.set({ ...IDLE, report: { text: outcome.ok ? outcome.value : outcome.message, isGood: outcome.ok } });
  }

  /** For a file that the app could not read. */
  refuseFile(reason: "too-large" | "not-text"): void {
    const text =
      reason === "too-large"
        ? transferWords.fileTooLarge({ megabytes: this.mostMegabytes })
        : transferWords.fileNotText();
    this.set({ ...IDLE, report: { text, isGood: false } });
  }

  async #take<Value>(steps: Steps<Value>): Promise<Value> {
    this.set({ ...IDLE, isBusy: true });
    // Another window may have moved games.
    const { archive } = this.#data.saves;
    if (archive !== undefined) await archive.refresh();
    return finishInTurns(steps, ({ task, done, total }) => {
      const text = transferWords.progress({ task, done, total });
      this.set({ isBusy: true, progress: { task, text, share: done / total }, report: null });
      return this.#pause();
    });
  }
}
