// What a seeker does for free: marks, tries and Paths. A game alone and a duel both have them.

import { GAME_OVER } from "../../../core/game.ts";
import { type Refusal, type Result, refuse } from "../../../core/result.ts";
import { type Cannon, type Cell, inReadingOrder } from "../../../fireball/geometry.ts";
import { knownShot } from "../../../fireball/shots.ts";
import { MARKS, type Mark, type MarkMove } from "../../../fireball/state.ts";
import { type FireballView, toggleLane, toggleMark } from "../../../fireball/view.ts";
import { describeFlight, describeMarks, endOfShot } from "../../../fireball/wording.ts";
import { boardPlayWords } from "../../../words/board-play.ts";
import type { Notice } from "../../session/controller.ts";
import type { SettingsStore } from "../../settings.ts";
import type { DiagramScene } from "./diagram.ts";
import { previewOf } from "./marked-scene.ts";
import { wrongTryDiagram, wrongTryOf } from "./wrong-try.ts";

export type MarkingAction =
  | { readonly kind: "try" | "lane"; readonly cannon: Cannon }
  | MarkMove
  | { readonly kind: "toggle"; readonly cell: Cell; readonly mark: Mark }
  | { readonly kind: "undo" | "redo" | "paths" | "clear-all" | "mark-maybes" };

const KINDS: readonly MarkingAction["kind"][] = [
  "try",
  "lane",
  "mark",
  "toggle",
  "undo",
  "redo",
  "paths",
  "clear-all",
  "mark-maybes",
];

export function isMarking(action: { readonly kind: string }): action is MarkingAction {
  return KINDS.some((kind) => kind === action.kind);
}

export type MarkingEvent = { readonly speech: string } & (
  | { readonly kind: "tried"; readonly text: string }
  /** With a wrong try at a riddle, the shot that the marks break. */
  | { readonly kind: "marked"; readonly wrongTry: DiagramScene | null }
);

export type PathsSetting = Pick<SettingsStore, "getSnapshot" | "change">;

/** Where the marks are kept. */
interface MarkStore {
  play(move: MarkMove): Result<unknown>;
  undo(): Result<unknown>;
  redo(): Result<unknown>;
}

/** The controller that it works for. */
interface Host {
  /** The board that is being marked. */
  view(): FireballView;
  attempt(refusal: Refusal): void;
  tell(notice: Notice): void;
  emit(event: MarkingEvent): void;
}

const CLEAR_ALL = {
  done: boardPlayWords.allCleared,
  wayBack: boardPlayWords.undoClearing,
  ifNone: boardPlayWords.noMarks,
};

const MARK_MAYBES = {
  done: boardPlayWords.maybesMarked,
  wayBack: boardPlayWords.undoMaybes,
  ifNone: boardPlayWords.noMaybes,
};

export class Marking {
  /** A cannon that the player is trying on their marks. */
  tried: Cannon | null = null;
  showsPaths: boolean;
  readonly #store: MarkStore;
  readonly #settings: PathsSetting | undefined;
  readonly #host: Host;

  /** With `settings`, Paths stays on or off from one game to the next. */
  constructor(store: MarkStore, settings: PathsSetting | undefined, host: Host) {
    this.#store = store;
    this.#settings = settings;
    this.#host = host;
    this.showsPaths = settings?.getSnapshot().showsPaths ?? false;
  }

  perform(action: MarkingAction): void {
    const view = this.#host.view();
    switch (action.kind) {
      case "try":
        return this.#try(view, action.cannon);
      case "lane":
        return this.perform(toggleLane(view, action.cannon));
      case "mark":
        return this.#marked(
          this.#store.play(action),
          boardPlayWords.cellsMarked({ cells: action.cells, mark: action.mark ?? "other" }),
        );
      case "toggle":
        return this.perform(toggleMark(view, action.cell, action.mark));
      case "clear-all": {
        const cells = inReadingOrder(MARKS.flatMap((mark) => view.marks[mark]));
        return this.#markAll({ kind: "mark", cells, mark: null }, CLEAR_ALL);
      }
      case "mark-maybes":
        return this.#markAll({ kind: "mark", cells: view.marks.maybe, mark: "post" }, MARK_MAYBES);
      case "undo":
        return this.#marked(this.#store.undo(), boardPlayWords.undone());
      case "redo":
        return this.#marked(this.#store.redo(), boardPlayWords.redone());
      case "paths":
        this.showsPaths = !this.showsPaths;
        this.#settings?.change({ showsPaths: this.showsPaths });
    }
  }

  #try(view: FireballView, cannon: Cannon): void {
    const flight = previewOf(view, cannon);
    const known = knownShot(view.shots, cannon);
    const unfired = view.traits.hasShotsToFire ? boardPlayWords.notFired() : boardPlayWords.riddleHasNoMore();
    const truth = known === null ? unfired : boardPlayWords.realBall(endOfShot(known));
    const tried = boardPlayWords.tried({ cannon, ...endOfShot(flight) });
    const text = `${tried} ${truth}`;
    this.tried = cannon;
    this.#host.tell({ text });
    this.#host.emit({ kind: "tried", text: describeFlight(flight), speech: text });
  }

  #marked(result: Result<unknown>, done: string): void {
    if (!result.ok) return this.#host.attempt(result);
    const view = this.#host.view();
    if (!view.isOver)
      this.#host.emit({
        kind: "marked",
        wrongTry: wrongTryDiagram(view),
        speech: `${done} ${describeMarks(view)}. ${wrongTryOf(view)?.caption ?? ""}`.trim(),
      });
  }

  /** One move, so that one Undo takes it back. */
  #markAll(move: MarkMove, { done, wayBack, ifNone }: typeof CLEAR_ALL): void {
    if (this.#host.view().isOver) return this.#host.attempt(GAME_OVER);
    if (move.cells.length === 0) return this.#host.attempt(refuse("nothing-marked", ifNone));
    const result = this.#store.play(move);
    const view = this.#host.view();
    // The end of a riddle, or why its posts are wrong, matters more.
    if (result.ok && !view.isOver && wrongTryOf(view) === null)
      this.#host.tell({ text: `${done()} ${wayBack()}` });
    this.#marked(result, done());
  }
}
