// A small picture of each game, for the home page.

import { type BoxScene, SAMPLE_BOX } from "./games/dice/box-scene.ts";
import { type BoardScene, boardScene } from "./games/fireball/board-scene.ts";
import { type DiagramScene, describedDiagram } from "./games/fireball/diagram.ts";

export interface HomePictures {
  readonly fireball: DiagramScene;
  readonly riddle: BoardScene;
  readonly dice: BoxScene;
}

export function homePictures(): HomePictures {
  return {
    fireball: describedDiagram({ rules: "fireball", size: 5, posts: ["D3", "B5"] }, [
      "left-2",
      "right-4",
      "top-D",
    ]),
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
