import type { ReactNode } from "react";
import { Board, type BoardProps } from "./Board.tsx";

/** A picture of a board, which takes no input. */
export function Diagram({
  description,
  ...board
}: Pick<BoardProps, "scene" | "firing" | "isRevealing"> & { description: string }): ReactNode {
  return (
    <div role="img" aria-label={description}>
      <div inert aria-hidden="true">
        <Board {...board} />
      </div>
    </div>
  );
}
