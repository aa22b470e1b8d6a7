import { thoseThatCount } from "../saves/ranking.ts";
import { type SavedGame, summaryOf } from "../saves/saved-game.ts";
import type { SavedGames } from "../saves/saved-games.ts";

export type Later = (work: () => void) => void;

/** A few milliseconds of work. */
const GAMES_AT_A_TIME = 40;

/** The lowest figure ever made in a game that counts. It reads a few games at a time, so that a long history holds nothing up. */
export class BestFigures {
  readonly #saves: SavedGames;
  /** By id. A finished game never changes, so each is read once. */
  readonly #finished = new Map<string, { saved: SavedGame; group: string }>();

  constructor(saves: SavedGames) {
    this.#saves = saves;
  }

  /** Tells it once every game is read. `later` gives the app a turn between batches. Returns how to stop. */
  find(group: string, tell: (best: number | null) => void, later: Later): () => void {
    const unread = (this.#saves.storage.list("games") ?? []).filter((id) => !this.#finished.has(id));
    let isStopped = false;
    const readOn = (): void => {
      if (isStopped) return;
      for (const id of unread.splice(-GAMES_AT_A_TIME)) {
        const saved = this.#saves.load(id);
        if (saved.ok && saved.value.view.isOver)
          this.#finished.set(id, { saved: saved.value, group: summaryOf(saved.value).group });
      }
      if (unread.length > 0) later(readOn);
      else tell(this.#bestOf(group));
    };
    readOn();
    return () => {
      isStopped = true;
    };
  }

  #bestOf(group: string): number | null {
    const games = [...this.#finished.values()].flatMap((each) => (each.group === group ? each.saved : []));
    const figures = thoseThatCount(games).flatMap((saved) => summaryOf(saved).figure ?? []);
    return figures.length > 0 ? Math.min(...figures) : null;
  }
}
