// The route that a player is drawing, from its first step until it is kept or dropped.

import { ok, type Result, refuse } from "../../../core/result.ts";
import {
  type Drawing,
  draw,
  type Marked,
  postsOf,
  postsOfRoute,
  steer,
} from "../../../fireball/drawing/drawing.ts";
import { Finger } from "../../../fireball/drawing/finger.ts";
import { isExit, type Shot } from "../../../fireball/flight.ts";
import { type Cannon, type Cell, cannonAt, cellAt, type Point } from "../../../fireball/geometry.ts";
import type { TypedRoute } from "../../../fireball/parse.ts";
import { knownShot } from "../../../fireball/shots.ts";
import type { FireballView } from "../../../fireball/view.ts";
import { drawingWords } from "../../../words/drawing.ts";
import { testedField } from "./wrong-try.ts";

export interface Sketch extends Drawing {
  /** The post straight ahead that keeping it adds, for a ball that never came out. */
  readonly stopper: Cell | null;
}

/** What keeping it marks. */
export function postsOfSketch({ ghosts, stopper }: Sketch): Cell[] {
  return stopper === null ? [...ghosts] : [...ghosts, stopper];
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
  return lastCell === null || (exit !== null && isExit(shot.result))
    ? postsOfRoute(markedOf(view), shot, turns, exit)
    : postsOfRoute(markedOf(view), shot, [...turns, lastCell], null);
}

export class Pencil {
  sketch: Sketch;
  readonly #marked: Marked;
  readonly #finger: Finger;

  constructor(view: FireballView, shot: Shot) {
    this.#marked = markedOf(view);
    this.#finger = new Finger(this.#marked, shot);
    this.sketch = { ...draw(this.#marked, shot, []), stopper: null };
  }

  steer(direction: Point): void {
    this.#show(steer(this.#marked, this.sketch, direction), true);
  }

  /** Moves the finger, and tells whether the sketch is still the line that it means. */
  staysAfter(point: Point): boolean {
    this.#finger.moveTo(point);
    const lineOf = ({ points, obstacle }: Drawing): string => JSON.stringify([points, obstacle]);
    return lineOf(this.#finger.drawing) === lineOf(this.sketch);
  }

  drag(point: Point): void {
    this.#finger.moveTo(point);
    const { drawing } = this.#finger;
    // A finger that has gone on past a refusal did not mean the ball to stop there.
    this.#show(drawing, drawing.obstacle === null);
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

  #show(drawing: Drawing, mayStop: boolean): void {
    const stopper = mayStop ? postsOf(this.#marked, drawing).at(drawing.ghosts.length) : undefined;
    this.sketch = { ...drawing, stopper: stopper ?? null };
  }
}
