import type { Picture } from "../../../fireball/pictures/picture.ts";
import type { Position } from "../../../fireball/solver/count.ts";
import type { BoardScene } from "./board-scene.ts";
import { boardScene } from "./board-scene.ts";

/** A picture on a board of its own, with the posts that it takes as known. */
export function sceneOfPicture(
  { size, shots }: Pick<Position, "size" | "shots">,
  picture: Picture,
): BoardScene {
  return boardScene({
    size,
    shots,
    picture,
    faceOf: (cell) => (picture.known.posts.includes(cell) ? "post" : "blank"),
  });
}
