import type { PlayScene } from "@tinderbox/engine/play";
import { type Binding, key } from "../../ui/bindings.tsx";

type Dispatch = (action: { kind: "paths" | "undo" | "redo" | "clear-all" | "mark-maybes" }) => void;

export function pathsKey({ can }: PlayScene, dispatch: Dispatch): Binding {
  return key("p", "paths", "draw your shots through your own marks", can.play, () =>
    dispatch({ kind: "paths" }),
  );
}

/** The keys that change marks wherever the cursor is. */
export function markKeys({ can }: PlayScene, dispatch: Dispatch): Binding[] {
  return [
    key("u", "undo", "take back a mark; r redoes, z clears all, s makes maybes posts", can.undo, () =>
      dispatch({ kind: "undo" }),
    ),
    key("r", "redo", "", can.redo, () => dispatch({ kind: "redo" })),
    key("z", "clear", "", can.play, () => dispatch({ kind: "clear-all" })),
    key("s", "to posts", "", can.play, () => dispatch({ kind: "mark-maybes" })),
  ];
}
