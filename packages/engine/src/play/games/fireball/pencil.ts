// The route that a player is drawing, from its first step until it is kept or dropped.

import { ok, type Refusal, type Result, refuse } from "../../../core/result.ts";
import { Signal, type Watchable } from "../../../core/signal.ts";
import {
  cameOut,
  type Drawing,
  draw,
  faultOf,
  type Marked,
  postsOf,
  postsOfRoute,
  steer,
} from "../../../fireball/drawing/drawing.ts";
import { Finger } from "../../../fireball/drawing/finger.ts";
import { contradicted, type Field, fieldOf, fits, fly, type Shot } from "../../../fireball/flight.ts";
import { type Cannon, type Cell, cannonAt, cellAt, type Point } from "../../../fireball/geometry.ts";
import type { TypedRoute } from "../../../fireball/parse.ts";
import { endsOf, knownShot } from "../../../fireball/shots.ts";
import type { FireballView } from "../../../fireball/view.ts";
import { drawingWords } from "../../../words/drawing.ts";
import { testedField } from "./wrong-try.ts";

export interface Sketch extends Drawing {
  /** The post straight ahead that keeping it adds, for a ball that never came out. */
  readonly stopper: Cell | null;
  /** Its ball's ends. In a tangle they include a loose end that the marks lead it to, with the route's posts or without. */
  readonly ends: readonly Cannon[];
  /** The line and its ghosts as they go on. Most of a finger's steps show only here, since a scene takes too long to build. */
  readonly latest: Watchable<Line>;
}

export type Line = Pick<Sketch, "points" | "onward" | "ghosts" | "stopper">;

/** What keeping it marks. */
export function postsOfSketch({ ghosts, stopper }: Line): Cell[] {
  return stopper === null ? [...ghosts] : [...ghosts, stopper];
}

export function withSketch(field: Field, sketch: Sketch | null): Field {
  return sketch === null ? field : { ...field, posts: [...field.posts, ...postsOfSketch(sketch)] };
}

export function shotsBeside(shots: readonly Shot[], sketch: Sketch | null): Shot[] {
  return shots.filter((shot) => !sketch?.ends.includes(shot.cannon));
}

/** The other shots that the marks explain, and would not with the route's posts. */
export function spoiltBy(view: FireballView, sketch: Sketch): Shot[] {
  const marked = testedField(view);
  const clashing = contradicted(withSketch(marked, sketch), shotsBeside(view.shots, sketch));
  return clashing.filter((shot) => fits(marked, shot));
}

function markedOf(view: FireballView): Marked {
  return { ...testedField(view), empties: view.marks.empty };
}

export function shotToDraw({ shots }: FireballView, cannon: Cannon): Result<Shot> {
  const shot = knownShot(shots, cannon);
  return shot === null ? refuse("no-shot", drawingWords.noShot({ cannon })) : ok(shot);
}

export function postsOfTyped(
  view: FireballView,
  shot: Shot,
  { turns, exit, lastCell }: TypedRoute,
): Result<Cell[]> {
  return lastCell === null || (exit !== null && cameOut(shot))
    ? postsOfRoute(markedOf(view), shot, turns, exit)
    : postsOfRoute(markedOf(view), shot, [...turns, lastCell], null);
}

export class Pencil {
  sketch: Sketch;
  /** The sketch that the scene was last built from. */
  inScene: Sketch;
  readonly #view: FireballView;
  readonly #marked: Marked;
  readonly #finger: Finger;
  readonly #latest = new Signal<Line>({ points: [], onward: [], ghosts: [], stopper: null });

  constructor(view: FireballView, shot: Shot, along: readonly Point[] = []) {
    this.#view = view;
    this.#marked = markedOf(view);
    this.#finger = new Finger(this.#marked, draw(this.#marked, shot, along.slice(1)));
    this.sketch = this.inScene = this.#sketchOf(this.#finger.drawing, false);
    this.#show(this.sketch);
  }

  /** What is wrong with the route as it stands. */
  get fault(): Refusal | null {
    const { stopper, obstacle } = this.sketch;
    // A stopper has been judged already, and hides the way onward that `faultOf` goes by.
    return (stopper === null ? faultOf(this.#marked, this.sketch) : obstacle)?.refusal ?? null;
  }

  steer(direction: Point): void {
    this.inScene = this.#sketchOf(steer(this.#marked, this.sketch, direction), true);
    this.#show(this.inScene);
  }

  /**
   * Moves the finger, and follows it if the scene can stay as it is. If not, it takes a `drag`.
   * A refusal or a spoilt shot shows at once. The rest of the scene catches up when the finger rests.
   */
  staysAfter(point: Point, isPassing = false): boolean {
    const next = this.#sketchAt(point, isPassing);
    if (next === this.sketch) return true;
    const verdictOf = (sketch: Sketch): string =>
      JSON.stringify([sketch.obstacle, isPassing ? spoiltBy(this.#view, sketch) : postsOfSketch(sketch)]);
    if (verdictOf(next) !== verdictOf(this.inScene)) return false;
    this.#show(next);
    return true;
  }

  drag(point: Point, isPassing = false): void {
    this.inScene = this.#sketchAt(point, isPassing);
    this.#show(this.inScene);
  }

  /** Where the line has got to, and what has become of its ghosts since `before`. */
  describeSince(before: Sketch): string {
    const { points, ghosts, stopper } = this.sketch;
    const head = points.at(-1) as Point;
    const cannon = cannonAt(this.#marked.size, head);
    const added = ghosts.filter((cell) => !before.ghosts.includes(cell));
    const removed = before.ghosts.filter((cell) => !ghosts.includes(cell));
    return [
      removed.length > 0 && drawingWords.bendsTakenBack({ posts: removed }),
      added.length > 0 && drawingWords.bent({ posts: added }),
      cannon === null ? drawingWords.atCell({ cell: cellAt(head) }) : drawingWords.atCannon({ cannon }),
      stopper !== null && drawingWords.wouldStop({ cell: stopper }),
    ]
      .filter(Boolean)
      .join(" ");
  }

  #sketchAt(point: Point, isPassing: boolean): Sketch {
    this.#finger.moveTo(point);
    const { drawing } = this.#finger;
    const lineOf = ({ points, obstacle }: Drawing): string => JSON.stringify([points, obstacle]);
    if (isPassing && lineOf(drawing) === lineOf(this.sketch)) return this.sketch;
    // A finger that has gone on past a refusal did not mean the ball to stop there.
    return this.#sketchOf(drawing, !isPassing && drawing.obstacle === null);
  }

  #sketchOf(drawing: Drawing, mayStop: boolean): Sketch {
    const stopper = (mayStop ? postsOf(this.#marked, drawing).at(drawing.ghosts.length) : null) ?? null;
    const { shot, ghosts, onward } = drawing;
    const joined = (posts: readonly Cell[]): Cannon[] => {
      const result =
        shot.among && fly(fieldOf(this.#marked, [...this.#marked.posts, ...posts]), shot.cannon).result;
      return shot.among?.filter((end) => end === result) ?? [];
    };
    const ends = [...endsOf([shot]), ...joined([]), ...joined(ghosts)];
    return { ...drawing, onward: stopper === null ? onward : [], stopper, ends, latest: this.#latest };
  }

  #show(sketch: Sketch): void {
    this.sketch = sketch;
    this.#latest.set(sketch);
  }
}
