// Dealing a sheet of riddles to print.

import { range } from "../../core/numbers.ts";
import { orderInSeries } from "../../fireball/riddles/deal.ts";
import { GRADE_NAMES } from "../../fireball/riddles/grades.ts";
import type { RiddlePuzzle } from "../../fireball/state.ts";
import { nameTwists } from "../../fireball/twists/names.ts";
import { TWIST_KINDS } from "../../fireball/twists/twists.ts";
import { noteAnswerShown, wouldSheetSpoil } from "../../saves/exposure.ts";
import type { SavedGames } from "../../saves/saved-games.ts";
import { printWords } from "../../words/print.ts";
import { gameOfRiddle } from "../games/twist/definition.ts";
import type { Coach } from "../session/coach.ts";
import { Controller, type Question } from "../session/controller.ts";
import { type CoachScene, PendingJob } from "../session/pending-job.ts";
import type { World } from "../session/world.ts";
import {
  RIDDLES_PER_PAGE,
  SHEET_COUNTS,
  type SheetKind,
  type SheetOptions,
  type SheetRequest,
} from "./options.ts";
import { answerOfRiddle, type PaperAnswer, type PaperRiddle, paperOfRiddle } from "./paper.ts";

export type SheetAction =
  | { readonly kind: "choose"; readonly choice: string }
  | { readonly kind: "count"; readonly count: number }
  /** `print` tells of a printing, which the browser can begin without `ask-to-print`. */
  | { readonly kind: "toggle-answers" | "ask-to-print" | "print" | "retry" };

export type SheetEvent = { readonly kind: "dealt" | "may-print"; readonly speech: string };

export interface SheetEntry {
  readonly number: number;
  readonly riddle: PaperRiddle;
  readonly answer: PaperAnswer;
}

export interface SheetScene {
  /** Such as "Hard riddles". */
  readonly heading: string;
  readonly choice: string;
  readonly choices: readonly { readonly value: string; readonly label: string }[];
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

const KINDS: readonly SheetKind[] = [
  ...GRADE_NAMES.map((grade) => ({ grade })),
  ...TWIST_KINDS.map((twists) => ({ twists })),
];

const choiceOf = (kind: SheetKind): string => ("grade" in kind ? kind.grade : kind.twists.join());

const labelOf = (kind: SheetKind): string =>
  "grade" in kind ? printWords.gradeName(kind) : nameTwists(kind.twists);

export class SheetController extends Controller<SheetAction, SheetScene, SheetEvent> {
  readonly #job: PendingJob<"riddle">;
  readonly #saves: SavedGames;
  readonly #seed: string;
  #kind: SheetKind;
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
    this.#kind = request.kind;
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
        return this.askUnless(this.#showsAnswers, this.#spoilerQuestion("show"), () => {
          this.#showsAnswers = !this.#showsAnswers;
          this.#noteAnswers();
        });
      case "ask-to-print":
        return this.askUnless(false, this.#spoilerQuestion("print"), () =>
          this.emit({ kind: "may-print", speech: "" }),
        );
      case "print":
        return this.#noteAnswers();
      case "choose":
        this.#job.clear();
        this.#kind = KINDS.find((kind) => choiceOf(kind) === action.choice) ?? this.#kind;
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
  get #identities(): string[] {
    return this.#isDealt ? this.#entries.slice(0, this.#count).map(({ identity }) => identity) : [];
  }

  #noteAnswers(): void {
    for (const identity of this.#identities) noteAnswerShown(this.#saves, identity, { by: "sheet" });
  }

  get #wouldSpoil(): boolean {
    return this.#identities.some((identity) => wouldSheetSpoil(this.#saves, identity));
  }

  #spoilerQuestion(action: "show" | "print"): Question | null {
    if (!this.#wouldSpoil) return null;
    const [ask, yes] =
      action === "show"
        ? [printWords.askToShow(), printWords.showAnyway()]
        : [printWords.askToPrint(), printWords.printAnyway()];
    return { title: ask, text: printWords.spoilsGame(), details: [], ask, yes, no: printWords.keepGame() };
  }

  #dealOn(): void {
    // A longer sheet may reach a riddle that is being played.
    if (this.#showsAnswers && this.#wouldSpoil) this.#showsAnswers = false;
    if (this.#showsAnswers) this.#noteAnswers();
    if (this.#isDealt) this.#job.clear();
    else this.#job.ask(orderInSeries({ ...this.#kind, seed: this.#seed }, this.#place));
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
        identity: gameOfRiddle(riddle).notation.identify(riddle),
      });
    if (this.#isDealt) this.emit({ kind: "dealt", speech: printWords.ready() });
    this.#dealOn();
  }

  protected scene(): SheetScene {
    const [kind, count] = [this.#kind, this.#count];
    const entries = this.#entries.slice(0, count);
    const pageCount = this.#isDealt ? Math.ceil(count / RIDDLES_PER_PAGE) : 0;
    const { isThinking, hasFailed } = this.#job;
    return {
      heading: "grade" in kind ? printWords.heading({ ...kind, count }) : labelOf(kind),
      choice: choiceOf(kind),
      choices: KINDS.map((each) => ({ value: choiceOf(each), label: labelOf(each) })),
      count,
      counts: range(SHEET_COUNTS.min, SHEET_COUNTS.max),
      options: {
        ...("grade" in kind ? kind : { twist: choiceOf(kind) }),
        count: `${count}`,
        seed: this.#seed,
      },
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
