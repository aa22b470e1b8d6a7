import type { Summary } from "./definition.ts";
import { summaryOf } from "./saved-game.ts";
import type { SavedGames } from "./saved-games.ts";

/** The lowest figure ever made in a game that counts. It reads each finished game once. */
export class BestFigures {
  readonly #saves: SavedGames;
  readonly #finished = new Map<string, Summary | null>();

  constructor(saves: SavedGames) {
    this.#saves = saves;
  }

  of(title: string): number | null {
    for (const id of this.#saves.storage.list("games") ?? []) {
      const saved = this.#finished.has(id) ? null : this.#saves.load(id);
      if (saved?.ok && saved.value.view.isOver)
        this.#finished.set(id, saved.value.standing === "counted" ? summaryOf(saved.value) : null);
    }
    const figures = [...this.#finished.values()].flatMap((summary) =>
      summary?.title === title ? (summary.figure ?? []) : [],
    );
    return figures.sort((a, b) => a - b)[0] ?? null;
  }
}
