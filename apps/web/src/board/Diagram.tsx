import type { BoardScene } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { Board } from "./Board.tsx";

/** A picture of a board, which takes no input. */
export function Diagram({ scene, description }: { scene: BoardScene; description: string }): ReactNode {
  return (
    <div role="img" aria-label={description}>
      <div inert>
        <Board scene={scene} />
      </div>
    </div>
  );
}
