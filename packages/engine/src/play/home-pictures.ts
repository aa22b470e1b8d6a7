// A small picture of each daily puzzle, for the home page. They are the same every day, and spoil nothing.

import { type BoardScene, boardScene, diagramOf } from "./games/fireball/board-scene.ts";
import type { DailyCard } from "./home.ts";

export function homePictures(): Readonly<Record<DailyCard["game"], BoardScene>> {
  return {
    fireball: diagramOf({ rules: "fireball", size: 3, posts: ["C3"] }, ["left-2"]),
    riddle: boardScene({
      size: 3,
      shots: [
        { cannon: "right-2", result: "top-B" },
        { cannon: "top-A", result: "back" },
      ],
      faceOf: (cell) => (cell === "A3" ? "maybe" : "blank"),
    }),
  };
}
