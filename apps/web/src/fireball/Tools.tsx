import type { FireballAction, FireballScene, Mark } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";

interface Props {
  readonly scene: FireballScene;
  readonly mode: Mark;
  onMode(mode: Mark): void;
  dispatch(action: FireballAction): void;
}

export function Tools({ scene: { can, showsPaths, showsOdds }, mode, onMode, dispatch }: Props): ReactNode {
  return (
    <div className="buttons even tools">
      <Button
        aria-pressed={mode === "empty"}
        title="Mark cells as empty; so does a right-click or a drag"
        onClick={() => onMode(mode === "post" ? "empty" : "post")}
      >
        Empty
      </Button>
      <Button
        aria-pressed={showsPaths}
        title="Draw your shots through your own marks"
        onClick={() => dispatch({ kind: "paths" })}
      >
        Paths
      </Button>
      <Button title="Ask the coach; the game then sets no record" onClick={() => dispatch({ kind: "hint" })}>
        Hint
      </Button>
      <Button
        aria-pressed={showsOdds}
        title="Each cell's odds; the game then sets no record"
        onClick={() => dispatch({ kind: "odds" })}
      >
        Odds
      </Button>
      <Button aria-label="Undo" title="Undo" disabled={!can.undo} onClick={() => dispatch({ kind: "undo" })}>
        <Icon name="undo" />
      </Button>
      <Button aria-label="Redo" title="Redo" disabled={!can.redo} onClick={() => dispatch({ kind: "redo" })}>
        <Icon name="redo" />
      </Button>
    </div>
  );
}
