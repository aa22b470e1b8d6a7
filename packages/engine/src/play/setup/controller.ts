// Choosing a new puzzle.

import type { Setting } from "../../fireball/levels.ts";
import { Controller } from "../session/controller.ts";
import type { SetupRequest } from "./choices.ts";
import { PUZZLE_CHOICES, type SetupChoice } from "./choices.ts";
import { type CustomBoard, type CustomField, customBoardLike, fieldsOf, requestOf } from "./custom-board.ts";

export type SetupAction =
  | { readonly kind: "choose"; readonly choice: SetupChoice }
  | { readonly kind: "fill"; readonly name: CustomField["name"]; readonly value: string }
  | { readonly kind: "submit" };

export type SetupEvent = { readonly kind: "chosen"; readonly request: SetupRequest; readonly speech: string };

export interface SetupScene {
  readonly choices: readonly SetupChoice[];
  /** Those of a custom board. */
  readonly fields: readonly CustomField[];
  /** Why the custom board was not dealt. */
  readonly problem: string | null;
}

export class SetupController extends Controller<SetupAction, SetupScene, SetupEvent> {
  #board: CustomBoard;
  #problem: string | null = null;

  /** The custom board starts out like `current`. */
  constructor(current: Omit<Setting, "shotLimit">) {
    super();
    this.#board = customBoardLike(current);
  }

  connect(): () => void {
    return () => {};
  }

  protected scene(): SetupScene {
    return {
      choices: PUZZLE_CHOICES,
      fields: fieldsOf(this.#board),
      problem: this.#problem,
    };
  }

  protected perform(action: SetupAction): void {
    this.#problem = null;
    if (action.kind === "choose") return this.#start(action.choice.request);
    if (action.kind === "fill") {
      this.#board = { ...this.#board, [action.name]: action.value };
      return;
    }
    const request = requestOf(this.#board);
    if (request.ok) this.#start(request.value);
    else this.#problem = request.message;
  }

  #start(request: SetupRequest): void {
    this.emit({ kind: "chosen", request: { ...request, isNew: true }, speech: "" });
  }
}
