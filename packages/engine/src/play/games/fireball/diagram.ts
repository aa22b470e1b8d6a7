import type { Field } from "../../../fireball/flight.ts";
import { fly } from "../../../fireball/flight.ts";
import type { Cannon } from "../../../fireball/geometry.ts";
import { describeMirrors, describeShot } from "../../../fireball/wording.ts";
import { boardPlayWords } from "../../../words/board-play.ts";
import { punctuationWords } from "../../../words/punctuation.ts";
import type { BoardScene } from "./board-scene.ts";
import { diagramOf } from "./board-scene.ts";

/** A board that is only to be looked at. */
export interface DiagramScene {
  readonly board: BoardScene;
  /** The same in words. */
  readonly description: string;
}

export function describedDiagram(field: Field, cannons: readonly Cannon[]): DiagramScene {
  const shots = cannons.map((cannon) => describeShot(fly(field, cannon)));
  return {
    board: diagramOf(field, cannons),
    description: [
      describeMirrors(field),
      boardPlayWords.diagram({ posts: field.posts, shots: shots.join(punctuationWords.comma()) }),
    ]
      .filter(Boolean)
      .join(" "),
  };
}
