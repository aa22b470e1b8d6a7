import type { BoardScene, Cannon, Field } from "@tinderbox/engine/play";
import { describedDiagram } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { Board } from "./Board.tsx";

/** A picture of a board, which takes no input. */
export function Diagram({ scene, description }: { scene: BoardScene; description: string }): ReactNode {
  return (
    <div role="img" aria-label={description} style={{ containerType: "inline-size" }}>
      <div inert>
        <Board scene={scene} />
      </div>
    </div>
  );
}

/** Some shots on a board whose posts are showing. */
export function FieldDiagram({ field, cannons }: { field: Field; cannons: readonly Cannon[] }): ReactNode {
  const { board, description } = describedDiagram(field, cannons);
  return <Diagram scene={board} description={description} />;
}
