// What a seeker does for free: marks, routes, tries and Paths. A game alone and a duel both have them.

import { GAME_OVER } from "../../../core/game.ts";
import { andThen, type Refusal, type Result, refuse } from "../../../core/result.ts";
import { missOf } from "../../../fireball/flight.ts";
import { type Cannon, type Cell, inReadingOrder, type Point } from "../../../fireball/geometry.ts";
import type { TypedRoute } from "../../../fireball/parse.ts";
import { knownShot, outcomeOf } from "../../../fireball/shots.ts";
import { MARKS, type Mark, type MarkMove } from "../../../fireball/state.ts";
import { type FireballView, toggleLane, toggleMark } from "../../../fireball/view.ts";
import { describeFlight, describeMarks } from "../../../fireball/wording.ts";
import { boardPlayWords } from "../../../words/board-play.ts";
import { drawingWords } from "../../../words/drawing.ts";
import { punctuationWords } from "../../../words/punctuation.ts";
import type { Notice } from "../../session/controller.ts";
import type { SettingsStore } from "../../settings.ts";
import type { DiagramScene } from "./diagram.ts";
import { describeRealBall } from "./fit.ts";
import { previewOf } from "./marked-scene.ts";
import { Pencil, postsOfSketch, postsOfTyped, type Sketch, shotToDraw, spoiltBy } from "./pencil.ts";
import { testedField, wrongTryDiagram, wrongTryOf } from "./wrong-try.ts";

/** `begin-route` takes either end of a shot. A finger's point has fractions: a cell's centre is whole. */
type DrawingAction =
  /** It takes up any line that is on the board already, `along` which a hint has followed the ball. */
  | { readonly kind: "begin-route"; readonly cannon: Cannon; readonly along?: readonly Point[] }
  | { readonly kind: "steer"; readonly direction: Point }
  /** A finger that `isPassing` has not come to rest, so no post is put ahead of it to stop the ball. */
  | { readonly kind: "drag"; readonly to: Point; readonly isPassing?: boolean }
  /** Marks maybes if that is the `tool` in hand, and else posts. */
  | { readonly kind: "keep-route"; readonly tool: Mark }
  | { readonly kind: "drop-route" };

export type MarkingAction =
  | DrawingAction
  | ({ readonly kind: "route" } & TypedRoute)
  | { readonly kind: "try" | "lane"; readonly cannon: Cannon }
  | MarkMove
  | { readonly kind: "toggle"; readonly cell: Cell; readonly mark: Mark }
  | { readonly kind: "undo" | "redo" | "paths" | "clear-all" | "mark-maybes" };

const WITH_PENCIL: readonly DrawingAction["kind"][] = ["steer", "drag", "keep-route", "drop-route"];

