import type { CoachScene } from "../advice.ts";
import { Advice } from "../advice.ts";
import type { Coach } from "../coach.ts";
import { Controller } from "../controller.ts";
import type { FireballMatch } from "../fireball/definition.ts";
import type { Dealing } from "./start.ts";
import { describeDealing } from "./wording.ts";

export type DealingAction = { readonly kind: "retry" };

export type DealingEvent = { readonly kind: "dealt"; readonly match: FireballMatch; readonly speech: string };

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
