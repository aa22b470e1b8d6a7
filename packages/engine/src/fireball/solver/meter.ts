// Work is counted in search nodes, not seconds, so that an answer never depends on the machine.
import { ok, type Result, refuse } from "../../core/result.ts";
import { boardRulesWords } from "../../words/board-rules.ts";
import { isWithinLevels } from "../levels.ts";
import type { Dimensions } from "./grid.ts";

/** What one question may cost on a board beyond the levels. */
export const WORK_BUDGET = 25_000_000;

const REPORT_EVERY = 500_000;

const TOO_MANY = refuse("too-many", boardRulesWords.tooManyLayouts);

class OutOfWork extends Error {}

/** Is told how many nodes a long search has visited. */
export type OnProgress = (nodes: number) => void;

export class Meter {
  nodes = 0;
  private nextCheck = 0;
  private readonly budget: number;
  private readonly onProgress: OnProgress | undefined;

  constructor(budget = Number.POSITIVE_INFINITY, onProgress?: OnProgress) {
    this.budget = budget;
    this.onProgress = onProgress;
  }

  static for(dimensions: Dimensions, onProgress?: OnProgress): Meter {
    return new Meter(isWithinLevels(dimensions) ? undefined : WORK_BUDGET, onProgress);
  }

  /** A meter for a part of the work, with a smaller budget of its own. */
  part(budget: number): Meter {
    const before = this.nodes;
    return new Meter(budget, (nodes) => this.onProgress?.(before + nodes));
  }

  spend(nodes: number): void {
    this.nodes += nodes;
    if (this.nodes >= this.nextCheck) this.check();
  }

  private check(): void {
    if (this.nodes > this.budget) throw new OutOfWork();
    this.nextCheck = Math.min(this.nodes + REPORT_EVERY, this.budget);
    if (this.nodes >= REPORT_EVERY) this.onProgress?.(this.nodes);
  }
}

/** The work's result, or a refusal if its meter runs out. */
export function withinBudget<Value>(work: () => Value): Result<Value> {
  try {
    return ok(work());
  } catch (error) {
    if (error instanceof OutOfWork) return TOO_MANY;
    throw error;
  }
}
