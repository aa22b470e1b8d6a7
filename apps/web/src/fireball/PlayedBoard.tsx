import type { Cannon, Mark } from "@tinderbox/engine/play";
import { CANNON_ACTIONS } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useState } from "react";
import { Board } from "../board/Board.tsx";
import type { Pen } from "../board/use-pen.ts";
import type { BoardControls } from "./use-fireball.ts";

/** A game's board, with each way of pointing at it turned into an action. */
export function PlayedBoard({
  game: { play: scene, dispatch, firing, hasJustEnded },
  tool,
}: {
  game: BoardControls;
  tool: Mark;
}): ReactNode {
  const [pointedAt, setPointedAt] = useState<Cannon | null>(null);
  const { play } = scene.can;
  const pen: Pen = {
    begin: (cannon, along) => dispatch({ kind: "begin-route", cannon, along }),
    moveTo: (to, isPassing) => dispatch({ kind: "drag", to, isPassing }),
    steer: (direction) => dispatch({ kind: "steer", direction }),
    keep: () => dispatch({ kind: "keep-route", tool }),
    drop: () => dispatch({ kind: "drop-route" }),
  };
  return (
    <Board
      scene={scene.boardPointingAt(pointedAt)}
      firing={firing}
      isRevealing={hasJustEnded}
      tool={tool}
      onPoint={setPointedAt}
      onCannon={(cannon, mark) =>
        (play || mark === "post") && dispatch({ kind: CANNON_ACTIONS[mark], cannon })
      }
      onCell={play ? (cell, mark) => dispatch({ kind: "toggle", cell, mark }) : undefined}
      pen={play ? pen : undefined}
      brush={
        play
          ? { takesTouch: tool === "empty", paint: (cells, mark) => dispatch({ kind: "mark", cells, mark }) }
          : undefined
      }
    />
  );
}
