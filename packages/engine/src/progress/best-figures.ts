import { summaryOf } from "../saves/saved-game.ts";
import type { SavedGames } from "../saves/saved-games.ts";

/** A few milliseconds of work. */
const GAMES_AT_A_TIME = 40;

/** The lowest figure ever made in a game that counts. It reads a few games at a time, so that a long history holds nothing up. */
export class BestFigures {
  readonly #saves: SavedGames;
  readonly #finished = new Set<string>();
  readonly #byGroup = new Map<string, number>();
  #unread: string[] = [];

  constructor(saves: SavedGames) {
    this.#saves = saves;
  }

  /** Looks for the games that are new, or were unfinished. */
  startAgain(): void {
    this.#unread = (this.#saves.storage.list("games") ?? []).filter((id) => !this.#finished.has(id));
  }

  /** True once it has read them all. */
  readSome(): boolean {
    for (const id of this.#unread.splice(-GAMES_AT_A_TIME)) {
      const saved = this.#saves.load(id);
      if (!saved.ok || !saved.value.view.isOver) continue;
      const { group, figure } = summaryOf(saved.value);
      this.#finished.add(id);
      if (figure !== null && saved.value.standing === "counted")
        this.#byGroup.set(group, Math.min(figure, this.of(group) ?? figure));
    }
    return this.#unread.length === 0;
  }

  of(group: string): number | null {
    return this.#byGroup.get(group) ?? null;
  }
}
