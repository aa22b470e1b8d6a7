import { counted } from "../../core/phrases.ts";
import type { RiddleOrder } from "../../fireball/riddles/deal.ts";
import type { CoachScene } from "../advice.ts";
import { Advice } from "../advice.ts";
import type { Coach } from "../coach.ts";
import { Controller } from "../controller.ts";
import type { FireballMatch } from "../fireball/definition.ts";
import type { Report } from "../jobs.ts";
import type { Dealing } from "./start.ts";

export type DealingAction = { readonly kind: "retry" };

export type DealingEvent = { readonly kind: "dealt"; readonly match: FireballMatch; readonly speech: string };

export function describeDealing({ grade }: RiddleOrder, report: Report<"riddle"> | null): string {
  if (report?.answer?.ok === false) return report.answer.message;
  const tries = report?.answer === undefined ? (report?.nodes ?? 0) : 0;
  return `Making your ${grade} riddle…${tries > 0 ? ` ${counted(tries, "board")} tried.` : ""}`;
}

/** Waits for a worker to deal a riddle. */
export class DealingController extends Controller<DealingAction, CoachScene, DealingEvent> {
  readonly #dealing: Dealing;
  readonly #riddle: Advice<"riddle">;

  constructor(dealing: Dealing, coach: Coach) {
    super();
    this.#dealing = dealing;
    this.#riddle = new Advice(coach, "riddle");
  }

  connect(): () => void {
    const stop = this.watchAdvice(this.#riddle, (riddle) =>
      this.emit({ kind: "dealt", match: this.#dealing.begin(riddle), speech: "" }),
    );
    this.perform();
    return stop;
  }

  protected perform(): void {
    this.#riddle.ask(this.#dealing.order);
  }

  protected scene(): CoachScene {
    const { isThinking, hasFailed } = this.#riddle;
    return { text: describeDealing(this.#dealing.order, this.#riddle.getSnapshot()), isThinking, hasFailed };
  }
}