const KINDS: readonly MarkingAction["kind"][] = [
  ...WITH_PENCIL,
  "begin-route",
  "route",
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
  /** A route has begun, grown, shrunk or ended unmarked. `hasBent` is whether it has just gained a ghost. */
  | { readonly kind: "drew"; readonly hasBent: boolean }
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
  #pencil: Pencil | null = null;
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

  get sketch(): Sketch | null {
    return this.#pencil?.sketch ?? null;
  }

  /** Ends any try, and any route that `action` does not go on with. */
  putDown(action?: { readonly kind: string }): void {
    this.tried = null;
    if (!WITH_PENCIL.some((kind) => kind === action?.kind)) this.#pencil = null;
  }

  /** Whether it is a move of the finger that needs no new scene. */
  absorbs(action: { readonly kind: string }): boolean {
    return (
      isMarking(action) &&
      action.kind === "drag" &&
      (this.#pencil?.staysAfter(action.to, action.isPassing) ?? true)
    );
  }

  perform(action: MarkingAction): void {
    const view = this.#host.view();
    switch (action.kind) {
      case "begin-route":
        return this.#beginRoute(view, action.cannon, action.along);
      case "steer":
        return this.#draw(view, (pencil) => pencil.steer(action.direction));
      case "drag":
        return this.#draw(view, (pencil) => pencil.drag(action.to, action.isPassing));
      case "keep-route":
      case "drop-route": {
        const pencil = this.#pencil;
        this.#pencil = null;
        if (pencil === null) return;
        const { sketch } = pencil;
        if (action.kind === "drop-route") return this.#drew(drawingWords.dropped());
        // It is natural to draw a ball that came back both ways, which takes the whole line back.
        if (sketch.points.length === 1)
          return this.#markedNothing(
            sketch.shot.result === "back" ? drawingWords.letGoAtStop() : drawingWords.dropped(),
          );
        return this.#keep(postsOfSketch(sketch), action.tool === "maybe" ? "maybe" : "post", pencil.fault);
      }
      case "route": {
        if (view.isOver) return this.#host.attempt(GAME_OVER);
        const posts = andThen(shotToDraw(view, action.cannon), (shot) => postsOfTyped(view, shot, action));
        return posts.ok ? this.#keep(posts.value, "post") : this.#host.attempt(posts);
      }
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

  #beginRoute(view: FireballView, cannon: Cannon, along?: readonly Point[]): void {
    const shot = view.isOver ? GAME_OVER : shotToDraw(view, cannon);
    if (!shot.ok) return this.#host.attempt(shot);
    this.#pencil = new Pencil(view, shot.value, along);
    this.#drew(drawingWords.begun({ cannon }));
  }

  #draw(view: FireballView, move: (pencil: Pencil) => void): void {
    const pencil = this.#pencil;
    if (pencil === null) return;
    const before = pencil.inScene;
    move(pencil);
    const { sketch } = pencil;
    if (sketch.obstacle !== null) return this.#host.attempt(sketch.obstacle.refusal);
    const cannons = spoiltBy(view, sketch).map(({ cannon }) => cannon);
    const spoils = cannons.length > 0 ? drawingWords.spoils({ cannons }) : "";
    this.#drew(
      `${pencil.describeSince(before)} ${spoils}`.trim(),
      sketch.ghosts.length > before.ghosts.length,
    );
  }

  #drew(speech: string, hasBent = false): void {
    this.#host.emit({ kind: "drew", hasBent, speech });
  }

  #keep(cells: readonly Cell[], mark: Mark, fault: Refusal | null = null): void {
    if (cells.length === 0)
      return fault ? this.#host.attempt(fault) : this.#markedNothing(drawingWords.nothingNew());
    const result = this.#store.play({ kind: "mark", cells, mark });
    if (fault && this.#hasNoVerdict) this.#host.tell({ text: fault.message, tone: "bad" });
    this.#marked(result, `${boardPlayWords.cellsMarked({ cells, mark })} ${fault?.message ?? ""}`.trim());
  }

  #markedNothing(text: string): void {
    this.#host.tell({ text });
    this.#drew(text);
  }

  #try(view: FireballView, cannon: Cannon): void {
    const flight = previewOf(view, cannon);
    const known = knownShot(view.shots, cannon);
    const unfired = view.traits.hasShotsToFire ? boardPlayWords.notFired() : boardPlayWords.riddleHasNoMore();
    const truth = known === null ? unfired : describeRealBall(testedField(view), known);
    const values = { cannon, ...outcomeOf(flight) };
    const tried = view.traits.hasPostsOnShow
      ? boardPlayWords.triedAmongShown(values)
      : boardPlayWords.tried(values);
    const truthTellsBoth = known?.result === "out" && missOf(testedField(view), known) === "end";
    const text = truthTellsBoth ? truth : `${tried} ${truth}`;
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
        speech:
          `${done} ${punctuationWords.sentence({ text: describeMarks(view) })} ${wrongTryOf(view)?.caption ?? ""}`.trim(),
      });
  }

  /** The end of a riddle, or why its posts are wrong, matters more than any other notice. */
  get #hasNoVerdict(): boolean {
    const view = this.#host.view();
    return !view.isOver && wrongTryOf(view) === null;
  }

  /** One move, so that one Undo takes it back. */
  #markAll(move: MarkMove, { done, wayBack, ifNone }: typeof CLEAR_ALL): void {
    if (this.#host.view().isOver) return this.#host.attempt(GAME_OVER);
    if (move.cells.length === 0) return this.#host.attempt(refuse("nothing-marked", ifNone));
    const result = this.#store.play(move);
    if (result.ok && this.#hasNoVerdict) this.#host.tell({ text: `${done()} ${wayBack()}` });
    this.#marked(result, done());
  }
}
