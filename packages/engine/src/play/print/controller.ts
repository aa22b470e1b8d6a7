// Dealing a sheet of riddles to print.

import { range } from "../../core/numbers.ts";
import { orderInSeries } from "../../fireball/riddles/deal.ts";
import { GRADE_NAMES, type Grade } from "../../fireball/riddles/grades.ts";
import { riddleNotation } from "../../fireball/riddles/notation.ts";
import type { RiddlePuzzle } from "../../fireball/state.ts";
import { noteAnswerShown } from "../../saves/exposure.ts";
import type { SavedGames } from "../../saves/saved-games.ts";
import { printWords } from "../../words/print.ts";
import type { Coach } from "../session/coach.ts";
import { Controller } from "../session/controller.ts";
import { type CoachScene, PendingJob } from "../session/pending-job.ts";
import type { World } from "../session/world.ts";
import { RIDDLES_PER_PAGE, SHEET_COUNTS, type SheetOptions, type SheetRequest } from "./options.ts";
import { answerOfRiddle, type PaperAnswer, type PaperRiddle, paperOfRiddle } from "./paper.ts";

export type SheetAction =
  | { readonly kind: "grade"; readonly grade: Grade }
  | { readonly kind: "count"; readonly count: number }
  | { readonly kind: "toggle-answers" | "print" | "retry" };

export type SheetEvent = { readonly kind: "dealt"; readonly speech: string };

export interface SheetEntry {
  readonly number: number;
  readonly riddle: PaperRiddle;
  readonly answer: PaperAnswer;
}

export interface SheetScene {
  readonly grade: Grade;
  readonly grades: readonly Grade[];
  readonly count: number;
  readonly counts: readonly number[];
  /** These deal the same sheet again. */
  readonly options: SheetOptions;
  readonly status: CoachScene;
  readonly dealtCount: number;
  /** The pages of riddles. There are none until all are dealt, so that half a sheet is never printed. */
  readonly pages: readonly (readonly SheetEntry[])[];
  /** On the screen, that is. They are always printed. */
  readonly showsAnswers: boolean;
}

export class SheetController extends Controller<SheetAction, SheetScene, SheetEvent> {
  readonly #job: PendingJob<"riddle">;
  readonly #saves: SavedGames;
  readonly #seed: string;
  #grade: Grade;
  #count: number;
  #entries: (SheetEntry & { readonly identity: string; readonly layout: string })[] = [];
  /** The place in the seed's series of the next riddle to deal. */
  #place = 1;
  #showsAnswers = false;

  constructor(
    { request, saves, freshSeed }: { request: SheetRequest; saves: SavedGames } & Pick<World, "freshSeed">,
    coach: Coach,
  ) {
    super();
    this.#saves = saves;
    this.#grade = request.grade;
    this.#count = request.count;
    this.#seed = request.seed ?? freshSeed();
    this.#job = new PendingJob(coach, "riddle");
  }

  get #isDealt(): boolean {
    return this.#entries.length >= this.#count;
  }

  connect(): () => void {
    const stop = this.watchJob(this.#job, (riddle) => this.#take(riddle));
    this.#dealOn();
    return stop;
  }

  protected perform(action: SheetAction): void {
    switch (action.kind) {
      case "toggle-answers":
        this.#showsAnswers = !this.#showsAnswers;
        return this.#noteAnswers();
      case "print":
        return this.#noteAnswers();
      case "grade":
        this.#grade = action.grade;
        this.#entries = [];
        this.#place = 1;
        this.#showsAnswers = false;
        return this.#dealOn();
      case "count":
        this.#count = action.count;
        return this.#dealOn();
      case "retry":
        return this.#dealOn();
    }
  }

  /** Until all are dealt there are no pages, and so no answers to see. */
  #noteAnswers(): void {
    for (const { identity } of this.#isDealt ? this.#entries.slice(0, this.#count) : [])
      noteAnswerShown(this.#saves, identity, { by: "sheet" });
  }

  #dealOn(): void {
    if (this.#showsAnswers) this.#noteAnswers();
    if (this.#isDealt) this.#job.clear();
    else this.#job.ask(orderInSeries({ grade: this.#grade, seed: this.#seed }, this.#place));
  }

  #take(riddle: RiddlePuzzle): void {
    const layout = riddle.posts.join();
    this.#place++;
    if (this.#entries.every((entry) => entry.layout !== layout))
      this.#entries.push({
        number: this.#entries.length + 1,
        riddle: paperOfRiddle(riddle),
        answer: answerOfRiddle(riddle),
        layout,
        identity: riddleNotation.identify(riddle),
      });
    if (this.#isDealt) this.emit({ kind: "dealt", speech: printWords.ready() });
    this.#dealOn();
  }

  protected scene(): SheetScene {
    const [grade, count] = [this.#grade, this.#count];
    const entries = this.#entries.slice(0, count);
    const pageCount = this.#isDealt ? Math.ceil(count / RIDDLES_PER_PAGE) : 0;
    const { isThinking, hasFailed } = this.#job;
    return {
      grade,
      grades: GRADE_NAMES,
      count,
      counts: range(SHEET_COUNTS.min, SHEET_COUNTS.max),
      options: { grade, count: `${count}`, seed: this.#seed },
      status: { text: this.#statusText(pageCount), isThinking, hasFailed },
      dealtCount: entries.length,
      pages: Array.from({ length: pageCount }, (_, page) =>
        entries.slice(page * RIDDLES_PER_PAGE, (page + 1) * RIDDLES_PER_PAGE),
      ),
      showsAnswers: this.#showsAnswers,
    };
  }

  #statusText(pageCount: number): string {
    if (this.#isDealt) return printWords.pages({ count: pageCount });
    const next = { number: this.#entries.length + 1, count: this.#count };
    if (this.#job.hasFailed) return printWords.failed(next);
    const answer = this.#job.getSnapshot()?.answer;
    return answer?.ok === false ? answer.message : printWords.making(next);
  }
}
