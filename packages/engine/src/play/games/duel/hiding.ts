// The cells that a hider has chosen so far.

import { andThen, ok, type Result, refuse } from "../../../core/result.ts";
import { boardPuzzle, checkLayout } from "../../../fireball/duel/state.ts";
import type { DuelView } from "../../../fireball/duel/view.ts";
import { fly } from "../../../fireball/flight.ts";
import { type Cannon, type Cell, inReadingOrder } from "../../../fireball/geometry.ts";
import { LEVELS, type Level } from "../../../fireball/levels.ts";
import { findNearestFair } from "../../../fireball/solver/nearest-fair.ts";
import { findTwin } from "../../../fireball/solver/twins.ts";
import type { FireballPuzzle } from "../../../fireball/state.ts";
import type { CellFace } from "../../../fireball/view.ts";
import type { SafeStore } from "../../../saves/safe-store.ts";
import { duelWords } from "../../../words/duel.ts";
import { dropDraft, keepDraft, readDraft } from "../../editor/draft.ts";
import { type BoardScene, boardScene, pathOf } from "../fireball/board-scene.ts";
import { labelsOfLane } from "../fireball/tools.ts";

const without = (cells: readonly Cell[], others: readonly Cell[]): Cell[] =>
  cells.filter((cell) => !others.includes(cell));

/** By level, as a duel is stored only from its first move. Between two people none is kept, or a restart could show it to the other. */
function draftNameOf({ level, people, hider }: DuelView): string | null {
  return hider !== null && people === 1 ? `duel-${level}` : null;
}

export class Hiding {
  readonly #level: Level;
  readonly #storage: SafeStore;
  readonly #draftName: string | null;
  /** Whether the other player can read what is said, as in a transcript. */
  readonly #isOverheard: boolean;
  #chosen: readonly Cell[];
  #twin: readonly Cell[] | null = null;
  #offer: readonly Cell[] | null = null;
  /** A cannon whose path through the chosen cells is showing. */
  tried: Cannon | null = null;

  constructor(view: DuelView, storage: SafeStore, isTranscript: boolean) {
    this.#level = view.level;
    this.#storage = storage;
    this.#draftName = draftNameOf(view);
    this.#isOverheard = isTranscript && view.people === 2;
    this.#chosen = (this.#draftName && readDraft(storage, this.#draftName)?.posts) || [];
  }

  get chosen(): readonly Cell[] {
    return this.#chosen;
  }

  /** The nearest fair layout, from when the chosen cells are refused until they are changed. */
  get offer(): readonly Cell[] | null {
    return this.#offer;
  }

  get field(): FireballPuzzle {
    return boardPuzzle(this.#level, this.#chosen);
  }

  /** The cells that the offer takes posts from, and those that it puts them on. */
  get #moves(): Record<"fromCells" | "toCells", Cell[]> {
    const offer = this.#offer ?? this.#chosen;
    return { fromCells: without(this.#chosen, offer), toCells: without(offer, this.#chosen) };
  }

  /** Why the chosen cells were refused and what to do, until they are changed. */
  get twinText(): string | null {
    if (this.#twin === null) return null;
    const cells = without(this.#twin, this.#chosen);
    // "With fewer posts" would tell something of their number in fog.
    return `${cells.length === 0 ? duelWords.hasTwin() : duelWords.hasTwinOn({ cells })} ${this.#advice()}`;
  }

  #advice(): string {
    if (this.#offer === null) return duelWords.moveAPost();
    return this.#isOverheard
      ? duelWords.nearestFairUnnamed({ count: this.#moves.toCells.length })
      : duelWords.nearestFair(this.#moves);
  }

  choose(cells: readonly Cell[]): void {
    const posts = inReadingOrder(new Set(cells));
    this.#chosen = posts;
    this.#twin = null;
    this.#offer = null;
    if (posts.length === 0 || this.#draftName === null) return this.forget();
    const { size } = LEVELS[this.#level];
    keepDraft(this.#storage, this.#draftName, { size, posts, shotLimit: null, wantsRiddle: false });
  }

  forget(): void {
    if (this.#draftName !== null) dropDraft(this.#storage, this.#draftName);
  }

  /** The chosen cells, if they can be hidden. */
  check(): Result<Cell[]> {
    return andThen(checkLayout(this.#level, this.#chosen), (posts) => {
      this.#twin = findTwin(this.field);
      this.#offer = this.#twin && findNearestFair(this.field);
      return this.twinText === null ? ok(posts) : refuse("has-twin", this.twinText);
    });
  }

  board(): BoardScene {
    const { field, tried } = this;
    const { fromCells, toCells } = this.#moves;
    const faceOf = (cell: Cell): CellFace => {
      if (field.posts.includes(cell)) return "post";
      return this.#twin?.includes(cell) ? "twin" : "blank";
    };
    return boardScene({
      board: field,
      shots: [],
      labelsOf: labelsOfLane,
      faceOf,
      highlight: { marks: { empty: fromCells, post: toCells } },
      paths: tried === null ? [] : [pathOf(field.size, fly(field, tried), "true")],
    });
  }
}
