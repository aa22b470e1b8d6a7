// The cells that a hider has chosen so far. They are never stored, so a restart shows none of them.

import { andThen, ok, type Result, refuse } from "../../../core/result.ts";
import { boardPuzzle, checkLayout } from "../../../fireball/duel/state.ts";
import { fly } from "../../../fireball/flight.ts";
import { type Cannon, type Cell, inReadingOrder } from "../../../fireball/geometry.ts";
import type { Level } from "../../../fireball/levels.ts";
import { findTwin } from "../../../fireball/solver/twins.ts";
import type { FireballPuzzle } from "../../../fireball/state.ts";
import { duelWords } from "../../../words/duel.ts";
import { type BoardScene, boardScene, pathOf } from "../fireball/board-scene.ts";
import { labelsOfLane } from "../fireball/tools.ts";

export class Hiding {
  readonly #level: Level;
  #chosen: readonly Cell[] = [];
  #twin: readonly Cell[] | null = null;
  /** A cannon whose path through the chosen cells is showing. */
  tried: Cannon | null = null;

  constructor(level: Level) {
    this.#level = level;
  }

  get chosen(): readonly Cell[] {
    return this.#chosen;
  }

  get field(): FireballPuzzle {
    return boardPuzzle(this.#level, this.#chosen);
  }

  /** Why the chosen cells were refused, until they are changed. It names none of them, as it may stay in a transcript. */
  get twinText(): string | null {
    if (this.#twin === null) return null;
    const others = this.#twin.filter((cell) => !this.#chosen.includes(cell));
    // "With fewer posts" would tell something of their number in fog.
    return others.length === 0 ? duelWords.hasTwin() : duelWords.hasTwinOn({ cells: others });
  }

  choose(cells: readonly Cell[]): void {
    this.#chosen = inReadingOrder(new Set(cells));
    this.#twin = null;
  }

  /** The chosen cells, if they can be hidden. */
  check(): Result<Cell[]> {
    return andThen(checkLayout(this.#level, this.#chosen), (posts) => {
      this.#twin = findTwin(this.field);
      return this.twinText === null ? ok(posts) : refuse("has-twin", this.twinText);
    });
  }

  board(): BoardScene {
    const { field, tried } = this;
    return boardScene({
      board: field,
      shots: [],
      labelsOf: labelsOfLane,
      faceOf: (cell) => (field.posts.includes(cell) ? "post" : this.#twin?.includes(cell) ? "twin" : "blank"),
      paths: tried === null ? [] : [pathOf(field.size, fly(field, tried), "true")],
    });
  }
}
