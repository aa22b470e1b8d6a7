// A small picture of each game, for the home page.

import type { Field } from "../fireball/flight.ts";
import type { Cannon } from "../fireball/geometry.ts";
import { type BoxScene, SAMPLE_BOX } from "./games/dice/box-scene.ts";
import { type BoardScene, boardScene } from "./games/fireball/board-scene.ts";

export interface HomePictures {
  readonly fireball: { readonly field: Field; readonly cannons: readonly Cannon[] };
  readonly riddle: BoardScene;
  readonly dice: BoxScene;
}

export function homePictures(): HomePictures {
  return {
    fireball: {
      field: { rules: "fireball", size: 5, posts: ["D3", "B5"] },
      cannons: ["left-2", "right-4", "top-D"],
    },
    riddle: boardScene({
      size: 5,
      shots: [
        { cannon: "left-2", result: "top-C" },
        { cannon: "top-D", result: "back" },
        { cannon: "right-4", result: "bottom-E" },
      ],
      faceOf: (cell) => (cell === "D3" ? "maybe" : "blank"),
    }),
    dice: SAMPLE_BOX,
  };
}
