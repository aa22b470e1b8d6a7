import type { Summary } from "../saves/definition.ts";

/** The lowest figure of each kind of game in one run. It counts every game, practice too. */
export class LowestFigures {
  readonly #byTitle = new Map<string, number>();

  of(title: string): number | null {
    return this.#byTitle.get(title) ?? null;
  }

  /** Whether this is a new low. A tie is not, and nor is the worst that is possible. */
  note({ title, figure, worst }: Summary): boolean {
    if (figure === null) return false;
    const before = this.of(title);
    this.#byTitle.set(title, Math.min(figure, before ?? figure));
    return figure < (before ?? worst ?? Number.POSITIVE_INFINITY);
  }
}
